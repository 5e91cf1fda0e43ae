import fc from "fast-check";
import { expect, test } from "vitest";
import { Letters } from "../../words/letters.ts";
import { GameStatus, RefusalReason } from "../game.ts";
import { keyboardRows, touchKeyboardRows } from "../keyboard.ts";
import { Hangman } from "./hangman.ts";
import { describeHangmanEnd, describeHangmanKnowledge, describePicture } from "./sentences.ts";

function played(options, guesses) {
  const game = new Hangman(options);
  for (const guess of guesses) game.guess(guess);
  return game;
}

test("only a new wrong letter costs a life", () => {
  const game = new Hangman({ answer: "garden" });
  const reasons = ["5", "%", "z", "Z", "gar", "\x1b[B"].map((guess) => game.guess(guess).reason);
  const { NotLetters, Repeated, WrongLength } = RefusalReason;
  expect(reasons).toEqual([NotLetters, NotLetters, undefined, Repeated, WrongLength, WrongLength]);
  expect([game.livesLeft, game.misses]).toEqual([5, ["z"]]);
});

test.each([
  ["bone-head", "____-____", "bonehad"],
  ["CS253", "__253", "cs"],
  ["don’t", "___’_", "dont"],
  ["ice cream", "___ _____", "iceram"],
  ["Straße", "_______", "ßtrae"],
  ["mère", "____", "mer"],
])("%s starts as %s and is won by its letters or as a whole", (answer, pattern, letters) => {
  expect(new Hangman({ answer }).pattern).toBe(pattern);
  for (const guesses of [letters, [answer.toUpperCase()]]) {
    expect(played({ answer }, guesses)).toMatchObject({ status: GameStatus.Won, livesLeft: 6 });
  }
});

test("a letter shows with its accent", () => {
  expect(played({ answer: "élève", letters: new Letters("fr") }, "e").pattern).toBe("é_è_e");
});

test("a wrong word costs one life, once", () => {
  expect(played({ answer: "garden" }, ["warden", "warden"])).toMatchObject({ livesLeft: 5, pattern: "______" });
});

test("a lost game speaks of balloons only", () => {
  const game = played({ answer: "garden", lives: 2 }, "axz");
  expect([describePicture(game), describeHangmanEnd(game), describeHangmanKnowledge(game)]).toEqual([
    "The last balloon has popped, and the basket has landed.",
    "Out of lives. The word was garden.",
    "So far: blank, A, blank, blank, blank, blank. Wrong: X and Z. 0 lives left.",
  ]);
});

test("the clue is free, and a letter costs a life but never ends the game", () => {
  const game = new Hangman({ answer: "garden", lives: 2 });
  expect([game.hint("a plot").message, game.livesLeft]).toEqual(["a plot", 2]);
  expect([game.hint("a plot").ok, game.livesLeft, game.pattern]).toEqual([true, 1, "g_____"]);
  expect(game.hint()).toMatchObject({ reason: RefusalReason.NoHint });
  expect(played({ answer: "garden" }, "garde").hint()).toMatchObject({ reason: RefusalReason.NoHint });
});

test.each([[""], ["253"], ["a".repeat(101)], ["ab\x1b[2Jcd"]])("%j is no secret", (answer) => {
  expect(() => new Hangman({ answer })).toThrow(expect.objectContaining({ code: "bad-word" }));
});

test("the adversary dodges while it can, and a clue pins it down", () => {
  const options = { answer: "bill", rivals: ["bill", "fill", "hill", "hills", "b-ill"] };
  expect(played(options, ["i", "l", "b", "fill"])).toMatchObject({ answer: "hill", livesLeft: 4 });
  const pinned = new Hangman(options);
  pinned.hint("a beak");
  expect(pinned.guess("b")).toMatchObject({ correct: true });
});

test("an adversary's last word explains all its replies, and its game is restored exactly", () => {
  const word = fc.stringMatching(/^[a-d]{3}$/);
  const moves = fc.array(fc.oneof(word, fc.constantFrom(..."abcdef?")));
  const play = (game, all) => all.map((move) => (move === "?" ? game.hint("clue") : game.guess(move)));
  fc.assert(
    fc.property(fc.uniqueArray(word, { minLength: 1 }), moves, (rivals, all) => {
      const game = new Hangman({ answer: rivals[rivals.length - 1], rivals });
      expect(play(game, all)).toEqual(play(new Hangman({ answer: game.answer }), all));
      for (const copy of [Hangman.restore(game.toJSON(), rivals), Hangman.restore(game.toJSON())]) {
        expect([copy.toJSON(), copy.slots, copy.livesLeft]).toEqual([game.toJSON(), game.slots, game.livesLeft]);
      }
    }),
    { numRuns: 500 },
  );
});

test.each([
  ["en", "wednesday"],
  ["fr", "cœur brisé"],
  ["de", "Größe"],
  ["es", "mañana"],
  ["fi", "pöytä"],
  ["tr", "IŞIK İzmir"],
  ["el", "λόγος"],
  ["ru", "ёлка чай"],
  ["en", "чайник"],
  ["pl", "żółw"],
  ["uk", "їжак"],
  ["he", "שלום"],
])("the keyboard for %s wins %s and fits 40 columns", (lang, answer) => {
  const options = { answer, lives: 99, letters: new Letters(lang) };
  const rows = touchKeyboardRows(new Hangman(options), []);
  expect(played(options, rows.flat()).status).toBe(GameStatus.Won);
  expect(new Set(rows.flat()).size).toBe(rows.flat().length);
  expect(Math.max(...rows.map((row) => row.length))).toBeLessThanOrEqual(13);
});

test("the keyboard does not show which extra letter the word has", () => {
  const keys = (answer) => keyboardRows(new Hangman({ answer, letters: new Letters("pl") }));
  expect(keys("mąka")).toEqual(keys("ręka"));
});
