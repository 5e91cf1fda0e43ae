// Made-up phrases of two common words. Trying every pair would mean hundreds of millions, so each half is first
// narrowed on its own, and only the pairs of what is left are indexed and matched in full.
import { allBits, forEachBit, hasBit } from "../base/bits.ts";
import type { Entry } from "../words/entry.ts";
import { LengthIndex } from "../words/index/length-index.ts";
import type { WordIndex } from "../words/index/word-index.ts";
import type { WordList } from "../words/word-list.ts";
import type { CompileTarget } from "./query/compile.ts";
import type { Condition } from "./query/condition.ts";
import { isOneWord } from "./query/enumeration.ts";

/** A word is common if it scores as well as the entry at this rank. */
const COMMON_RANK = 50_000;
const MAX_PART_LETTERS = 12;
/** If a query allows more pairs than this, only the pairs of the commonest words are tried. */
const MAX_PAIRS = 2_000_000;
const MAX_PHRASES = 1000;

interface Part extends Entry {
  /** Its row in the index of its length. */
  readonly row: number;
}

/** The best phrases that meet the condition, best first. `compile` builds the condition for an index of pairs. */
export function joinWords(
  list: WordList,
  index: WordIndex,
  compile: (wordAt: CompileTarget["wordAt"]) => Condition,
): Entry[] {
  let [lefts, rights]: Part[][] = [[], []];
  const leftOf = (row: number): Part => lefts[Math.floor(row / rights.length)];
  const rightOf = (row: number): Part => rights[row % rights.length];
  const phraseAt = (row: number): string => `${leftOf(row).word} ${rightOf(row).word}`;
  const condition = compile((_, row) => phraseAt(row));
  const partsOf = commonParts(list, condition);
  const indexes = index.ofLengths(1, Math.min(MAX_PART_LETTERS, condition.most - 1));
  const splits = indexes
    .flatMap((left) => indexes.map((right) => ({ left, right, length: left.length + right.length })))
    .filter(({ length }) => condition.least <= length && length <= condition.most);

  let phrases: Entry[] = [];
  for (const { left, right, length } of splits) {
    [lefts, rights] = trimToPairs(
      partsOf(left, 0, length),
      partsOf(right, left.length, length),
      MAX_PAIRS / splits.length,
    );
    const pairs = indexPairs(left, lefts, right, rights);
    const rows = allBits(pairs.size);
    condition.narrow(rows, pairs);
    const found: { row: number; score: number }[] = [];
    const toBeat = phrases[MAX_PHRASES - 1]?.score ?? -Infinity;
    forEachBit(rows, (row) => {
      const score = Math.min(leftOf(row).score, rightOf(row).score);
      if (score > toBeat) found.push({ row, score });
    });
    phrases = bestOf(phrases.concat(bestOf(found).map(({ row, score }) => ({ word: phraseAt(row), score }))));
  }
  return phrases;
}

function bestOf<Item extends { score: number }>(items: Item[]): Item[] {
  return items.sort((a, b) => b.score - a.score).slice(0, MAX_PHRASES);
}

/** Gives the common words of one length, best first, that could stand at `offset` in a match of `length` letters. */
function commonParts(
  list: WordList,
  condition: Condition,
): (words: LengthIndex, offset: number, length: number) => Part[] {
  const { scores, offensive } = list.details;
  const threshold = scores ? (Float64Array.from(scores).sort().at(-COMMON_RANK) ?? -Infinity) : 0;
  const cache = new Map<LengthIndex, Part[]>();
  const allOn = (words: LengthIndex): Part[] => {
    const parts = new Map<string, Part>();
    for (const [row, id] of words.ids.entries()) {
      if ((scores?.[id] ?? 0) < threshold || offensive?.has(id)) continue;
      const { word, score } = list.entry(id);
      if (isOneWord(word)) parts.set(word, { word, score, row });
    }
    return [...parts.values()].sort((a, b) => b.score - a.score);
  };
  return (words, offset, length) => {
    const parts = cache.get(words) ?? allOn(words);
    cache.set(words, parts);
    const rows = allBits(words.size);
    condition.narrowPart?.(rows, words, offset, length);
    return parts.filter(({ row }) => hasBit(rows, row));
  };
}

/** Shortens the longer list, or both, until they make at most `pairs` pairs. */
function trimToPairs(lefts: Part[], rights: Part[], pairs: number): Part[][] {
  const keep = Math.max(Math.sqrt(pairs), pairs / Math.min(lefts.length, rights.length));
  return [lefts.slice(0, keep), rights.slice(0, keep)];
}

function indexPairs(
  left: LengthIndex,
  lefts: readonly Part[],
  right: LengthIndex,
  rights: readonly Part[],
): LengthIndex {
  const length = left.length + right.length;
  const codes = new Uint16Array(lefts.length * rights.length * length);
  // The block holds every right word. For each left word, its letters are written into the block, which is copied.
  const block = new Uint16Array(rights.length * length);
  for (const [at, { row }] of rights.entries()) block.set(right.letters(row), at * length + left.length);
  for (const [at, { row }] of lefts.entries()) {
    for (const [position, letter] of left.letters(row).entries()) {
      for (let place = position; place < block.length; place += length) block[place] = letter;
    }
    codes.set(block, at * block.length);
  }
  return new LengthIndex(length, new Int32Array(lefts.length * rights.length), { codes: () => codes });
}
