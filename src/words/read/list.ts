import { DEFAULT_SCORE } from "../entry.ts";
import { WordwrightError } from "../errors.ts";
import { Lines } from "../lines.ts";
import { printable } from "../printable.ts";
import { WordList } from "../word-list.ts";
import { type DecodeOptions, decodeText, unifyLineEnds } from "./decode.ts";
import { isHunspell, readHunspell } from "./hunspell.ts";
import { chooseLayout, type Layout } from "./layouts.ts";
import { checkEntryCount } from "./limits.ts";
import { readProse } from "./prose.ts";
import type { Reading, Skipped, SkipReason } from "./reading.ts";
import { objectionTo, type Piece, type Row, splitRows } from "./rows.ts";
import { isHeading, isTitle, TOP_ROWS } from "./titles.ts";

export interface ReadOptions extends Omit<DecodeOptions, "lenient"> {
  /** Read running text, and take the words that suit Hangman. */
  readonly prose?: boolean;
  /** The `.aff` file that belongs to a Hunspell `.dic`. */
  readonly affixes?: string | Uint8Array;
}

/** Understands a word list in any of the forms that people save one in. Throws if it holds no word. */
export function readWordList(source: string | Uint8Array, options: ReadOptions = {}): Reading {
  const { name = "The list", prose = false } = options;
  // An affix file names the encoding of both Hunspell files.
  const declared = options.affixes && /^SET\s+(\S+)/m.exec(asText(options.affixes, { lenient: true }))?.[1];
  const decoding = { name, encoding: options.encoding ?? (declared || undefined), lenient: prose };
  const text = unifyLineEnds(asText(source, decoding));
  if (!/\S/.test(text)) throw new WordwrightError("no-words", `${name} is empty.`);
  const affixes = options.affixes && asText(options.affixes, { ...decoding, lenient: true });
  const reading = prose ? readProse(text) : (readCleanList(text, name) ?? readRows(text.normalize(), affixes, name));
  if (reading.list.size === 0) throw new WordwrightError("no-words", `${name} has no usable words.`);
  return reading;
}

function asText(source: string | Uint8Array, options: DecodeOptions): string {
  return typeof source === "string" ? source : decodeText(source, options);
}

/** Letters of the Latin, Greek and Cyrillic blocks, hyphens and apostrophes: nothing that could be a separator. */
const NOT_A_WORD = /[^a-zA-Z\n'’\-À-ÖØ-öø-ɏΆΈ-ώЀ-ҁҊ-ӿ]|\n[\n'’-]/;

/** The short cut for the usual large list, a word on every line, whose text can be used as it stands. */
function readCleanList(text: string, name: string): Reading | undefined {
  if (NOT_A_WORD.test(text) || /^([\n'’-]|[A-Z][a-z]+\n[a-z])/.test(text)) return undefined;
  const lines = new Lines(text);
  checkEntryCount(lines.size, name);
  const skipped: Skipped[] = [];
  return { format: "plain", list: withoutRepeats(lines, {}, (id) => id + 1, skipped), skipped };
}

function readRows(text: string, affixes: string | undefined, name: string): Reading {
  checkEntryCount(new Lines(text).size, name);
  if (/^[SP]FX\s+\S+\s+[YN]\s+\d+/m.test(text)) {
    throw new WordwrightError("no-words", `${name} holds Hunspell's affix rules. Use the .dic file beside it.`);
  }
  const skipped: Skipped[] = [];
  const rows = splitRows(text, skipped);
  let reading: Reading;
  if (isHunspell(rows, Boolean(affixes))) reading = readHunspell(rows, affixes, name);
  else {
    const layout = chooseLayout(rows);
    if (!layout) return readProse(text);
    reading = collect(rows, layout, name);
  }
  const all = [...skipped, ...reading.skipped].map((skip) => ({ ...skip, text: printable(skip.text) }));
  return { ...reading, skipped: all.sort((a, b) => a.line - b.line) };
}

function collect(rows: readonly Row[], layout: Layout, name: string): Reading {
  const [words, scores, lines]: [string[], (number | undefined)[], number[]] = [[], [], []];
  const definitions = new Map<number, string>();
  const skipped: Skipped[] = [];
  const titles = countTitles([...layout.read(rows.slice(0, 10 * TOP_ROWS))]);
  let place = 0;
  for (const piece of layout.read(rows)) {
    const word = tidy(piece.word);
    const reason = objection(piece, word, place++ < titles);
    if (reason) {
      skipped.push({ text: layout.format === "separated" ? word : piece.row.text, line: piece.row.line, reason });
      continue;
    }
    if (piece.definition) definitions.set(words.length, printable(tidy(piece.definition)));
    scores.push(piece.score);
    lines.push(piece.row.line);
    checkEntryCount(words.push(word), name);
  }
  const details = { scores: fillScores(scores, layout), definitions };
  return { format: layout.format, list: withoutRepeats(Lines.of(words), details, (id) => lines[id], skipped), skipped };
}

function countTitles(pieces: readonly Piece[]): number {
  const opening = pieces.slice(0, TOP_ROWS);
  const first = opening.findIndex((piece, at) => !objectionTo(piece.word) && !isTitle(piece, pieces.slice(at + 1, 50)));
  return first < 0 ? opening.length : first;
}

function objection(piece: Piece, word: string, amongTitles: boolean): SkipReason | undefined {
  if (piece.header) return "header";
  return objectionTo(word) ?? (amongTitles || (!piece.definition && isHeading(word)) ? "title" : undefined);
}

/** Single spaces, and no quotes around the whole. */
function tidy(text: string): string {
  return /[\s"“]/.test(text)
    ? text
        .trim()
        .replace(/\s+/g, " ")
        .replace(/^["“]([^"”]*)["”]$/, "$1")
        .trim()
    : text;
}

/** A row without a number gets the usual crossword score, or among frequencies the lowest. */
function fillScores(scores: readonly (number | undefined)[], { format }: Layout): number[] | undefined {
  if (format !== "scored" && format !== "frequency") return undefined;
  return scores.map((score) => score ?? (format === "scored" ? DEFAULT_SCORE : 0));
}

/** Entries that differ only in case count once. */
function withoutRepeats(
  words: Lines,
  details: WordList["details"],
  lineOf: (id: number) => number,
  skipped: Skipped[],
): WordList {
  const lowerCase = words.text.toLowerCase();
  const repeats = (lowerCase === words.text ? words : new Lines(lowerCase)).repeats();
  for (const id of repeats.keys()) skipped.push({ text: words.at(id), line: lineOf(id), reason: "duplicate" });
  return new WordList(words, details).fuse(repeats);
}
