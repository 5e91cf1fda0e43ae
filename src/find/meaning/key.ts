import { Letters } from "../../words/letters.ts";

const letters = new Letters();

/** What a word is filed under, whatever its case, accents and spaces. */
export function keyOf(word: string): string {
  if (!/[^a-z]/.test(word)) return word;
  // With the usual marks gone, nearly every name and phrase takes the fast path of `key`.
  return letters.key(
    word
      .toLowerCase()
      .normalize("NFD")
      .replace(/[\u0300-\u036f '.-]/g, ""),
  );
}
