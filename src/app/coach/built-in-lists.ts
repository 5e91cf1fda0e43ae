// A language's own words, as the solver plays with them.
import { memoize } from "../../base/memoize.ts";
import { LEAST_WEIGHT, LIKELY_WEIGHT } from "../../games/wordle/candidates.ts";
import type { Language } from "../../languages/language.ts";
import { Solver } from "../../solve/wordle/solver.ts";
import type { Lists } from "../../solve/wordle/word-set.ts";
import { loadBook } from "./opening-book.ts";

/** Any accepted word may be the answer. The probes are words that a player knows and any game accepts. */
export async function loadBuiltInLists(language: Language, length: number): Promise<Lists> {
  const files = ["guesses", "probes"].map((name) => language.readLines(`${name}-${length}`));
  const [blocked, weights, guesses, allowed] = await Promise.all([
    language.blockList(),
    language.wordleWeights(length),
    ...files,
  ]);
  const tiers = weights.map(({ words, weight }) => ({ words, weight, likely: weight >= LIKELY_WEIGHT }));
  const rest = { words: guesses, weight: LEAST_WEIGHT, likely: false };
  return { length, letters: language.letters, tiers: [...tiers, rest], allowed, open: true, blocked };
}

const solvers = memoize(async (language: Language) =>
  memoize(
    async (length: number) =>
      new Solver(...(await Promise.all([loadBuiltInLists(language, length), loadBook(language, length)]))),
  ),
);

/** The solver for the built-in words as they are. It is kept, with all that it has learned. */
export async function openBuiltInSolver(language: Language, length: number): Promise<Solver> {
  return (await solvers(language))(length);
}
