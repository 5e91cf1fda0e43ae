import type { Letters } from "../../words/letters.ts";

const GAP = /[\s\-‐‑–—/]+/;

/** An entry's enumeration as a clue prints it: `3,5` for `ice cream`, `4-4` for `bone-head`. */
export function enumerate(word: string, letters: Letters): string {
  const pieces = word.split(new RegExp(`(${GAP.source})`));
  let enumeration = "";
  for (let at = 0; at < pieces.length; at += 2) {
    const { length } = letters.of(pieces[at]);
    if (length > 0) enumeration += (enumeration && (/[\s/]/.test(pieces[at - 1]) ? "," : "-")) + length;
  }
  return enumeration;
}

/** Whether a word, which has the right number of letters, breaks as the enumeration says. */
export function hasEnumeration(word: string, enumeration: string, letters: Letters): boolean {
  return isOneWord(word) ? !/[,-]/.test(enumeration) : enumerate(word, letters) === enumeration;
}

/** The running totals of an enumeration: where each word ends. */
export function wordEnds(enumeration: string): number[] {
  let total = 0;
  return enumeration.split(/[,-]/).map((size) => {
    total += Number(size);
    return total;
  });
}

export function isOneWord(word: string): boolean {
  return !GAP.test(word);
}
