// The options and the loading that all commands share for users' own word lists.
import type { Command } from "commander";
import { Letters } from "../words/letters.ts";
import type { ReadOptions } from "../words/read/list.ts";
import type { Reading } from "../words/read/reading.ts";
import { WordList } from "../words/word-list.ts";
import { tell } from "./output.ts";

export interface ReadingOptions {
  readonly lang?: string;
  readonly encoding?: string;
}

/** The name of the built-in list, wherever a file name is expected. */
export const ENGLISH = "english";

export function addReadingOptions(command: Command): Command {
  return command
    .option("--lang <code>", "the language whose letter rules apply, such as fr or tr (default: en)")
    .option("--encoding <name>", "the encoding of an older file, such as windows-1252 (default: utf-8)");
}

export function addDictOption(command: Command): Command {
  return command.option(
    "--dict <file>",
    `use this word list; repeat to merge ("${ENGLISH}" is the built-in list, "-" standard input)`,
    (name: string, earlier: string[] = []) => [...earlier, name],
  );
}

export function lettersFor({ lang }: ReadingOptions): Letters {
  return new Letters(lang);
}

/** Reads a file, or for `-` standard input. The readers load only now, as most runs need none. */
export async function readNamedList(name: string, options: ReadOptions): Promise<Reading> {
  if (name !== "-") return (await import("../node/list-file.ts")).readListFile(name, options);
  const { readStreamBytes } = await import("../node/source.ts");
  const { readWordList } = await import("../words/read/list.ts");
  return readWordList(await readStreamBytes(process.stdin, "Standard input"), { ...options, name: "Standard input" });
}

/** The named lists as one. Tells the user of anything skipped that could have been meant as a word. */
export async function loadLists(names: readonly string[], { encoding, forSearch }: ReadOptions): Promise<WordList> {
  const lists: WordList[] = [];
  for (const name of new Set(names)) {
    if (name === ENGLISH) {
      lists.push((await (await import("../library/find.ts")).loadEnglish()).list);
      continue;
    }
    const { list, format, skipped, note } = await readNamedList(name, { encoding, forSearch });
    const doubtful = skipped.filter(({ reason }) => !["comment", "header", "duplicate"].includes(reason));
    const details = `"wordwright words ${name} --skipped" shows why`;
    if (note) tell(note);
    if (format === "prose") tell(`${name} was read as prose: only its lower-case words of 4 to 15 letters count.`);
    else if (doubtful.length === 1) tell(`Skipped line ${doubtful[0].line} of ${name} (${doubtful[0].reason}).`);
    else if (doubtful.length > 1) tell(`Skipped ${doubtful.length} entries of ${name}: ${details}.`);
    lists.push(list);
  }
  return WordList.merge(lists);
}
