import { graphemes } from "../../base/graphemes.ts";
import { printable } from "../../base/printable.ts";
import { type Listed, WordList } from "../word-list.ts";
import { unifyLineEnds } from "./decode.ts";
import type { ReadResult, Skipped, SkipReason } from "./reading.ts";

export const MIN_WORD_LENGTH = 4;
export const MAX_WORD_LENGTH = 15;

/** White space and punctuation. A lone hyphen is no delimiter, and nor is an apostrophe inside a word. */
export const WORD_DELIMITER = /(?:-{2,}|(?![-‐‑]|(?<=[\p{L}\p{M}\p{N}\ufffd])['’][\p{L}\ufffd])[\s\p{P}<>|=+~`^$])/u;

/** Letters that are not capitals, so that scripts without case count too. */
export const WORD_MATCH_PATTERN = /^(?:[\p{Ll}\p{Lo}]\p{M}*)+$/u;

/** Longer sentences are cut to this many characters on each side of the word. */
const CONTEXT = 120;

function objection(word: string): SkipReason | undefined {
  if (word.includes("\ufffd")) return "undecodable";
  // No word within the limit has this many code units, and the pattern needs stack for each.
  if (word.length > 16 * MAX_WORD_LENGTH) return "too long";
  if (!WORD_MATCH_PATTERN.test(word)) return /^[\p{L}\p{M}]+$/u.test(word) ? "capitalised" : "not only letters";
  const { length } = graphemes(word);
  if (length < MIN_WORD_LENGTH) return "too short";
  return length > MAX_WORD_LENGTH ? "too long" : undefined;
}

/** Whether the word as given is within the lengths and all lower-case letters. A capital marks a proper noun. */
export function isLegalWord(word: string): boolean {
  return objection(word) === undefined;
}

/** The distinct legal words of running text. An entry's definition is the sentence that it first stood in. */
export function readProse(source: string): Pick<ReadResult, "list" | "skipped"> {
  // Soft hyphens only say where a line may break.
  const text = unifyLineEnds(source)
    .replace(/[\u00ad\ufeff]/g, "")
    .normalize();
  const seen = new Set([""]);
  const entries: Listed[] = [];
  const skipped: Skipped[] = [];
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = text.indexOf("\n", start);
    for (const word of text.slice(start, end).split(WORD_DELIMITER)) {
      start = text.indexOf(word, start) + word.length;
      if (seen.has(word)) continue;
      seen.add(word);
      const reason = objection(word);
      if (reason) skipped.push({ text: printable(word), line, reason });
      else entries.push({ word, definition: sentenceAround(text, start - word.length, start) });
    }
    start = end + 1;
  }
  return { list: WordList.of(entries), skipped };
}

const SENTENCE_BREAK = /(?<=(?<!\b(?:Mr|Mrs|Ms|Dr|St))[.!?…]["”’»)]?)\s(?!\s*\p{Ll})|\n[ \t]*\n/u;

/** The sentence that holds `text[start..end]`. In a bare list there is none: the neighbouring words are not a hint. */
function sentenceAround(text: string, start: number, end: number): string | undefined {
  const before = text.slice(Math.max(0, start - CONTEXT), start + 1).split(SENTENCE_BREAK);
  const after = text.slice(start + 1, end + CONTEXT).split(SENTENCE_BREAK);
  const opening = before.length > 1 || start <= CONTEXT ? before[before.length - 1] : before[0].replace(/^\S*\s/, "…");
  const closing = after.length > 1 || end + CONTEXT >= text.length ? after[0] : after[0].replace(/\s\S*$/, "…");
  const sentence = (opening + closing).trim();
  return /[\p{L}\p{M}][ \u00a0]\p{L}/u.test(sentence) ? printable(sentence.replace(/\s+/g, " ")) : undefined;
}
