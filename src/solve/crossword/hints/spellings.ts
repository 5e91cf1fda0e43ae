import type { Codes } from "../../../words/index/length-index.ts";
import { type LetterNumbers, MAX_LETTERS } from "../letter-numbers.ts";

/** Entries of one length: their ids in ascending order, and their letters' numbers row by row. */
export interface Spellings {
  readonly length: number;
  readonly ids: Int32Array;
  readonly letters: Uint8Array;
}

/** Leaves out the entries that have a letter without a number. */
export function spell(length: number, ids: Int32Array, codes: Codes, { byCode }: LetterNumbers): Spellings {
  const letters = new Uint8Array(codes.length);
  for (let at = 0; at < codes.length; at++) letters[at] = byCode[codes[at]];
  const all = { length, ids, letters };
  if (!letters.includes(MAX_LETTERS)) return all;
  return pickRows(
    all,
    [...ids.keys()].filter((row) => !lettersOf(all, row).includes(MAX_LETTERS)),
  );
}

export function lettersOf({ length, letters }: Spellings, row: number): Uint8Array {
  return letters.subarray(row * length, (row + 1) * length);
}

export function pickRows({ length, ids, letters }: Spellings, rows: ArrayLike<number>): Spellings {
  const picked = { length, ids: new Int32Array(rows.length), letters: new Uint8Array(rows.length * length) };
  for (let at = 0; at < rows.length; at++) {
    picked.ids[at] = ids[rows[at]];
    for (let place = 0; place < length; place++)
      picked.letters[at * length + place] = letters[rows[at] * length + place];
  }
  return picked;
}
