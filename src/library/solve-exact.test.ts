import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { bruteForce, replay } from "../../test/support/wordle-reference.ts";
import { loadBuiltInLists } from "../app/coach/built-in-lists.ts";
import { Deck, seededRandom } from "../base/random.ts";
import { Difficulty } from "../games/wordle/difficulty.ts";
import { dropDominated } from "../solve/wordle/search/dominance.ts";
import { Sieve } from "../solve/wordle/search/sieve.ts";
import { SubsetBounds } from "../solve/wordle/search/subset-bounds.ts";
import { languageOf } from "./platform.ts";
import { rankOpeners, reviewGame, solveWordle } from "./solve.ts";

vi.mock("../solve/wordle/search/dominance.ts", { spy: true });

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

  test("weighted advice has the least expected guesses, and its tree replays to them", async () => {
    const scores = fc.array(fc.constantFrom(1, 1, 2, 3, 10, 50), { minLength: 17, maxLength: 17 });
    const property = fc.asyncProperty(games, scores, async (game, weights) => {
      const { answers, allowed, difficulty, maxGuesses } = game;
      const weightOf = (word) => weights[answers.indexOf(word)];
      const scored = answers.map((word) => ({ word, score: weightOf(word) }));
      const advice = await solveWordle({ ...game, answers: scored, weighted: true, prove: true, tree: true });
      const least = bruteForce(difficulty, weightOf).best(answers, allowed, maxGuesses);
      expect([advice.proven, advice.total === null]).toEqual([true, least === Infinity]);
      if (advice.total === null) return;
      expect(replay(advice.tree, game)).toBe(advice.total);
      expect(advice.tree.reduce((sum, line) => sum + line.length * weightOf(line.at(-1)), 0)).toBe(least);
      expect(advice.expected * answers.reduce((sum, word) => sum + weightOf(word), 0)).toBeCloseTo(least);
    });
    await fc.assert(property, { numRuns: 200 });
  });

  test("the shortcuts of large searches change no result", async () => {
    const spies = [vi.spyOn(Sieve.prototype, "sift"), vi.spyOn(SubsetBounds.prototype, "countCollisions")];
    const { answers: everyday, plausible, guesses } = await languageOf().wordleWords(5);
    const deck = new Deck([...everyday, ...plausible], seededRandom("large"));
    // Traps leave hundreds of guesses to rule out, which starts the search for dominated ones.
    const cases = [
      [guesses, /^.ills$/, 10, "normal"],
      [guesses, /^.ills$/, 10, "normal"],
      [everyday, /^.a.er$/, 16, "normal"],
      [everyday, /^.o..y$/, 34, "normal"],
      [everyday, /^..i.e$/, 30, "hard"],
      [everyday, /^.[ou]..y$/, 30, "hard"],
    ];
    for (const [at, [words, family, size, difficulty]] of cases.entries()) {
      const answers = words.filter((word) => family.test(word)).slice(0, size);
      const allowed = [...new Set([...answers, ...Array.from({ length: 800 }, () => deck.draw())])];
      const weightOf = (word) => (at % 2 ? 1 + (answers.indexOf(word) % 4) : 1);
      const scored = answers.map((word) => ({ word, score: weightOf(word) }));
      const advice = await solveWordle({ answers: scored, allowed, difficulty, weighted: true, prove: true });
      const weight = answers.reduce((sum, word) => sum + weightOf(word), 0);
      expect(advice.expected * weight, `${family}`).toBeCloseTo(
        bruteForce(difficulty, weightOf).best(answers, allowed, 6),
      );
    }
    const [sifted, bounded] = spies.map(({ mock }) => mock);
    expect(
      sifted.calls.filter(([, start, end], call) => sifted.results[call].value < end - start).length,
    ).toBeGreaterThan(100);
    expect(bounded.results.filter(({ value }) => value > 0).length).toBeGreaterThan(100);
    const pruned = vi.mocked(dropDominated).mock;
    expect(pruned.calls.some(([, , guesses], call) => pruned.results[call].value.length < 0.9 * guesses.length)).toBe(
      true,
    );
    for (const spy of spies) spy.mockRestore();
  });

  test("on the built-in words, rare candidates may be guessed but are never probes", async () => {
    const { tiers, allowed } = await loadBuiltInLists(languageOf(), 5);
    const probes = [...tiers.flatMap(({ words, likely }) => (likely ? words : [])), ...allowed];
    let mixed = 0;
    for (const clues of [
      ["slate=bbbbb", "crony=bbbyg", "dingy=bggbg"],
      ["qinky=bgggg"],
      ["qorny=bgggg"],
      ["qandy=bgggg"],
      ["qench=bgggg"],
      ["qussy=bgggg"],
    ]) {
      const { chances, candidates, expected } = await solveWordle({ clues, maxGuesses: 9 });
      const least = bruteForce("normal", (word) => chances[word]).best(candidates, probes, 9 - clues.length);
      if (candidates.length > 2 && !candidates.every((word) => probes.includes(word))) mixed++;
      expect(expected).toBeCloseTo(least, 6);
    }
    expect(mixed).toBeGreaterThan(1);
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
