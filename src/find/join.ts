// Made-up phrases of two common words. Trying every pair would mean hundreds of millions, so each half is first
// narrowed on its own, and only the pairs of what is left are put on a shelf and matched in full.
import { allBits, filterBits, forEachBit } from "../words/bits.ts";
import type { Entry } from "../words/entry.ts";
import { Shelf } from "../words/shelf.ts";
import type { WordIndex } from "../words/word-index.ts";
import type { WordList } from "../words/word-list.ts";
import type { Setting } from "./query/compile.ts";
import type { Condition } from "./query/condition.ts";
import { isOneWord } from "./query/enumeration.ts";

/** A word is common if it scores as well as the entry at this rank. */
const COMMON_RANK = 50_000;
const MAX_PART_LETTERS = 12;
/** Where a query lets more pairs through, those of the commonest words are tried. */
const MAX_PAIRS = 2_000_000;
const MAX_PHRASES = 1000;

interface Part extends Entry {
  readonly codes: ArrayLike<number>;
}

/** The best phrases that meet the condition, best first. `compile` makes it for the shelves of pairs. */
export function joinWords(
  list: WordList,
  index: WordIndex,
  compile: (wordAt: Setting["wordAt"]) => Condition,
): Entry[] {
  let [lefts, rights]: Part[][] = [[], []];
  const pairAt = (row: number): [Part, Part] => [lefts[Math.floor(row / rights.length)], rights[row % rights.length]];
  const phraseAt = (row: number): string =>
    pairAt(row)
      .map(({ word }) => word)
      .join(" ");
  const condition = compile((_, row) => phraseAt(row));
  const partsOf = commonParts(list, condition);
  const shelves = index.shelves(1, Math.min(MAX_PART_LETTERS, condition.most - 1));
  const splits = shelves
    .flatMap((left) => shelves.map((right) => ({ left, right, length: left.length + right.length })))
    .filter(({ length }) => condition.least <= length && length <= condition.most);

  const phrases: Entry[] = [];
  for (const { left, right, length } of splits) {
    [lefts, rights] = trimToPairs(
      partsOf(left, 0, length),
      partsOf(right, left.length, length),
      MAX_PAIRS / splits.length,
    );
    const pairs = shelvePairs(lefts, rights, length);
    const rows = allBits(pairs.size);
    condition.narrow(rows, pairs);
    const found: { row: number; score: number }[] = [];
    forEachBit(rows, (row) => found.push({ row, score: Math.min(...pairAt(row).map(({ score }) => score)) }));
    phrases.push(...bestOf(found).map(({ row, score }) => ({ word: phraseAt(row), score })));
  }
  return bestOf(phrases);
}

function bestOf<Item extends { score: number }>(items: Item[]): Item[] {
  return items.sort((a, b) => b.score - a.score).slice(0, MAX_PHRASES);
}

/** Gives the common words of a shelf, best first, that could stand at `offset` in a match of `length` letters. */
function commonParts(list: WordList, condition: Condition): (shelf: Shelf, offset: number, length: number) => Part[] {
  const { scores, offensive } = list.details;
  const threshold = scores ? (Float64Array.from(scores).sort().at(-COMMON_RANK) ?? -Infinity) : 0;
  const parts = new Map<number, Part>();
  return (shelf, offset, length) => {
    const rows = allBits(shelf.size);
    condition.narrowPart?.(rows, shelf, offset, length);
    filterBits(rows, (row) => (scores?.[shelf.ids[row]] ?? 0) >= threshold && !offensive?.has(shelf.ids[row]));
    const found: Part[] = [];
    forEachBit(rows, (row) => {
      const id = shelf.ids[row];
      const part = parts.get(id) ?? { ...list.entry(id), codes: shelf.letters(row) };
      parts.set(id, part);
      if (isOneWord(part.word)) found.push(part);
    });
    return found.sort((a, b) => b.score - a.score);
  };
}

/** Shortens the longer list, or both, until they make at most `pairs` pairs. */
function trimToPairs(lefts: Part[], rights: Part[], pairs: number): Part[][] {
  const keep = Math.max(Math.sqrt(pairs), pairs / Math.min(lefts.length, rights.length));
  return [lefts.slice(0, keep), rights.slice(0, keep)];
}

function shelvePairs(lefts: readonly Part[], rights: readonly Part[], length: number): Shelf {
  const ids = new Int32Array(lefts.length * rights.length);
  const codes = new Uint16Array(ids.length * length);
  let end = 0;
  for (const left of lefts) {
    for (const right of rights) {
      for (let at = 0; at < left.codes.length; at++) codes[end++] = left.codes[at];
      for (let at = 0; at < right.codes.length; at++) codes[end++] = right.codes[at];
    }
  }
  return new Shelf(length, ids, { codes: () => codes });
}
