import { WordwrightError } from "../../base/errors.ts";
import { checkOptions, checkValue, flag, type OptionSchemas, rule, text } from "../../base/options.ts";
import { printable } from "../../base/printable.ts";
import { LANGUAGE_OPTIONS } from "../language-options.ts";
import { type LanguageOptions, lettersOf } from "../letters.ts";
import { Lines } from "../lines.ts";
import { collect, HEAD_LINES } from "./collect.ts";
import { type DecodeOptions, decodeText, unifyLineEnds } from "./decode.ts";
import { isAffixFile, isHunspell, readHunspell } from "./hunspell.ts";
import { chooseLayout } from "./layouts.ts";
import { checkEntryCount } from "./limits.ts";
import { readProse } from "./prose.ts";
import type { Reading } from "./reading.ts";
import { range, splitRows } from "./rows.ts";

export interface ReadOptions extends Omit<DecodeOptions, "lenient">, LanguageOptions {
  /** Read running text, and take the words that suit Hangman. */
  readonly prose?: boolean;
  /** The `.aff` file that belongs to a Hunspell `.dic`. */
  readonly affixes?: string | Uint8Array;
  /** @internal The list is for one search, which drops repeats from its few matches faster than from all the words. */
  readonly forSearch?: boolean;
}

const contents = rule("a string or a Uint8Array", (value) => typeof value === "string" || value instanceof Uint8Array);

export const READ_OPTIONS: OptionSchemas<ReadOptions> = {
  ...LANGUAGE_OPTIONS,
  name: text,
  encoding: text,
  prose: flag,
  affixes: contents,
  forSearch: flag,
};

/** Understands a word list in any of the forms that people save one in. Throws if it holds no word. */
export function readWordList(source: string | Uint8Array, options: ReadOptions = {}): Reading {
  checkValue("The list given to readWordList", source, contents);
  lettersOf(checkOptions("readWordList", options, READ_OPTIONS));
  const { name = "The list", prose = false, forSearch = false } = options;
  // An affix file names the encoding of both Hunspell files.
  const declared = options.affixes && /^SET\s+(\S+)/m.exec(asText(options.affixes, { lenient: true }))?.[1];
  const decoding = { name, encoding: options.encoding ?? (declared || undefined), lenient: prose };
  const text = unifyLineEnds(asText(source, decoding));
  if (!/\S/.test(text)) throw new WordwrightError("no-words", `${name} is empty.`);
  const affixes = options.affixes && asText(options.affixes, { ...decoding, lenient: true });
  const reading = prose ? readProse(text) : readLines(text, affixes, name, forSearch);
  if (reading.list.size === 0) throw new WordwrightError("no-words", `${name} has no usable words.`);
  return reading;
}

function asText(source: string | Uint8Array, options: DecodeOptions): string {
  return typeof source === "string" ? source : decodeText(source, options);
}

/** The layout is judged on the head of the file and this many lines from all over the rest. */
const SAMPLE_LINES = 200;

function readLines(text: string, affixes: string | undefined, name: string, forSearch: boolean): Reading {
  const source = new Lines(/[\u0300-\uffff]/.test(text) ? text.normalize() : text);
  checkEntryCount(source.size, name);
  const head = range(0, Math.min(HEAD_LINES, source.size));
  const sample = splitRows(source, [...head, ...range(HEAD_LINES, source.size, Math.ceil(source.size / SAMPLE_LINES))]);
  if (isAffixFile(sample)) {
    throw new WordwrightError("no-words", `${name} holds Hunspell's affix rules. Use the .dic file beside it.`);
  }
  if (isHunspell(sample, Boolean(affixes))) return forShow(readHunspell(source, affixes, name));
  const layout = chooseLayout(sample);
  return layout ? forShow(collect(source, layout, sample, name, forSearch)) : readProse(text);
}

/** The reading with what it skipped in the file's order, and safe to print. */
function forShow(reading: Reading): Reading {
  const skipped = reading.skipped.map((skip) => ({ ...skip, text: printable(skip.text) }));
  return { ...reading, skipped: skipped.sort((a, b) => a.line - b.line) };
}
