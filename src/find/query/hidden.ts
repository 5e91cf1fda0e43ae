import { WordwrightError } from "../../base/errors.ts";
import { allOf, type Condition, eachRow, lengthBetween } from "./condition.ts";

const MAX_TEXT_LETTERS = 10_000;
/** Separates the text from its reverse, so that no word is found across the two. */
const SEPARATOR = -1;

/** Words whose letters stand side by side in the text, forwards or backwards. */
export function hiddenIn(text: readonly number[]): Condition {
  if (text.length > MAX_TEXT_LETTERS) {
    throw new WordwrightError("too-large", `Words can be hidden in a text of at most ${MAX_TEXT_LETTERS} letters.`);
  }
  const both = [...text, SEPARATOR, ...text.toReversed()];
  // For each letter and the one after it, the places where that pair starts.
  const places: number[][][] = [];
  for (const [at, letter] of both.entries()) {
    if (letter === SEPARATOR) continue;
    places[letter] ??= [];
    const next = both[at + 1] ?? SEPARATOR;
    if (next === SEPARATOR) continue;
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
