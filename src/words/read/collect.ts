// Gathers a file's entries once its layout is known. In a large list nearly every line is a plain word, with or
// without a score, and needs no thought. Runs of such lines are taken whole, and only the others are read as rows.

import { printable } from "../../base/printable.ts";
import { DEFAULT_SCORE } from "../entry.ts";
import { Lines } from "../lines.ts";
import { WordList } from "../word-list.ts";
import { checkEntryCount } from "./limits.ts";
import type { Reading, Skipped, SkipReason } from "./reading.ts";
import { type Layout, objectionTo, type Piece, type Row, range, share, splitRows } from "./rows.ts";
import { countTitles, isHeading } from "./titles.ts";

/** These lines at the top, where titles and headers stand, are always read as rows. */
export const HEAD_LINES = 100;

/** Latin, Greek and Cyrillic letters. Unicode's own classes take longer to compile than a large list does to read. */
const LETTER = "a-zA-ZÀ-ÖØ-öø-ɏΆΈ-ώЀ-ҁҊ-ӿ";
const USUAL_WORD = `[${LETTER}][${LETTER}'’-]*(?: [${LETTER}'’-]+){0,9}`;

export function collect(
  source: Lines,
  layout: Layout,
  sample: readonly Row[],
  name: string,
  forSearch: boolean,
): Reading {
  const pieces = [...layout.read(sample)];
  const entries = new Entries(source, layout, countTitles(pieces));
  let rowsFrom = 0;
  for (const [from, to] of usualRuns(source, layout)) {
    entries.addRows(rowsFrom, from);
    entries.addUsualLines(from, to);
    rowsFrom = to;
  }
  entries.addRows(rowsFrom, source.size);
  checkEntryCount(entries.size, name);
  const reading = entries.finish(forSearch);
  // Beside a word, `friend` may be its translation or the next word of the list.
  const definitions = layout.format === "definitions" ? pieces.flatMap(({ definition }) => definition || []) : [];
  if (share(definitions, (text) => /^[^\s,]+(, ?[^\s,]+)*$/.test(text)) <= 0.5) return reading;
  const advice = "If those are words too, put each on a line of its own.";
  return { ...reading, note: `In ${name}, what follows each word was read as its definition. ${advice}` };
}

/** The runs of usual lines below the head, each from its first line up to the line after its last. */
function* usualRuns(source: Lines, { usualSeparator: separator }: Layout): Generator<[from: number, to: number]> {
  if (separator === undefined || source.size <= HEAD_LINES) return;
  if (separator === "" && source.isPlain && !source.text.includes("\n\n")) {
    yield [HEAD_LINES, source.size];
    return;
  }
  // The text's last line feed is always a match.
  const beforeUnusual = new RegExp(`\\n(?!${USUAL_WORD}${separator && `[${separator}]\\d{1,15}`}\\n)`, "g");
  for (let from = HEAD_LINES; from < source.size; ) {
    beforeUnusual.lastIndex = source.starts[from] - 1;
    beforeUnusual.test(source.text);
    const to = source.indexAt(beforeUnusual.lastIndex);
    if (to > from) yield [from, to];
    from = to + 1;
  }
}

class Entries {
  size = 0;
  readonly #texts: string[] = [];
  readonly #scores: number[] | undefined;
  readonly #definitions = new Map<number, string>();
  /** For the entries that start a run of lines, by id: their line. */
  readonly #lines = new Map<number, number>();
  readonly #skipped: Skipped[] = [];

  constructor(
    readonly source: Lines,
    readonly layout: Layout,
    private titlesLeft: number,
  ) {
    this.#scores = layout.format === "scored" || layout.format === "frequency" ? [] : undefined;
  }

  addUsualLines(from: number, to: number): void {
    const text = this.source.text.slice(this.source.starts[from], this.source.starts[to]);
    this.#texts.push(this.#scores ? text.replace(/.\d+\n/g, "\n") : text);
    if (this.#scores) for (const digits of text.match(/\d+/g) ?? []) this.#scores.push(Number(digits));
    this.#lines.set(this.size, from + 1);
    this.size += to - from;
  }

  addRows(from: number, to: number): void {
    const { format } = this.layout;
    for (const piece of this.layout.read(splitRows(this.source, range(from, to), this.#skipped))) {
      // Teachers star the hard words.
      const word = tidy(piece.word.replace(/\*{1,3}$/, ""));
      const { text, line } = piece.row;
      const reason = objection(piece, word, this.titlesLeft-- > 0);
      if (reason) {
        this.#skipped.push({ text: format === "separated" ? word : text, line, reason });
        continue;
      }
      if (piece.definition) this.#definitions.set(this.size, printable(tidy(piece.definition)));
      // A row without a number gets the usual crossword score, or among frequencies the lowest.
      this.#scores?.push(piece.score ?? (format === "scored" ? DEFAULT_SCORE : 0));
      this.#texts.push(word, "\n");
      this.#lines.set(this.size++, line);
    }
  }

  /** Entries that differ only in case count once. */
  finish(forSearch: boolean): Reading {
    const text = this.#texts.join("");
    const words = text === this.source.text ? this.source : new Lines(text);
    if (forSearch && this.layout.format === "plain" && words.isPlain && this.#definitions.size === 0) {
      return { format: "plain", list: new WordList(words, { mayRepeat: true }), skipped: this.#skipped };
    }
    const repeats = words.inLowerCase().repeats();
    for (let id = 0, line = 0; repeats.size > 0 && id < this.size; id++) {
      line = this.#lines.get(id) ?? line + 1;
      if (repeats.has(id)) this.#skipped.push({ text: words.at(id), line, reason: "duplicate" });
    }
    const list = new WordList(words, { scores: this.#scores, definitions: this.#definitions }).fuse(repeats);
    return { format: this.layout.format, list, skipped: this.#skipped };
  }
}

function objection(piece: Piece, word: string, amongTitles: boolean): SkipReason | undefined {
  if (piece.header) return "header";
  return objectionTo(word) ?? (amongTitles || (!piece.definition && isHeading(word)) ? "title" : undefined);
}

/** Single spaces, and no quotes around the whole. */
function tidy(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^["“]([^"”]*)["”]$/, "$1")
    .trim();
}
