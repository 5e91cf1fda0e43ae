import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bruteForce, clueFor, replay } from "../../test/support/wordle-reference.ts";
import { fingerprint, loadBooks } from "../app/coach/opening-book.ts";
import { loadBuiltInLists } from "../app/coach/solver-lists.ts";
import { WordwrightError } from "../base/errors.ts";
import { WORDLE_LENGTHS } from "../games/vocabulary.ts";
import { Difficulty } from "../games/wordle/difficulty.ts";
import { parseMarks } from "../solve/wordle/clues.ts";
import { Letters } from "../words/letters.ts";
import { newWordle } from "./games.ts";
import { languageOf } from "./platform.ts";
import { rankOpeners, reviewGame, reviewWordle, solveHangman, solveWordle, suggestGuess } from "./solve.ts";
import { loadBlockList } from "./words.ts";

const DIFFICULTIES = Object.values(Difficulty);
const orNull = (total) => (total === Infinity ? null : total);

/** Small games full of traps: most answers differ from a stem in one or two places, and the probes in any. */
const games = fc.integer({ min: 4, max: 7 }).chain((length) => {
  const letter = fc.constantFrom(..."abcdefgh");
  const word = fc.array(letter, { minLength: length, maxLength: length }).map((letters) => letters.join(""));
  const changes = fc.array(fc.tuple(fc.constantFrom(0, 0, 0, 1, 3), letter), { minLength: 1, maxLength: 2 });
  const variants = fc.array(changes, { minLength: 3, maxLength: 14, size: "max" });
  return fc
    .tuple(word, variants, fc.array(word, { maxLength: 3 }), fc.array(word, { maxLength: 8, size: "max" }))
    .chain(([stem, edits, others, probes]) => {
      const family = edits.map((edit) => edit.reduce((letters, [at, to]) => letters.with(at, to), [...stem]).join(""));
      const answers = [...new Set([...family, ...others])];
      return fc.record({
        answers: fc.constant(answers),
        allowed: fc.constant([...new Set([...answers, ...probes])]),
        difficulty: fc.constantFrom(...DIFFICULTIES),
        maxGuesses: fc.constantFrom(1, 2, 3, 3, 4, 4, 5, 6),
      });
    });
});

describe("against brute force", () => {
  test("advice has the least total, with or without a deadline, and its tree replays to it", async () => {
    const seen = { won: 0, lost: 0 };
    const property = fc.asyncProperty(games, fc.constantFrom({ prove: true }, { time: 600 }), async (game, limits) => {
      const { answers, allowed, difficulty, maxGuesses } = game;
      const advice = await solveWordle({ ...game, ...limits, tree: true });
      const reference = bruteForce(difficulty);
      expect(advice).toMatchObject({ total: orNull(reference.best(answers, allowed, maxGuesses)), proven: true });
      expect(advice.tree.map((line) => line.at(-1)).sort()).toEqual(answers.toSorted());
      if (advice.total !== null) expect(replay(advice.tree, game)).toBe(advice.total);
      for (const { guess, total } of advice.alternatives) {
        expect(total).toBe(orNull(reference.after(guess, answers, allowed, maxGuesses)));
      }
      seen[advice.total === null ? "lost" : "won"]++;
    });
    await fc.assert(property, { numRuns: 300 });
    expect(Math.min(seen.won, seen.lost)).toBeGreaterThan(50);
  });

  test("a fixed guess and a ranking of openers have their least totals", async () => {
    const property = fc.asyncProperty(games, fc.nat(), fc.integer({ min: 1, max: 5 }), async (game, choice, top) => {
      const { answers, allowed, difficulty, maxGuesses } = game;
      const { after } = bruteForce(difficulty);
      const totalOf = (guess) => after(guess, answers, allowed, maxGuesses);
      const next = allowed[choice % allowed.length];
      const advice = await solveWordle({ ...game, next, prove: true });
      expect(advice).toMatchObject({ guess: next, total: orNull(totalOf(next)), proven: true });
      const { openers, proven } = await rankOpeners({ ...game, top, prove: true });
      const totals = allowed.map(totalOf).sort((a, b) => a - b || 0);
      expect([openers.map(({ total }) => total), proven]).toEqual([totals.slice(0, top).map(orNull), true]);
      for (const { guess, total } of openers) expect(total).toBe(orNull(totalOf(guess)));
    });
    await fc.assert(property, { numRuns: 200 });
  });

  test("a review's turns add up: guesses = expected + cost - luck", async () => {
    const moves = fc.array(fc.nat(), { maxLength: 3 });
    const property = fc.asyncProperty(games, fc.nat(), moves, async (game, secret, choices) => {
      const { answers, allowed, difficulty } = game;
      const answer = answers[secret % answers.length];
      const misses = choices.map((choice) => allowed[choice % allowed.length]).filter((guess) => guess !== answer);
      const guesses = [...misses, answer];
      const { expected, turns } = await reviewGame({ ...game, maxGuesses: 20, guesses, prove: true });
      expect(expected).toBeCloseTo(bruteForce(difficulty).best(answers, allowed, 8) / answers.length);
      expect(turns.reduce((sum, { cost, luck }) => sum + cost - luck, expected)).toBeCloseTo(guesses.length);
      for (const { cost, proven, sentence } of turns)
        expect([cost >= 0, proven, sentence.at(-1)]).toEqual([true, true, "."]);
    });
    await fc.assert(property, { numRuns: 60 });
  });
});

