// A last look at what was read. No guess knows every layout, but a wrong one usually leaves entries that are unlike
// their neighbours. The user is told of those, and of the option that would mend them.
import { counted } from "../../base/phrases.ts";
import type { Applied } from "./apply.ts";
import { countWords, isSentence, isTitleCase, startsWithCapital } from "./patterns.ts";
import type { Note, Reading } from "./reading.ts";
import { few, most, SAMPLE_SIZE } from "./shares.ts";
import { BOUNDARIES } from "./text/boundaries.ts";
import { splitPair } from "./text/typed.ts";
import { shortened } from "./tidy.ts";

/** Separators, brackets, a date, a tally or a full stop that is left in an entry. */
const LEFTOVER =
  /[=|;<>{}[\]()_@\\→$]|:\S|: [a-z]|^[a-z]{3,}(?:\/|, (?=[a-z]+$))[a-z]{3}| [-–—/+] |\d[-/.]\d+[-/.]\d|\? \S| x\d+$|^[-*/]|,$|[^lL]·|·[^lL]|^[a-z]{5,}\.$/;

/** An entry is judged by this many characters. A pattern can run out of stack on millions. */
const MAX_JUDGED = 500;

/** A message names at most this many lines. */
export const MAX_LISTED_LINES = 10;

/** `isTyped` says that the file has no columns but those that its punctuation gives each line. */
export function describeOddities(applied: Applied, reading: Reading, isTyped: boolean): Note | undefined {
  const { list, skipped } = applied;
  const repeats = skipped.filter(({ reason }) => reason === "duplicate");
  if (repeats.length > list.size) {
    const message = `Most entries repeat earlier ones, such as "${shortened(repeats[0].text)}" on line ${repeats[0].line}.`;
    return { message, otherwise: otherColumn(reading) };
  }
  // Stray text stands mostly at the two ends.
  const ids = Array.from({ length: Math.min(list.size, 2 * SAMPLE_SIZE) }, (_, at) =>
    at < SAMPLE_SIZE || list.size <= 2 * SAMPLE_SIZE ? at : list.size - 2 * SAMPLE_SIZE + at,
  );
  const words = ids.map((id) => list.strings.at(id).slice(0, MAX_JUDGED));
  const isSingle = (word: string): boolean => countWords(word) === 1;
  const [areSingle, hasSingles] = [most(words, isSingle), !few(words, isSingle)];
  const areDefined = applied.format === "definitions";
  // A line that lacks its separator, or the rest of a broken hint.
  const lacksHint = (word: string, at: number): boolean =>
    areDefined && hasSingles && countWords(word) >= 3 && !isTitleCase(word) && !list.entry(ids[at]).definition;
  const odd = words.filter(
    (word, at) =>
      LEFTOVER.test(word) ||
      lacksHint(word, at) ||
      (areSingle && isTooLong(word)) ||
      (hasSingles && isSentence(word) && countWords(word) > 4),
  );
  if (odd.length === 0) return undefined;
  const [first] = odd;
  const lines = [...new Set(odd.map((word) => applied.lineOf(ids[words.indexOf(word)])))].slice(0, MAX_LISTED_LINES);
  const message = `"${shortened(first)}" on line ${lines[0]} was read as one entry.`;
  const hasHint = splitPair(first) || BOUNDARIES.some(({ pattern }) => pattern.test(first));
  if (isTyped && hasHint && !areDefined) {
    return { message, otherwise: { when: "If it is a word and its hint", columns: ["word", "hint"] } };
  }
  if (odd.length === words.length || (odd.length > MAX_LISTED_LINES && 2 * odd.length > words.length)) {
    const otherwise = isTyped ? { when: "If each line is meant as it stands", asIs: true } : otherColumn(reading);
    return { message, otherwise };
  }
  const others = lines.length > 1 ? ` and ${counted(lines.length - 1, "other line")} like it` : "";
  return { message, otherwise: { when: `To leave out that line${others}`, skipLines: lines } };
}

/** Whether it is more than a phrase or a name that could stand among single words. */
function isTooLong(entry: string): boolean {
  if (countWords(entry) < 3 || isTitleCase(entry)) return false;
  const isGlued = /^[^\s-]+-\S+ /.test(entry);
  return isGlued || isSentence(entry) || countWords(entry) > (startsWithCapital(entry) ? 3 : 5);
}

/** The reading with the words taken from the next column. */
function otherColumn({ columns }: Reading): Note["otherwise"] {
  const next = (columns.indexOf("word") + 1) % Math.max(columns.length, 2);
  const roles = Array.from({ length: next + 1 }, (_, at) => (at === next ? "word" : "skip"));
  return { when: `To take the words from column ${next + 1}`, columns: roles };
}
