// A language's Wordle lists of one length.
import { groupBy } from "../../../src/base/groups.ts";
import type { Letters } from "../../../src/words/letters.ts";

/** The least scores of a word that a game elsewhere might choose, and of one that the solver may suggest. */
const [MIN_PLAUSIBLE, MIN_PROBE] = [60, 48];
/** The chance that a word is the answer, in thousandths of an everyday word's chance. */
const WEIGHTS = { answer: 1000, plausible: 100, probe: 30, ranked: 8 };
const MIN_RANKED = 38;

export interface WordleSources {
  readonly letters: Letters;
  /** The chosen answers of this length. */
  readonly answers: readonly string[];
  /** Every accepted word of this length, in lower case. */
  readonly accepted: readonly string[];
  /** The score of a lower-case word, or 0. */
  scoreOf(word: string): number;
  maySuggest(word: string): boolean;
}

/** Each list has one spelling for a row of tiles, the commonest: `côté`, and not also `côte`. */
export function makeWordleLists(sources: WordleSources): Record<string, string[]> {
  const { letters, scoreOf, maySuggest } = sources;
  const commonestFirst = (words: readonly string[]): string[] =>
    words.toSorted((a, b) => scoreOf(b.toLowerCase()) - scoreOf(a.toLowerCase()));
  const distinct = (words: readonly string[]): string[] =>
    [...groupBy(words, (word) => letters.key(word)).values()].map(([first]) => first).sort();

  const answers = distinct(commonestFirst(sources.answers));
  const lowerAnswers = new Set(answers.map((word) => word.toLowerCase()));
  const guesses = distinct([...lowerAnswers, ...commonestFirst(sources.accepted)]);
  const tierOf = (word: string): keyof typeof WEIGHTS | undefined => {
    const score = scoreOf(word);
    if (lowerAnswers.has(word)) return "answer";
    if (score < MIN_PROBE || !maySuggest(word)) return score >= MIN_RANKED ? "ranked" : undefined;
    // Most words that end in s are plurals, which games avoid.
    return score >= MIN_PLAUSIBLE && !word.endsWith("s") ? "plausible" : "probe";
  };
  const tiers = groupBy(guesses, tierOf);
  const wordsOf = (tier: string): string[] => tiers.get(tier as keyof typeof WEIGHTS) ?? [];
  const weights = Object.entries(WEIGHTS).map(([tier, weight]) => `${weight} ${wordsOf(tier).join(" ")}`);
  return { answers, plausible: wordsOf("plausible"), probes: wordsOf("probe"), guesses, weights };
}
