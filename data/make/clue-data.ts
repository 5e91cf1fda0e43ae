// The evidence that ranks a clue's answers, cut down to a size that a browser can load: the ranked words with their
// vectors, the closest links of the thesaurus, and the strongest pairs of words.
import { keyOf } from "../../src/find/meaning/key.ts";
import { MAX_STRENGTH } from "../../src/find/meaning/links.ts";
import { addScaled, DIMENSIONS, MAX_STEPS, normalise, STEP } from "../../src/find/meaning/vectors.ts";
import { keysOf, SMALL_WORDS, tellingKeysOf } from "../../src/find/meaning/words.ts";
import { readWritten } from "../pack/written.ts";
import type { Corpus } from "./corpus.ts";
import type { Entries } from "./entries.ts";
import type { LargeSources } from "./large-sources.ts";

/** A rank has 16 bits, so there could be 65,535. */
const RANKED_WORDS = 52_000;
const THESAURUS_LINKS = 360_000;
const WORD_PAIRS = 280_000;
/** Longer phrases are seldom a clue's keyword or the answer to a blank. */
const MAX_LINKED_LETTERS = 12;
const MAX_BLANK_LETTERS = 7;

/** A link, with a merit by which the best are kept. */
type Link = [first: string, second: string, merit: number];

export function makeClueData(corpus: Corpus, entries: Entries, sources: LargeSources): Record<string, string[]> {
  const ranked = rankWords(corpus, entries, sources);
  const isRanked = new Set(ranked);
  const storable = ([first, second]: Link): boolean =>
    (isRanked.has(first) || isRanked.has(second)) && first !== second && /^[a-z]+$/.test(first + second);
  return {
    vectors: formatVectors(ranked, sources.vectors),
    thesaurus: formatLinks(thesaurusLinks(entries, sources).filter(storable), THESAURUS_LINKS),
    pairs: formatLinks(wordPairs(entries, sources).filter(storable), WORD_PAIRS),
  };
}

