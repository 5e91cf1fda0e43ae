// A last look at what was read. No guess knows every layout, but a wrong one usually leaves entries that no list would
// hold, and the user is told of those.

import type { WordList } from "../word-list.ts";
import { countWords, isSentence, SAMPLE_SIZE, share } from "./patterns.ts";
import type { Note, Skipped } from "./reading.ts";
import { shortened } from "./tidy.ts";

/** Separators, brackets, a date, a tally or numbering that is left in an entry. */
const LEFTOVER = /[=|;<>{}[\]()_@\\→]|:\S| [-–—/+] |\d[-/.]\d+[-/.]\d|\? \S| x\d+$|^-|^\d+[AD] .* |^[a-z]{5,}\.$/;

export function describeOddities(list: WordList, skipped: readonly Skipped[]): Note[] {
  const repeats = skipped.filter(({ reason }) => reason === "duplicate");
  if (repeats.length > list.size) {
    const [{ text, line }] = repeats;
    return [{ message: `Most entries repeat earlier ones, such as "${shortened(text)}" on line ${line}.` }];
  }
  // Stray text stands mostly at the two ends.
  const ids = Array.from({ length: Math.min(list.size, SAMPLE_SIZE) }, (_, at) =>
    at < SAMPLE_SIZE / 2 || list.size <= SAMPLE_SIZE ? at : list.size - SAMPLE_SIZE + at,
  );
  const words = ids.map((id) => list.entry(id).word);
  const areShort = share(words, (word) => countWords(word) <= 2) > 0.6;
  const odd = words.find((word) => LEFTOVER.test(word) || (areShort && (isSentence(word) || countWords(word) > 4)));
  return odd ? [{ message: `"${shortened(odd)}" was read as one entry, but may not be one.` }] : [];
}
