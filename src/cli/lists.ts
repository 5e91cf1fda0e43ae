// The options and the loading that all commands share for users' own word lists.
import { type Command, InvalidArgumentError } from "commander";
import type { WordwrightError } from "../base/errors.ts";
import { BUILT_IN_LANGUAGES, PACKS } from "../languages/packs.ts";
import { Letters } from "../words/letters.ts";
import type { Expansion } from "../words/read/options.ts";
import {
  areRoles,
  choiceIn,
  type Note,
  type ReadingChoice,
  type ReadResult,
  type Role,
} from "../words/read/reading.ts";
import { WordList } from "../words/word-list.ts";
import { tell } from "./output.ts";

export interface ReadingOptions extends ReadingChoice {
  readonly lang?: string;
  readonly encoding?: string;
  /** The lists of `--ban`. */
  readonly ban?: readonly string[];
}

const LANG_HELP = `the language of the words: ${BUILT_IN_LANGUAGES.join(", ")}, or with a list of yours any other (default: en)`;

/** The language whose built-in words a name such as `french` stands for, wherever a file name is expected. */
export function builtInNamed(name: string): string | undefined {
  return BUILT_IN_LANGUAGES.find((lang) => PACKS[lang].words?.folder === name);
}

export function addLanguageOptions(command: Command): Command {
  return command
    .option("--lang <code>", LANG_HELP)
    .option("--encoding <name>", "the encoding of an older file, such as windows-1252 (default: utf-8)");
}

export function addReadingOptions(command: Command): Command {
  return addLanguageOptions(command)
    .option("--columns <roles>", "what each column of a list is: word, hint, score or skip, with commas", parseRoles)
    .option("--as-is", "take each line of a list as one entry")
    .option("--prose", "read a list as running text, and take the words that suit Hangman")
    .option("--skip-lines <numbers>", "leave out these lines of a list, with commas", parseLineNumbers)
    .option("--keep-lines <numbers>", "take these lines of a list, although they look like titles", parseLineNumbers);
}

function parseLineNumbers(text: string): number[] {
  if (/^[1-9]\d{0,8}(, ?[1-9]\d{0,8})*$/.test(text)) return text.split(",").map(Number);
  throw new InvalidArgumentError("Give line numbers with commas: 1,5,9.");
}

function parseRoles(text: string): Role[] {
  const roles = text.split(",").map((role) => role.trim().toLowerCase());
  if (areRoles(roles)) return roles;
  throw new InvalidArgumentError(
    "Give word, hint, score or skip for each column, and at least one word: skip,word,hint.",
  );
}

export function addDictOption(command: Command): Command {
  const collect = (name: string, earlier: string[] = []): string[] => [...earlier, name];
  return command
    .option(
      "--dict <file>",
      'use this word list; repeat to merge ("english" or "french" is a built-in list, "-" standard input)',
      collect,
    )
    .option("--ban <file>", "leave out the entries of this list; can be repeated", collect);
}

export function lettersFor({ lang }: ReadingOptions): Letters {
  return new Letters(lang);
}

/** Reads a file, or for `-` standard input, and tells the user of any doubts. The reader loads only now. */
export async function readNamedList(
  file: string,
  options: ReadingOptions,
  expansion: Expansion = {},
): Promise<ReadResult> {
  const { readListBytes, readStreamBytes } = await import("../node/source.ts");
  const { checkHasWords, loadStages } = await import("../words/read/stages.ts");
  const input = "Standard input";
  const { bytes, ...source } =
    file === "-" ? { name: input, bytes: await readStreamBytes(process.stdin, input) } : readListBytes(file);
  const { lang, encoding } = options;
  const stages = await loadStages(bytes, { ...source, ...expansion, ...choiceIn(options), lang, encoding });
  for (const note of stages.result.notes) tell(`${source.name}: ${describeNote(note, file)}`);
  return checkHasWords(stages, source.name);
}

/** A note's message, with the options that show more or settle its doubt. */
function describeNote({ message, otherwise, isPartial }: Note, file: string): string {
  const sentences = [message];
  if (isPartial) sentences.push(`"wordwright words ${file} --skipped" lists them.`);
  if (otherwise) sentences.push(`${otherwise.when}, add ${flagOf(otherwise)}.`);
  return sentences.join(" ");
}

function flagOf({ columns, skipLines, keepLines, asIs }: ReadingChoice): string {
  // Further columns are skipped anyway. One role alone would say that lines are not to be cut.
  if (columns)
    return `--columns ${columns.slice(0, Math.max(2, columns.findLastIndex((role) => role !== "skip") + 1))}`;
  if (skipLines) return `--skip-lines ${skipLines}`;
  if (keepLines) return `--keep-lines ${keepLines}`;
  return asIs ? "--as-is" : "--prose";
}

/** The named lists as one, less any bans. `expansion` says which forms of a Hunspell dictionary the command can use. */
export async function loadLists(
  names: readonly string[],
  options: ReadingOptions,
  expansion?: Expansion,
): Promise<WordList> {
  const lists: WordList[] = [];
  for (const name of new Set(names)) {
    const lang = builtInNamed(name);
    if (lang) lists.push((await (await import("../library/find.ts")).loadLanguage(lang)).list);
    else lists.push((await readNamedList(name, options, expansion)).list);
  }
  const { lang, ban } = options;
  const merged = WordList.merge(lists, { lang });
  return ban ? merged.without(await loadBans(options), { lang }) : merged;
}

/** The entries that `--ban` names. The options that say how to read a list are meant for `--dict`, and do not apply. */
export async function loadBans({ ban = [], lang, encoding }: ReadingOptions): Promise<WordList> {
  const lists: WordList[] = [];
  for (const name of ban) {
    // A new list of bans is empty, and bans nothing.
    const list = await loadLists([name], { lang, encoding }).catch((error: WordwrightError) => {
      if (error.code !== "no-words") throw error;
      return WordList.of([]);
    });
    lists.push(list);
  }
  return WordList.merge(lists, { lang });
}
