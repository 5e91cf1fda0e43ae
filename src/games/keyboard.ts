// The keys that a game shows. They must not depend on the secret's letters, or they would give it away.
import { PACKS, packOf, QWERTY } from "../languages/packs.ts";
import { Letters } from "../words/letters.ts";
import type { Game } from "./game.ts";

/** A layout for each script, for words that are not in the script of their language. */
const SCRIPT_LAYOUTS = [QWERTY, PACKS.el.keyboard ?? "", PACKS.ru.keyboard ?? ""];
const ROW_LENGTH = 10;
/** Unicode keeps an alphabet in a block or two of this size. A script that fills a whole block is no alphabet. */
const BLOCK = 64;
/** The blocks with the accented letters of Europe. */
const LATIN_BLOCKS = [3, 4, 5];
/** The rules of no language in particular, which drop every accent. */
const PLAIN = new Letters();

const isKey = (letter: string, letters: Letters): boolean => /\p{L}/u.test(letter) && letters.key(letter) === letter;

function keysInBlock(block: number, letters: Letters): string[] {
  const all = Array.from({ length: BLOCK }, (_, at) => String.fromCodePoint(block * BLOCK + at));
  const keys = all.filter((letter) => isKey(letter, letters));
  return keys.length < BLOCK ? keys : [];
}

/** The accented letters that a language counts as letters of their own, such as the `ő` of Hungarian. */
function accentedKeys(letters: Letters): string[] {
  return LATIN_BLOCKS.flatMap((block) => keysInBlock(block, letters)).filter((key) => !isKey(key, PLAIN));
}

/** The language's usual keyboard, and after it any of the `further` letters that it lacks. */
export function keyboardRows(game: Game, further: Iterable<string> = game.letterMarks.keys()): string[][] {
  const { letters } = game;
  const { keyboard } = packOf(letters.lang);
  const secret = letters.of(game.answer);
  const fits = (layout: string): boolean => secret.some((letter) => layout.includes(letter));
  const layouts = keyboard && fits(keyboard) ? [keyboard] : SCRIPT_LAYOUTS.filter(fits);
  const rows = layouts.flatMap((layout) =>
    layout.split(" ").map((row) => [...row].filter((key) => isKey(key, letters))),
  );
  const accented = !keyboard && layouts.includes(QWERTY) ? accentedKeys(letters) : [];
  const usual = new Set(rows.flat());
  const extra = [...new Set([...accented, ...further])].filter((key) => !usual.has(key) && isKey(key, letters)).sort();
  // A script of thousands gets no keys.
  while (extra.length > 0 && extra.length <= BLOCK) rows.push(extra.splice(0, ROW_LENGTH));
  return rows;
}

/**
 * A keyboard with every letter needed to win, for a screen that is typed on. `listed` are the letters of the whole
 * word list. A secret that comes with neither a list nor a layout brings along the whole alphabet of its script.
 */
export function touchKeyboardRows(game: Game, listed: readonly string[]): string[][] {
  const { letters } = game;
  const rows = keyboardRows(game, listed);
  const shown = new Set(rows.flat());
  const missing = letters.of(game.answer).filter((letter) => !shown.has(letter) && isKey(letter, letters));
  const blocks = new Set(missing.map((letter) => Math.floor((letter.codePointAt(0) ?? 0) / BLOCK)));
  return blocks.size === 0
    ? rows
    : keyboardRows(
        game,
        [...blocks].flatMap((block) => keysInBlock(block, letters)),
      );
}