describe("clues", () => {
  test.each([
    "g y b b g",
    "GYBBG",
    "gyx.g",
    "gy--g",
    "21002",
    "!?XX!",
    "🟩🟨⬛⬜🟩",
    "🟧🟦⬜⬛🟧",
    "🟩🟨⬛️⬜️🟩",
    "g y b b g",
  ])("marks may be written %s", (text) => expect(parseMarks(text).join("")).toBe("!?XX!"));

  test("a repeated letter counts", async () => {
    const advice = await solveWordle({ answers: ["essay", "sassy"], clues: ["sease=????X"] });
    expect(advice).toMatchObject({ candidates: ["essay"], guess: "essay", total: 1 });
  });

  test("an impossible clue is named, with the tile to correct", async () => {
    await expect(solveWordle({ answers: ["vigor", "rigor"], clues: ["rigor=?!!!!"] })).rejects.toMatchObject({
      code: "no-fit",
      message: expect.stringMatching(/Check rigor=\?!!!!\. If tile 1 \(R\) were (absent|exact)/),
    });
  });

  test("of two clues, the one with the slip is named", async () => {
    const lists = { answers: ["guilt", "quilt", "wheat"], allowed: ["crane"] };
    await expect(solveWordle({ ...lists, clues: ["crane=bbbbb", "spilt=bbggy"] })).rejects.toThrow(
      "Check spilt=XX!!?. If tile 5 (T) were exact, 2 words would be left.",
    );
  });

  test.each([
    [{ clues: ["crane"] }, "is not a clue"],
    [{ clues: ["crane=gyb"] }, "a mark for each of its 5 letters, not 3"],
    [{ clues: ["crane=gybbq"] }, '"q" in "gybbq" is not a mark'],
    [{ clues: ["crane=bbbbb", "soup=bbbb"] }, '"soup" has 4 letters, but "crane" has 5'],
    [{ clues: ["crane=bbbbb"], length: 6 }, '"crane" has 5 letters, but the length is 6'],
    [{ clues: ["cat=bbb"] }, "4 to 7 letters, not 3"],
    [{ answers: [] }, "is empty"],
    [{ answers: ["soup", "crane"] }, "mixes words of 4 to 5 letters"],
    [{ answers: ["soup"], length: 5 }, "no word of 5 letters"],
    [{ answers: ["soup"], allowed: ["crane"] }, "none of 4 letters"],
    [{ answers: ["soup"], allowed: ["stew"], next: "zzzz" }, "not one of the allowed words"],
    [{ clues: ["crane=gbbbb"], next: "moist", difficulty: "hard" }, "The first letter must be C."],
    [{ difficulty: "easy" }, "normal, hard or strict"],
    [{ maxGuesses: 0 }, "a whole number of 1 or more"],
    [{ hard: true }, 'solveWordle has no option "hard"'],
    [{ clues: [{ guess: "crane" }] }, "an array of clues"],
    [{ answers: "crane" }, "an array of strings"],
    [{ time: Number.NaN }, "a number of seconds"],
  ])("%j is refused", async (options, message) => {
    const error = await solveWordle(options).catch((caught) => caught);
    expect(error).toBeInstanceOf(WordwrightError);
    expect(error.message).toContain(message);
  });

  test.each([
    [() => solveHangman({}), 'needs the option "pattern"'],
    [() => solveHangman({ pattern: "___", lexicon: ["cat"] }), "a Lexicon"],
    [() => reviewGame(), "takes an object of options"],
    [() => rankOpeners({ top: 0 }), '"top"'],
    [() => suggestGuess({}), "must be a Wordle"],
    [() => reviewWordle(null), "must be a Wordle"],
  ])("%s is refused", (call, message) =>
    expect(call()).rejects.toMatchObject({ code: "bad-option", message: expect.stringContaining(message) }),
  );

  test("a game's turns are clues", async () => {
    const game = await newWordle({ answer: "crank" });
    game.guess("crane");
    expect((await solveWordle({ clues: game.turns, lang: "en" })).candidates).toContain("crank");
  });

  test("any bad text gets our own error", async () => {
    const text = fc.string({ unit: fc.constantFrom(..."abgy=!?. é", "🟩", "\u0301", "\n") });
    await fc.assert(
      fc.asyncProperty(fc.array(text, { maxLength: 2 }), async (clues) => {
        const outcome = await solveWordle({ answers: ["abby", "gaby"], clues }).catch((error) => error);
        expect(outcome instanceof WordwrightError || outcome.remaining > 0).toBe(true);
      }),
      { numRuns: 500 },
    );
  });
});

