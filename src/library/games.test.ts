import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../base/random.ts";
import { Hangman } from "../games/hangman/hangman.ts";
import { Level } from "../games/hangman/levels.ts";
import { Letters } from "../words/letters.ts";
import { newHangman, newWordle, restoreGame } from "./games.ts";
import { explainAnswer, hangmanHint } from "./hints.ts";
import { languageOf } from "./platform.ts";
import { makeChallenge, shareHangman } from "./sharing.ts";
import { dailyWord, loadBlockList, loadHangmanWords, loadWordleWords } from "./words.ts";

const LENGTHS = [4, 5, 6, 7];
const dateOf = (day) => new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10);

describe("the daily word", () => {
  test.each(LENGTHS)("of %i letters does not repeat for three years, and is never blocked", async (length) => {
    const words = await Promise.all(Array.from({ length: 1096 }, (_, day) => dailyWord(dateOf(day + 1), length)));
    const blocked = await loadBlockList();
    expect(new Set(words).size).toBe(1096);
    expect(words.filter((word) => word.length !== length || blocked.has(word))).toEqual([]);
  });

  test.each(LENGTHS)("of %i letters follows the published schedule from its first line", async (length) => {
    const schedule = readFileSync(`data/english/daily-${length}.txt`, "utf8").split("\n");
    expect([await dailyWord("2027-01-01", length), await dailyWord("2028-03-01", length)]).toEqual([
      schedule[0],
      schedule[425],
    ]);
  });

  test("names a bad date or length", async () => {
    await expect(dailyWord("2026-12-31")).rejects.toThrow(/first daily/);
    await expect(dailyWord("2027-01-01", 8)).rejects.toThrow(/4 to 7/);
    await expect(dailyWord("2027-01-01", { lang: "fr" })).rejects.toThrow(/The length .* a number/);
  });
});

test("a new game checks guesses against English, unless its word is not", async () => {
  expect((await newWordle({ length: 6, random: seededRandom("1") })).guess("zzzzzz").ok).toBe(false);
  expect((await newWordle({ answer: "zork" })).guess("zzzz").ok).toBe(false);
  expect((await newWordle({ answer: "table", letters: new Letters("it") })).guess("zzzzz").ok).toBe(true);
  expect((await newWordle({ answer: "книга" })).guess("слово").ok).toBe(true);
});

test("no built-in word shows in its own challenge code", async () => {
  const lists = await Promise.all(LENGTHS.map((length) => loadWordleWords(length)));
  expect(lists.flatMap(({ answers }) => answers).filter((word) => makeChallenge(word).includes(word))).toEqual([]);
});

test("levels follow difficulty and not length alone", async () => {
  const [easy, hard] = [await loadHangmanWords({ level: Level.Easy }), await loadHangmanWords({ level: Level.Hard })];
  expect(hard).toContain("jazz");
  expect(easy).not.toContain("arbitration");
  expect((await loadHangmanWords()).filter((word) => ["bourbon", "casino"].includes(word))).toEqual([]);
  expect(easy.some((word) => word.length <= 5) && hard.some((word) => word.length >= 9)).toBe(true);
  expect(hard).toContain((await newHangman({ level: Level.Hard, random: seededRandom("1") })).answer);
});

test("every Hangman word has a clue, and no clue or meaning has a blocked word", async () => {
  const blocked = await loadBlockList();
  const faults = [];
  for (const answer of await loadHangmanWords()) {
    const game = new Hangman({ answer });
    const clue = (await hangmanHint(game)).message.toLowerCase().split(/\W+/);
    const meaning = (await explainAnswer(game))?.toLowerCase().split(/\W+/) ?? [];
    const isBlocked = [answer, ...clue, ...meaning].some((word) => blocked.has(word));
    if (game.livesLeft < 6 || clue.includes(answer) || isBlocked) faults.push(answer);
  }
  expect(faults).toEqual([]);
});

test("a list's own definition is the clue, with the word blanked, unless it has a slur", async () => {
  const clue = async (definition) => (await hangmanHint(new Hangman({ answer: "garden" }), definition)).message;
  const [slur] = await languageOf().slurs();
  expect(await clue("Gardens need rain.")).toBe("____ need rain.");
  expect(await clue(`The ${slur} sat in the garden.`)).toBe(await clue(undefined));
});

test.each([{ level: "easy" }, { level: "children", theme: "animals" }])(
  "a restored Hangman adversary keeps to the words of %o",
  async (choice) => {
    const words = await loadHangmanWords(choice);
    let game = await newHangman({ ...choice, adversary: true, lives: 26, random: seededRandom("rivals") });
    for (const letter of "eaoitn") {
      game = await restoreGame(JSON.parse(JSON.stringify(game)));
      game.guess(letter);
      expect(words).toContain(game.answer);
    }
  },
);

test("a game of any number of lives has a short result", () => {
  const game = new Hangman({ answer: "a", lives: Number.MAX_SAFE_INTEGER });
  game.guess("a");
  expect(shareHangman(game).length).toBeLessThan(200);
});
