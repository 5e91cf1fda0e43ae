import { Letters } from "../../words/letters.ts";
import { advanced, LEVEL_RULES } from "./compass.ts";
import type { WordSearch } from "./word-search.ts";

/** Tells a pupil how the words of a word search lie. He would not look for `sun` inside a word that he has ringed. */
export function instructionFor({ entries, level, lang }: WordSearch): string {
  const letters = new Letters(lang);
  const squares = entries.map((entry) =>
    letters.of(entry.word).map((_, at) => {
      const { row, column } = advanced(entry, at);
      return `${row},${column}`;
    }),
  );
  const nested = squares.some((inner) =>
    squares.some((outer) => outer !== inner && inner.every((square) => outer.includes(square))),
  );
  return `${LEVEL_RULES[level].instruction}${nested ? " A word may be inside another." : ""}`;
}