describe("advice", () => {
  const trap = { answers: ["drill", "frill", "grill", "krill"], allowed: ["fudge"], clues: ["spill=bbggg"] };

  test("a trap gets a probe, which is labelled", async () => {
    const advice = await solveWordle(trap);
    expect(advice).toMatchObject({ guess: "fudge", possible: false, total: 8, average: 2, worst: 2, proven: true });
    expect(advice.groups.map(({ size }) => size)).toEqual([1, 1, 1, 1]);
    expect(structuredClone(advice)).toEqual(advice);
  });

  test("hard mode is offered no probe that it forbids", async () => {
    const { guess, total, alternatives } = await solveWordle({ ...trap, difficulty: Difficulty.Hard });
    expect([guess, ...alternatives.map((other) => other.guess)].sort()).toEqual(trap.answers);
    expect(total).toBe(10);
  });

  test.each([
    [3, { total: 8, wins: 4 }],
    [2, { total: null, wins: 1, possible: true, proven: true }],
    [1, { total: null, wins: 0, possible: true, proven: true }],
  ])("with a limit of %i there is still a best try", async (maxGuesses, result) => {
    expect(await solveWordle({ ...trap, maxGuesses })).toMatchObject(result);
  });

  test("a won game has nothing to come, even with an unlisted answer", async () => {
    expect(await solveWordle({ clues: ["zzxqj=ggggg"] })).toMatchObject({ guess: "zzxqj", total: 0, remaining: 1 });
  });

  test("the pool widens only when no usual answer fits, and never with own answers", async () => {
    expect(await solveWordle({ clues: ["crane=ggggb"] })).toMatchObject({ widened: false, candidates: ["crank"] });
    expect(await solveWordle({ clues: ["aahex=ggggb"] })).toMatchObject({ widened: true, candidates: ["aahed"] });
    await expect(solveWordle({ answers: ["crane"], clues: ["aahex=ggggb"] })).rejects.toMatchObject({ code: "no-fit" });
  });

  test("a blocked word can be played, but is never suggested", async () => {
    const blocked = await loadBlockList();
    for (const word of [...blocked].filter((each) => /^[a-z]{5}$/.test(each)).slice(0, 25)) {
      const clues = [clueFor(`${word.slice(0, 4)}q`, word)];
      const advice = await solveWordle({ clues, tree: true }).catch((error) => {
        if (error.code !== "no-fit") throw error;
        return { tree: [] };
      });
      expect(advice.tree.flat().filter((guess) => blocked.has(guess))).toEqual([]);
      expect((await solveWordle({ clues: [clueFor(word, "crane")], time: 0 })).candidates).toContain("crane");
    }
  });

  test.each([
    ["fr", ["mère", "père", "ÊTRE"], "MERE=bggg", "père"],
    ["fi", ["pöytä", "koira", "poyta"], "pöytä=bbbbb", "koira"],
    ["de", ["straße", "strafe", "grüße"], "strasse=ggggggg", "straße"],
    ["ru", ["книга", "школа", "ручка"], "книга=ybbbg", "школа"],
  ])("letters follow the language %s", async (lang, answers, clue, word) => {
    const { candidates } = await solveWordle({ answers, letters: new Letters(lang), clues: [clue] });
    expect(candidates).toContain(word);
    expect(candidates.every((candidate) => answers.includes(candidate))).toBe(true);
  });

  test("a ranking goes on to the openers that lose", async () => {
    const { openers, proven } = await rankOpeners({
      answers: trap.answers,
      allowed: trap.allowed,
      maxGuesses: 2,
      top: 2,
      prove: true,
    });
    expect([openers, proven]).toMatchObject([
      [
        { guess: "fudge", total: 8 },
        { total: null, wins: 2 },
      ],
      true,
    ]);
  });

  test("an alphabet may have thousands of letters, but not with the longest lists", async () => {
    const idioms = (count) =>
      Array.from({ length: count }, (_, at) =>
        String.fromCharCode(...[2999, 3001, 53, 59].map((base) => 0x4e00 + (at % base))),
      );
    expect(
      await solveWordle({ answers: idioms(3000), maxGuesses: 60, time: 0, clues: [`${idioms(1)}=bbgb`] }),
    ).toMatchObject({ remaining: 56 });
    await expect(solveWordle({ answers: idioms(60_000) })).rejects.toMatchObject({ code: "too-large" });
  });

  test("a search that is stopped gives a whole strategy, unproven", async () => {
    const stop = new AbortController();
    const options = { next: "qajaq", maxGuesses: 9, prove: true, tree: true };
    const advice = await solveWordle({
      ...options,
      signal: stop.signal,
      onProgress: ({ proving }) => proving && stop.abort(),
    });
    expect(advice).toMatchObject({ proven: false, total: advice.tree.flat().length });
  });

  test("requests may overlap", async () => {
    const ask = (clue) => solveWordle({ clues: [clue], prove: true }).then(({ total }) => total);
    const clues = ["slate=bbbbb", "crane=bbbby", "trace=bbybb"];
    const together = await Promise.all(clues.map(ask));
    const { answers, allowed } = await loadBuiltInLists(languageOf(), 5);
    for (const [at, clue] of clues.entries()) {
      expect((await solveWordle({ answers, allowed, clues: [clue], prove: true })).total).toBe(together[at]);
    }
  });
});

