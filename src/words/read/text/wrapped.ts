// Definitions that a page's margin has broken, as in text pasted from a PDF. The rest of one looks like an entry, but
// it follows a line that had no room for its first word.
import { counted } from "../../../base/phrases.ts";
import { isMarginal, soundsLikeTitle } from "../names.ts";
import { MAX_LISTED_LINES } from "../oddities.ts";
import { countWords, isComment, MARKER, startsWithCapital } from "../patterns.ts";
import type { Note, ReadingChoice } from "../reading.ts";
import { most, nearlyAll } from "../shares.ts";
import { shortened } from "../tidy.ts";
import { splitList, splitPair } from "./typed.ts";

/** The layout is judged by this many characters at the start, so that other lists need not be cut into lines. */
const HEAD_SIZE = 4096;
/** The widths that a column of text can have. */
const [MIN_WIDTH, MAX_WIDTH] = [30, 200];
/** Letters differ in width, so a full line can be shorter than the longest. */
const FULL = 0.8;
/** No definition ends like this. */
const UNFINISHED =
  /(?:[,;]|\S-| (?:an?|the|and|or|of|that|which|its|is|are|le|la|les|une?|de|et|el|y|que|der|die|das|und|oder))$/;

/** The text with each broken definition on one line. Blank lines take the place of the rest, so line numbers hold. */
export function unwrap(
  text: string,
  { keepLines = [], skipLines = [] }: ReadingChoice,
): { text: string; doubt?: Note } {
  const start = text.slice(0, text.lastIndexOf("\n", HEAD_SIZE) + 1);
  if (!/[:=–—-] |—/.test(start)) return { text };
  const head = linesOf(start);
  const width = Math.max(...head.map(({ length }) => length));
  if (width < MIN_WIDTH || width > MAX_WIDTH) return { text };
  const rests = findRests(head, width);
  const own = head.filter((line, at) => line !== "" && !rests.includes(at) && !standsApart(line));
  if (rests.length === 0 || !most(own, opensDefinition) || own.length < 2) return { text };
  const isOpen = (at: number): boolean => !keepLines.includes(at + 1) && !skipLines.includes(at + 1);
  if (!areWrapped(head, rests, own.length)) {
    // Where other words lack a hint too, so may these.
    const doubtful = nearlyAll(own, opensDefinition) ? rests.filter(isOpen) : [];
    return { text, doubt: doubtful.length > 0 ? describeKept(head, doubtful) : undefined };
  }
  const lines = linesOf(text);
  const joined = findRests(lines, width, isOpen);
  if (joined.length === 0) return { text };
  const doubt = describeJoined(lines, joined);
  const result = text.split("\n");
  for (const at of joined.toReversed()) {
    result[at - 1] = result[at - 1].trimEnd() + (/\S-$/.test(lines[at - 1]) ? "" : " ") + result[at].trim();
    result[at] = "";
  }
  return { text: result.join("\n"), doubt };
}

function linesOf(text: string): string[] {
  return text.split("\n").map((line) => line.trim());
}

function opensDefinition(line: string): boolean {
  const [word, hint] = splitPair(line.replace(MARKER, "")) ?? [];
  if (word === undefined || hint === undefined || line.includes("\t")) return false;
  return countWords(word) <= 4 && (splitList(hint, {}) ?? []).length < 3;
}

function standsApart(line: string): boolean {
  return isComment(line) || isMarginal(line) || soundsLikeTitle(line);
}

/** The places of the lines that could go on with the definition above. */
function findRests(lines: readonly string[], width: number, isOpen = (_: number): boolean => true): number[] {
  const rests: number[] = [];
  for (let at = 1; at < lines.length; at++) {
    const [above, line] = [lines[at - 1], lines[at]];
    const isFull = above.length + 1 + line.split(" ", 1)[0].length > FULL * width;
    if (line === "" || !isFull || !isOpen(at) || MARKER.test(line) || standsApart(line) || splitPair(line)) continue;
    // After a full stop, only another sentence goes on. A capital needs some sign that it starts no entry.
    const isLong = countWords(line) >= 5;
    const goesOn = /[.!?]$/.test(above) ? isLong : !startsWithCapital(line) || isLong || isBroken(above, line);
    if (goesOn && (rests.at(-1) === at - 1 || opensDefinition(above))) rests.push(at);
  }
  return rests;
}

/** Whether the first line stops in mid-sentence, or the second ends one. */
function isBroken(above: string, line: string): boolean {
  return UNFINISHED.test(above) || (line.endsWith(".") && !/[.!?]$/.test(above));
}

/** Whether the lines are surely no entries: one ends a broken sentence, or many are too long for a word. */
function areWrapped(lines: readonly string[], rests: readonly number[], entryCount: number): boolean {
  const isLong = (at: number): boolean => countWords(lines[at].replace(/ ?\(.*\)/, "")) >= 3;
  const long = rests.filter(isLong).length;
  return rests.some((at) => isBroken(lines[at - 1], lines[at])) || 3 * long >= entryCount;
}

function describeJoined(lines: readonly string[], places: readonly number[]): Note {
  const more = places.length > 1 ? `, like ${counted(places.length - 1, "other line")}` : "";
  const when = places.length > 1 ? "If they are entries" : "If it is an entry";
  const message = `${quote(lines, places[0])} was read as the rest of the hint above it${more}.`;
  return { message, otherwise: { when, keepLines: numbersOf(places) } };
}

function describeKept(lines: readonly string[], places: readonly number[]): Note {
  const when = places.length > 1 ? "If it and the lines like it are not entries" : "If it is not one";
  const message = `${quote(lines, places[0])} was read as an entry with no hint.`;
  return { message, otherwise: { when, skipLines: numbersOf(places) } };
}

function quote(lines: readonly string[], at: number): string {
  return `"${shortened(lines[at])}" on line ${at + 1}`;
}

function numbersOf(places: readonly number[]): number[] {
  return places.slice(0, MAX_LISTED_LINES).map((at) => at + 1);
}
