// How likely each accepted word is to be a Wordle answer, in thousandths of an everyday word's chance.
import { groupBy } from "../../src/base/groups.ts";
import type { Corpus } from "./corpus.ts";
import type { WordleLists } from "./wordle.ts";

// Weights by rarity, from 0. The last of each serves for all that are rarer. A likely word has 100 or more.
const ANSWER = [1000, 1000, 950, 850, 700];
const PLAUSIBLE = [850, 850, 700, 550, 300, 150, 100];
const COARSE = [90, 90, 90, 90, 90, 25, 15, 4, 1];
const OTHER = [50, 50, 50, 50, 50, 25, 15, 4, 1];
const PAST_TENSE = [20, 20, 20, 20, 20, 4, 1];
const PLURAL = [15, 15, 10, 6, 3, 1];

/** From 0 to 8: a step for each of these SCOWL tiers and Wikipedia ranks that a word is beyond. */
function rarity(corpus: Corpus, word: string): number {
  const tiers = [20, 35, 50, 60, 70].filter((tier) => corpus.tier(word) > tier);
  const ranks = [20_000, 60_000, Number.MAX_VALUE].filter((rank) => corpus.rank(word) > rank);
  return tiers.length + ranks.length;
}

/** A line for each weight, the heaviest first: the weight, and then its words. Words of weight 1 are left out. */
export function makeWeights(
  corpus: Corpus,
  lists: Pick<WordleLists, "answers" | "plausible" | "guesses">,
  blocked: ReadonlySet<string>,
  slurs: readonly string[],
): string[] {
  const [answers, plausible] = [new Set(lists.answers), new Set(lists.plausible)];
  const scaleFor = (word: string): readonly number[] => {
    if (answers.has(word)) return ANSWER;
    if (plausible.has(word)) return PLAUSIBLE;
    if (slurs.includes(word)) return [1];
    if (/[^isu]s$/.test(word)) return PLURAL;
    if (word.endsWith("ed")) return PAST_TENSE;
    return blocked.has(word) ? COARSE : OTHER;
  };
  const weightOf = (word: string): number => {
    const scale = scaleFor(word);
    return scale[Math.min(rarity(corpus, word), scale.length - 1)];
  };
  return [...groupBy(lists.guesses, weightOf)]
    .filter(([weight]) => weight > 1)
    .sort(([a], [b]) => b - a)
    .map(([weight, words]) => `${weight} ${words.join(" ")}`);
}