/** The words that clues and their answers use most, commonest first. */
function rankWords(corpus: Corpus, entries: Entries, { newsRanks, spokenRanks }: LargeSources): string[] {
  const written = [...readWritten("definitions"), ...readWritten("hints")];
  const needed = new Set(written.flatMap(({ word, senses }) => [...keysOf(word), ...senses.flatMap(keysOf)]));
  const rankOf = (word: string): number =>
    Math.min(newsRanks.get(word) ?? 400_000, 1.5 * (spokenRanks.get(word) ?? Infinity));
  const cost = (word: string): number => {
    if (needed.has(word)) return 0;
    const { score = 0 } = entries.best(word) ?? {};
    // A rare inflection can do with its lemma's vector, and short words are the likeliest answers.
    const isForm = !corpus.senses.has(word) && corpus.bases(word).length > 0;
    return rankOf(word) * (isForm ? 3 : 1) * word.length ** 1.5 * 2 ** (-score / 20);
  };
  return [...new Set([...newsRanks.keys(), ...needed])]
    .filter((word) => needed.has(word) || (/^[a-z]+$/.test(word) && entries.has(word)))
    .filter((word) => /^[a-z\d]+$/.test(word))
    .map((word) => ({ word, cost: cost(word) }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, RANKED_WORDS)
    .map(({ word }) => word)
    .sort((a, b) => rankOf(a) - rankOf(b));
}

/** A line for each word: the word and, if it has a vector, a digit for each component. */
function formatVectors(words: readonly string[], vectors: ReadonlyMap<string, Float32Array>): string[] {
  // All the vectors lean one way, which would make every two words look alike.
  const known = words.flatMap((word) => vectors.get(word) ?? []);
  const mean = new Float32Array(DIMENSIONS);
  for (const vector of known) addScaled(mean, vector, 1 / known.length);
  return words.map((word) => {
    const vector = vectors.get(word)?.slice();
    if (!vector) return word;
    addScaled(vector, mean, -1);
    const steps = normalise(vector).map((value) => Math.max(-MAX_STEPS, Math.min(MAX_STEPS, Math.round(value / STEP))));
    return `${word} ${steps.map((step) => step + MAX_STEPS).join("")}`;
  });
}

/** A line for each first word, with its second words. A digit after each gives the ninth of the links that it is in. */
function formatLinks(links: Link[], count: number): string[] {
  const kept = links.sort((a, b) => b[2] - a[2]).slice(0, count);
  const rows = new Map<string, string[]>();
  for (const [place, [first, second]] of kept.entries()) {
    // Merit falls fastest among the best links, so the top strengths are given to fewer of them.
    const item = second + (MAX_STRENGTH - Math.floor(MAX_STRENGTH * Math.sqrt(place / kept.length)));
    if (!rows.get(first)?.push(item)) rows.set(first, [item]);
  }
  return [...rows].map(([first, items]) => `${first} ${items.sort().join(" ")}`).sort();
}

/** The thesaurus lists hundreds of words under each. Two are the closer, the more of their lists they share. */
function thesaurusLinks(entries: Entries, { thesaurus }: LargeSources): Link[] {
  const numbers = new Map<string, number>();
  const neighbours: Set<number>[] = [];
  const numberOf = (word: string): number => {
    if (!numbers.has(word)) numbers.set(word, neighbours.push(new Set()) - 1);
    return numbers.get(word) as number;
  };
  for (const [head, words] of thesaurus) {
    for (const word of words) {
      neighbours[numberOf(head)].add(numberOf(word));
      neighbours[numberOf(word)].add(numberOf(head));
    }
  }
  const lists = neighbours.map((set) => Int32Array.from(set));
  const keys = [...numbers.keys()].map(keyOf);
  const scores = keys.map((key) => (key.length <= MAX_LINKED_LETTERS ? (entries.best(key)?.score ?? 0) : 0));
  const marks = new Int32Array(lists.length).fill(-1);
  const links = new Map<string, Link>();
  for (const [one, list] of lists.entries()) {
    for (const other of list) marks[other] = one;
    for (const other of list) {
      if (keys[other] <= keys[one] || scores[one] === 0 || scores[other] === 0) continue;
      let shared = 1;
      for (const third of lists[other]) shared += Number(marks[third] === one);
      // A link is of more use between words that puzzles are likely to have.
      const use = (scores[one] + scores[other]) / 70 - Math.min(keys[one].length, keys[other].length) / 9;
      const merit = Math.log(shared / Math.sqrt(list.length * lists[other].length)) + use + Math.log(shared) / 8;
      links.set(`${keys[one]} ${keys[other]}`, [keys[one], keys[other], merit]);
    }
  }
  return [...links.values()];
}

/** Pairs that are common, and commoner than their words would make them, in speech, in books and in the lexicon. */
function wordPairs(entries: Entries, { speech, bookPairs }: LargeSources): Link[] {
  const links = new Map<string, Link>();
  const single = (text: string): number => Math.max(speech.get(text) ?? -7, -7);
  const offer = (first: string, second: string, probability: number, bonus = 0): void => {
    const [a, b] = [keyOf(first), keyOf(second)];
    if (!entries.has(a) || !entries.has(b) || (SMALL_WORDS.has(a) && SMALL_WORDS.has(b))) return;
    const length = Math.max(0, Math.min(a.length, b.length) - 5);
    const merit = probability - 0.7 * (single(first) + single(second)) + bonus - length / 5;
    if (merit > (links.get(`${a} ${b}`)?.[2] ?? -Infinity)) links.set(`${a} ${b}`, [a, b, merit]);
  };
  for (const [text, probability] of [...speech, ...bookPairs]) {
    if (!/^[a-z']+(?: [a-z']+)+$/.test(text) || probability < -8) continue;
    const [first, second, third] = text.split(" ");
    if (!third) offer(first, second, probability, bookPairs.has(text) && speech.has(text) ? 0.2 : 0);
    else {
      // A blank can hold two short words, as in "___ nutshell", or be a small word away from its keyword.
      const isBlank = (two: string): boolean =>
        two.length <= MAX_BLANK_LETTERS && entries.best(two)?.word.toLowerCase() === two;
      if (isBlank(`${first} ${second}`)) offer(`${first} ${second}`, third, probability);
      if (isBlank(`${second} ${third}`)) offer(first, `${second} ${third}`, probability);
      if (SMALL_WORDS.has(second) && tellingKeysOf(text).length === 2) offer(first, third, probability, -0.3);
    }
  }
  for (const { word, score, kind } of entries) {
    if (score < (kind === "name" ? 15 : 22) || !/[ -]/.test(word)) continue;
    const words = keysOf(word);
    for (const each of [words, words.filter((key) => !SMALL_WORDS.has(key))]) {
      for (let at = 1; at < each.length; at++) offer(each[at - 1], each[at], -7.2 + score / 40, 0.4);
    }
  }
  return [...links.values()];
}
