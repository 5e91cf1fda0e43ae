import { WordwrightError } from "../../base/errors.ts";
import { allOf, type Condition, eachRow, lengthBetween } from "./condition.ts";

const MAX_TEXT_LETTERS = 10_000;
/** Stands between the text and its mirror image, and equals no letter. */
const WALL = -1;

/** Words whose letters stand side by side in the text, forwards or backwards. */
export function hiddenIn(text: readonly number[]): Condition {
  if (text.length > MAX_TEXT_LETTERS) {
    throw new WordwrightError("too-large", `Words can be hidden in a text of at most ${MAX_TEXT_LETTERS} letters.`);
  }
  const both = [...text, WALL, ...text.toReversed()];
  // For each letter and the one after it, the places where that pair starts.
  const places: number[][][] = [];
  for (const [at, letter] of both.entries()) {
    if (letter === WALL) continue;
    places[letter] ??= [];
    const next = both[at + 1] ?? WALL;
    if (next === WALL) continue;
    places[letter][next] ??= [];
    places[letter][next].push(at);
  }
  return allOf([
    lengthBetween(1, text.length),
    eachRow(({ codes, length }, row) => {
      const start = row * length;
      const following = places[codes[start]];
      if (!following || length === 1) return following !== undefined;
      for (const place of following[codes[start + 1]] ?? []) {
        let at = 2;
        while (at < length && both[place + at] === codes[start + at]) at++;
        if (at === length) return true;
      }
      return false;
    }),
  ]);
}
