import type { Game } from "./game.ts";

const QWERTY = "qwertyuiop asdfghjkl zxcvbnm";
const NORDIC = "qwertyuiopå asdfghjklöä zxcvbnm";
const GREEK = "ερτυθιοπ ασδφγηξκλ ζχψωβνμ";
const RUSSIAN = "йцукенгшщзхъ фывапролджэ ячсмитьбюё";

const BY_LANGUAGE: Readonly<Record<string, string>> = {
  de: "qwertzuiopü asdfghjklöä yxcvbnm",
  es: "qwertyuiop asdfghjklñ zxcvbnm",
  fi: NORDIC,
  fr: "azertyuiop qsdfghjklm wxcvbn",
  sv: NORDIC,
  tr: "qwertyuıopğü asdfghjklşi zxcvbnmöç",
};

const ROW_LENGTH = 10;
/** An alphabet is found by the block of code points around a letter. A block of nothing but letters is no alphabet. */
const UNICODE_BLOCK = 64;

/**
 * The rows of a keyboard for a game, with every letter needed to win it. A letter that the usual layout lacks brings
 * the rest of its alphabet along, so that the keys do not give the secret away. A script of thousands gets no keys.
 */
export function keyboardRows({ answer, letters }: Game): string[][] {
  const isOwnLetter = (key: string): boolean => /\p{L}/u.test(key) && letters.key(key) === key;
  const needed = letters.of(answer).filter(isOwnLetter);
  const layouts = [BY_LANGUAGE[letters.lang.split("-")[0]] ?? QWERTY, GREEK, RUSSIAN];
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
