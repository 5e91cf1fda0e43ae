import { Letters } from "../../words/letters.ts";
import { type Wording, wordingOf } from "../wording.ts";
import { squaresAlong } from "./compass.ts";
import type { WordSearch } from "./word-search.ts";

/** Tells a pupil how the words of a word search lie, and warns if one is inside another, where nobody would look. */
export function instructionFor({ grid, entries, level, lang }: WordSearch, wording: Wording = wordingOf()): string {
  const letters = new Letters(lang);
  const squares = entries.map((entry) => squaresAlong(entry, letters.of(entry.word).length, grid.length));
  const nested = squares.some((inner) =>
    squares.some((outer) => outer !== inner && inner.every((square) => outer.includes(square))),
  );
  return nested ? `${wording.levels[level]} ${wording.nested}` : wording.levels[level];
}
