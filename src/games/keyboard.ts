import { packOf } from "../languages/packs.ts";
import type { Game } from "./game.ts";

const QWERTY = "qwertyuiop asdfghjkl zxcvbnm";
const GREEK = "ερτυθιοπ ασδφγηξκλ ζχψωβνμ";
const RUSSIAN = "йцукенгшщзхъ фывапролджэ ячсмитьбюё";

const ROW_LENGTH = 10;
/** An alphabet is taken to be the letters in a block of this many code points. A full block means a larger script. */
const UNICODE_BLOCK = 64;

/**
 * The rows of a keyboard for a game, with every letter needed to win it. A letter that the usual layout lacks brings
 * the rest of its alphabet along, so that the keys do not give the secret away. A script of thousands gets no keys.
 */
export function keyboardRows({ answer, letters }: Game): string[][] {
  const isOwnLetter = (key: string): boolean => /\p{L}/u.test(key) && letters.key(key) === key;
  const needed = letters.of(answer).filter(isOwnLetter);
  const layouts = [packOf(letters.lang).keyboard ?? QWERTY, GREEK, RUSSIAN];
  const rows = layouts
    .filter((layout) => needed.some((letter) => layout.includes(letter)))
    .flatMap((layout) => layout.split(" ").map((row) => [...row].filter(isOwnLetter)));
  const usual = new Set(rows.flat());
  const missing = needed.filter((letter) => !usual.has(letter));
  const blocks = new Set(missing.map((letter) => Math.floor((letter.codePointAt(0) ?? 0) / UNICODE_BLOCK)));
  const extra = [...blocks].sort().flatMap((block) => {
    const all = Array.from({ length: UNICODE_BLOCK }, (_, at) => String.fromCodePoint(block * UNICODE_BLOCK + at));
    const alphabet = all.filter((key) => isOwnLetter(key) && !usual.has(key));
    return alphabet.length < UNICODE_BLOCK ? alphabet : [];
  });
  while (extra.length > 0) rows.push(extra.splice(0, ROW_LENGTH));
  return rows;
}
