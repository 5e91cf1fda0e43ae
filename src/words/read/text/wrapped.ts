// Definitions that a page's margin has broken, as in text pasted from a PDF. The rest of one looks like an entry, but
// it follows a line that had no room for its first word.
import { counted } from "../../../base/phrases.ts";
import { isMarginal, soundsLikeTitle } from "../names.ts";
import { MAX_LISTED_LINES } from "../oddities.ts";
import { countWords, isComment, isSentence, MARKER, startsWithCapital } from "../patterns.ts";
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
  if (!areWrapped(head, rests, own)) {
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

function pairOf(line: string): [string, string] | undefined {
  return splitPair(line.replace(MARKER, ""));
}

function opensDefinition(line: string): boolean {
  const [word, hint] = pairOf(line) ?? [];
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
    if (goesOn(above, line) && (rests.at(-1) === at - 1 || opensDefinition(above))) rests.push(at);
  }
  return rests;
}

/** A capital or a full stop between the lines also suits a new entry, or a whole sentence that is an example. */
function goesOn(above: string, line: string): boolean {
  if (UNFINISHED.test(above) || !(startsWithCapital(line) || /[.!?]$/.test(above))) return true;
  return countWords(line) >= 5 && !isSentence(line);
}

/** Whether the rests are surely no entries: one ends a broken sentence, or many are longer than the words. */
function areWrapped(lines: readonly string[], rests: readonly number[], entries: readonly string[]): boolean {
  const sizes = entries.map((line) => countWords(pairOf(line)?.[0] ?? line));
  const isLong = (at: number): boolean => {
    const size = countWords(lines[at].replace(/ ?\(.*\)/, ""));
    return size >= 3 && most(sizes, (other) => other < size);
  };
  const isBroken = (at: number): boolean => UNFINISHED.test(lines[at - 1]) || lines[at].endsWith(".");
  return rests.some(isBroken) || 3 * rests.filter(isLong).length >= entries.length;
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