describe("review", () => {
  const lists = { answers: ["drill", "frill", "grill", "krill", "crane"], allowed: ["fudge", "spill"] };

  test("sentences name the trap, the probe and the ignored clue", async () => {
    const { turns } = await reviewGame({ ...lists, guesses: ["spill", "crane", "drill", "grill"] });
    expect(turns[1].sentence).toContain("It ignored a clue from SPILL: the third letter must be I.");
    expect(turns[2].sentence).toContain(
      "A trap: all 4 words were _RILL. FUDGE, not a possible answer, would have told",
    );
    expect(turns[2]).toMatchObject({ marks: [..."X!!!!"], before: 4, after: 3, best: "fudge", cost: 0.5, luck: -0.5 });
  });

  test("a lost game and an answer outside the built-in lists are reviewed", async () => {
    const lost = await reviewGame({ ...lists, guesses: ["drill", "frill"], answer: "krill", maxGuesses: 2 });
    expect(lost.turns.map(({ after }) => after)).toEqual([3, 2]);
    const { turns } = await reviewGame({ guesses: ["crane", "aahed"], time: 0.2 });
    expect(turns[1]).toMatchObject({ after: 1, marks: [..."!!!!!"] });
  });

  test.each([
    [{ guesses: [] }, "at least one guess"],
    [{ guesses: ["crane", "drill"], answer: "crane" }, "more guesses follow"],
    [{ guesses: ["crane", "drill"], maxGuesses: 1 }, "the limit is 1"],
    [{ guesses: ["fudge"] }, "not one of the answers"],
  ])("%j is refused", (options, message) => expect(reviewGame({ ...lists, ...options })).rejects.toThrow(message));
});

describe.each(WORDLE_LENGTHS)("the stored openers for %i letters", (length) => {
  test.each(DIFFICULTIES)("belong to the lists in %s mode, and give the first move", async (difficulty) => {
    const book = (await loadBooks(languageOf(), length))[difficulty];
    expect(book?.lists, 'Run "npm run openers".').toBe(fingerprint(await loadBuiltInLists(languageOf(), length)));
    expect(await solveWordle({ length, difficulty })).toMatchObject({ ...book.openers[0], proven: book.proven });
  });
});
