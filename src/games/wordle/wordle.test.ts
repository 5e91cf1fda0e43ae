import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scoreGuess } from "../../library/marks.ts";
import { Letters } from "../../words/letters.ts";
import { GameStatus, RefusalReason } from "../game.ts";
import { Mark } from "../marks.ts";
import { PALETTES } from "../share.ts";
import { Difficulty } from "./difficulty.ts";
import { wordleHint } from "./hints.ts";
import { describeKnowledge, describeWordleEnd, shareWordle } from "./sentences.ts";
import { Wordle } from "./wordle.ts";

const words = { answers: ["crane", "crate", "grate", "slate"], guesses: ["react", "robot"] };

function played(options, ...guesses) {
  const game = new Wordle(options);
  for (const guess of guesses) expect(game.guess(guess)).toMatchObject({ ok: true });
  return game;
}

describe("a game", () => {
  test("is won by the answer in any case, and lost at the limit", () => {
    expect(played({ answer: "crane", maxGuesses: 2 }, "slate", " CRANE ").status).toBe(GameStatus.Won);
    const lost = played({ answer: "crane", maxGuesses: 2 }, "slate", "slate");
    expect(describeWordleEnd(lost)).toBe("Out of guesses. The word was crane.");
    expect(lost.guess("crane")).toMatchObject({ ok: false, reason: RefusalReason.GameOver });
  });

  test.each([
    ["", RefusalReason.WrongLength],
    ["cranes", RefusalReason.WrongLength],
    ["cr4ne", RefusalReason.NotLetters],
    ["\x1b[31m", RefusalReason.NotLetters],
    ["zzzzz", RefusalReason.UnknownWord],
    ["robot", RefusalReason.IgnoresClue],
  ])("refuses %j as %s, at no cost", (guess, reason) => {
    const game = played({ answer: "crane", words, difficulty: Difficulty.Hard }, "react");
    const before = game.toJSON();
    expect(game.guess(guess)).toMatchObject({ ok: false, reason });
    expect(game.toJSON()).toEqual(before);
  });

  test("always accepts its own answer", () => {
    expect(played({ answer: "Xylyl", words }, "xylyl").status).toBe(GameStatus.Won);
  });

  test("in practice takes any length, but only the word wins", () => {
    expect(played({ answer: "anvil", practice: true }, ...Array(9).fill("anvils"), "a").isOver).toBe(false);
  });

  test("keeps each key's best mark", () => {
    expect(played({ answer: "abide" }, "speed").letterMarks.get("e")).toBe(Mark.Misplaced);
    expect(played({ answer: "abide" }, "slate", "speed").letterMarks.get("e")).toBe(Mark.Exact);
  });

  test("lets the difficulty change until the first guess", () => {
    const game = new Wordle({ answer: "crane" });
    game.difficulty = Difficulty.Hard;
    expect(() => Object.assign(game, { difficulty: 2 })).toThrow(/normal, hard or strict/);
    game.guess("slate");
    expect(() => Object.assign(game, { difficulty: Difficulty.Normal })).toThrow(/after the first guess/);
    expect(game.difficulty).toBe(Difficulty.Hard);
  });

  test.each([
    [undefined, "bad-option"],
    [{ answer: "cat" }, "bad-word"],
    [{ answer: "abcdefgh" }, "bad-word"],
    [{ answer: "cs253" }, "bad-word"],
    [{ answer: "crane", maxGuesses: 0 }, "bad-option"],
    [{ adversary: true }, "bad-option"],
  ])("cannot be made from %j", (options, code) => {
    expect(() => new Wordle(options)).toThrow(expect.objectContaining({ code }));
  });

  test("has the same tiles for ß and ss", () => {
    const game = played({ answer: "straße", letters: new Letters("de") }, "STRASSE");
    expect([game.length, game.status]).toEqual([7, GameStatus.Won]);
  });

  test("is restored with its limits", () => {
    const saved = JSON.stringify(played({ answer: "cynic", difficulty: Difficulty.Hard, maxGuesses: 3 }, "cecum"));
    const game = Wordle.restore(JSON.parse(saved), { words: { answers: [], guesses: ["candy"] } });
    expect(game.guess("candy").message).toBe("Hard mode: The word must have C twice.");
    expect(game.guess("cczzz")).toMatchObject({ reason: RefusalReason.UnknownWord });
    expect(game.guessesLeft).toBe(2);
  });
});

test("the adversary keeps a largest group, never lies, and is restored exactly", () => {
  const word = fc.stringMatching(/^[abc]{4}$/);
  fc.assert(
    fc.property(fc.uniqueArray(word, { minLength: 1 }), fc.array(word, { maxLength: 6 }), (answers, guesses) => {
      const own = { answers, guesses };
      const game = new Wordle({ adversary: true, words: own });
      for (const guess of guesses) {
        const before = game.candidates.map((answer) => scoreGuess(guess, answer).join(""));
        if (!game.guess(guess).ok) break;
        const largest = Math.max(...before.map((marks) => before.filter((other) => other === marks).length));
        expect(game.candidates).toHaveLength(largest);
        expect(game.status === GameStatus.Won).toBe(before.join() === "!!!!");
      }
      for (const turn of game.turns) expect(scoreGuess(turn.word, game.answer)).toEqual(turn.marks);
      expect(Wordle.restore(game.toJSON(), { words: own }).turns).toEqual(game.turns);
    }),
  );
});

describe("hints", () => {
  test("come in steps, and start again after a guess", async () => {
    const game = played({ answer: "crane", words }, "robot");
    const ask = async () => (await wordleHint(game, async () => "react")).message;
    expect([await ask(), await ask(), await ask()]).toEqual([
      "1 word is still possible.",
      "The word has the letter C.",
      "Try REACT.",
    ]);
    game.guess("react");
    expect([await ask(), game.hintsUsed, game.guessesLeft]).toEqual(["1 word is still possible.", 4, 4]);
  });

  test("place a letter once all are known", async () => {
    expect((await wordleHint(played({ answer: "crane" }, "caner"))).message).toBe("Letter 2 is R.");
  });

  test("do not commit an adversary", async () => {
    const game = new Wordle({ adversary: true, words: { answers: ["abcd", "abef", "ghij"], guesses: [] } });
    await wordleHint(game);
    expect((await wordleHint(game)).message).toBe("A is in 2 of the 3 words left.");
  });
});

test("a screen reader gets a short line for a guess, and a summary", () => {
  const game = played({ answer: "cynic" }, "cecum");
  expect(game.guess("candy").message).toBe("C in place, A absent, N in place, D absent, Y elsewhere.");
  expect(describeKnowledge(game)).toBe(
    "So far: C, blank, N, blank, blank. To place: C (not at 3) and Y (not at 5). Absent: A, D, E, M and U. 4 guesses left.",
  );
});

test("shared text shows the marks and no letter", () => {
  const game = played({ answer: "crane", difficulty: Difficulty.Hard }, "react", "crane");
  expect(shareWordle(game, { date: "2027-01-31" })).toBe("Wordwright #31 2/6 (hard)\n🟨🟨🟩🟨⬜\n🟩🟩🟩🟩🟩");
  expect(shareWordle(game, { palette: PALETTES.contrast })).toContain("🟦🟦🟧🟦⬜");
});
