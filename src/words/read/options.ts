import * as v from "valibot";
import { flag, type OptionSchemas, rule, text, wholeNumber } from "../../base/options.ts";
import { LANGUAGE_OPTIONS } from "../language-options.ts";
import type { LanguageOptions } from "../letters.ts";
import { areRoles, type Correction, type ReadingChoice } from "./reading.ts";

/** Which forms of a Hunspell dictionary are needed. Some have millions. Other lists are not affected. */
export interface Expansion {
  /** Forms with more letters than this may be left out. */
  readonly maxLength?: number;
  /** One form of each stem is enough. */
  readonly stemsOnly?: boolean;
}

export interface ReadOptions extends ReadingChoice, Expansion, LanguageOptions {
  /** What messages call the file. */
  readonly name?: string;
  /** A label such as `windows-1252`. The default is UTF-8, and a byte order mark overrides both. */
  readonly encoding?: string;
  /** The `.aff` file that belongs to a Hunspell `.dic`. */
  readonly affixes?: string | Uint8Array;
  readonly corrections?: readonly Correction[];
}

export const contents = rule(
  "a string or a Uint8Array",
  (value) => typeof value === "string" || value instanceof Uint8Array,
);

const correction = v.object({
  line: v.number(),
  text: v.string(),
  keep: v.optional(v.boolean()),
  word: v.optional(v.string()),
});

const lines = rule("an array of line numbers", (value) =>
  v.is(v.array(v.pipe(v.number(), v.safeInteger(), v.minValue(1))), value),
);

export const READ_OPTIONS: OptionSchemas<ReadOptions> = {
  ...LANGUAGE_OPTIONS,
  name: text,
  encoding: text,
  affixes: contents,
  columns: rule('an array of "word", "hint", "score" and "skip", with at least one "word"', areRoles),
  asIs: flag,
  prose: flag,
  skipLines: lines,
  keepLines: lines,
  corrections: rule("an array of objects with a line and a text", (value) => v.is(v.array(correction), value)),
  maxLength: wholeNumber(1),
  stemsOnly: flag,
};
