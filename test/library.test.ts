// The library's public face, as a program imports it.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as root from "wordwright";
import * as advanced from "wordwright/advanced";
import * as grids from "wordwright/grids";
import * as puzzles from "wordwright/puzzles";
import * as session from "wordwright/session";

const { Hangman, newWordle, restoreGame, Wordle, WordwrightError } = root;
const exported = { ...root, ...session, ...grids, ...puzzles, ...advanced };
const reference = readFileSync("docs/library.md", "utf8").split("\n## Reference\n")[1];

test("the root has at most 70 values", () => {
  expect(Object.keys(root).length).toBeLessThanOrEqual(70);
});

test("the manual's reference names every export, and nothing that is not one", () => {
  const firstCells = reference.match(/^\| `[^|]+/gm).join();
  expect([...new Set(firstCells.match(/(?<=(?:^|[|,] )`(?:new |await )?)\w+(?=[(`])/g))].sort()).toEqual(
    Object.keys(exported).sort(),
  );
});

test("the reference says which calls give a promise", () => {
  const awaited = reference.match(/(?<=`await )\w+(?=\()/g);
  const promising = Object.keys(exported).filter((name) => exported[name].constructor.name === "AsyncFunction");
  expect(awaited.sort()).toEqual(promising.sort());
});

// An error's constructor takes anything, and a WordList is made only by its static methods.
const calls = Object.entries({ ...exported, WordList: root.WordList.of }).filter(
  ([, value]) => typeof value === "function" && !(value.prototype instanceof Error),
);

test.each(calls)("%s gives a result or our own error, whatever it is passed", async (_, call) => {
  const odd = [undefined, null, 6, "crane", /re/, [], [null], {}, { hard: true }];
  const isClass = /^class\b/.test(String(call));
  for (const args of odd.flatMap((first) => [[first], ...odd.map((second) => [first, second])])) {
    const failure = await (async () => void (await (isClass ? new call(...args) : call(...args))))().catch(
      (error) => error,
    );
    if (failure) expect(failure, JSON.stringify(args)).toBeInstanceOf(WordwrightError);
  }
});

test.each([
  [() => newWordle({ hard: true }), /no option "hard"/],
  [() => newWordle(6), /object of options/],
  [() => newWordle({ words: ["crane"] }), /"words"/],
  [() => newWordle({ lang: "fi" }), /no built-in words for Finnish/],
  [() => root.newHangman({ level: "tough" }), /"level".*easy, medium/],
  [() => restoreGame(JSON.stringify(new Wordle({ answer: "crane" }))), /JSON\.parse/],
  [() => root.dailyWord(new Date()), /must be a string, not this Date/],
  [() => root.makeWorksheet({ words: [5] }), /a string or { word, hint }/],
  [() => root.solveHangman({}), /"pattern"/],
  [() => root.openDaily({ store: {} }), /"store"/],
  [() => Hangman.restore(new Wordle({ answer: "crane" }).toJSON()), /not a saved game of Hangman/],
  [() => Wordle.restore({ ...new Wordle({ answer: "crane" }).toJSON(), status: "won" }), /do not agree/],
])("a mistake is named (%#)", async (call, message) => {
  await expect((async () => call())()).rejects.toMatchObject({
    name: "WordwrightError",
    message: expect.stringMatching(message),
  });
});

test("statistics need no date", () => {
  expect(root.computeStatistics([]).wordle.played).toBe(0);
});

test("a deck needs no random source", () => {
  const deck = new root.Deck(["a", "b"]);
  expect([deck.draw(), deck.draw()].sort()).toEqual(["a", "b"]);
});

test("a class set takes the same words as a crossword, among them those of selectWords", async () => {
  const { taken } = root.selectWords(root.readWordList("owl: a night bird\nfox: a red hunter").list);
  const words = [...taken, "hare", { word: "vole" }];
  expect((await root.parseSetCode(await root.makeSetCode({ words }))).words).toEqual([
    { word: "owl", hint: "a night bird" },
    { word: "fox", hint: "a red hunter" },
    { word: "hare", hint: "" },
    { word: "vole", hint: "" },
  ]);
  expect(root.makeWorksheet({ words })).toHaveLength(4);
});

describe("a saved game", () => {
  const copy = (game) => JSON.parse(JSON.stringify(game));

  test("without its words has no candidates, and with them has the same as before", async () => {
    const game = await newWordle();
    game.guess("xylyl");
    expect(Wordle.restore(copy(game)).candidates).toEqual([]);
    expect((await restoreGame(copy(game))).candidates).toEqual(game.candidates);
  });

  test("keeps practice and any-guess", async () => {
    const practice = new Wordle({ answer: "anvil", practice: true });
    practice.guess("a");
    expect(Wordle.restore(copy(practice)).guess("ab").ok).toBe(true);
    expect((await restoreGame(copy(await newWordle({ anyGuess: true })))).guess("zzzzz").ok).toBe(true);
  });

  test("of an adversary keeps its marks among other words", () => {
    const game = new Wordle({ adversary: true, words: { answers: ["bill", "fill", "hill"], guesses: [] } });
    game.guess("bill");
    const words = { answers: ["moon", "noon", "soon"], guesses: [] };
    expect(Wordle.restore(copy(game), { words }).turns).toEqual(game.turns);
  });
});
