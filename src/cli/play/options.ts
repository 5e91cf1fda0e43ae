// What the games' commands share.
import type { Command } from "commander";
import type { SessionContext } from "../../app/session/series.ts";
import { type OwnWords, WordSource } from "../../app/word-source.ts";
import { WordwrightError } from "../../base/errors.ts";
import { seededRandom } from "../../base/random.ts";
import type { HistoryStore } from "../../games/history/record.ts";
import { createContext } from "../../library/context.ts";
import { languageOf } from "../../library/platform.ts";
import type { Expansion } from "../../words/read/options.ts";
import { wholeNumber } from "../command.ts";
import { addDictOption, addReadingOptions, builtInNamed, loadBans, loadLists, type ReadingOptions } from "../lists.ts";

export interface PlayOptions extends ReadingOptions {
  readonly adversary?: boolean;
  readonly dict?: readonly string[];
  readonly rounds?: number;
  readonly seed?: string;
  readonly plain?: boolean;
}

export function addPlayOptions(command: Command): Command {
  return addReadingOptions(addDictOption(command))
    .option("--rounds <n>", "stop after this many words (default: play until you quit)", wholeNumber(1))
    .option("--seed <text>", "choose the same words each time")
    .option("--plain", "play a line at a time on a terminal too, as suits a screen reader");
}

export function contextFor(history: HistoryStore, { seed }: PlayOptions): SessionContext {
  return createContext(history, { random: seed === undefined ? undefined : seededRandom(seed) });
}

/** The words that `--dict` names, unless those are just the built-in ones. */
export async function loadOwnWords(options: PlayOptions, expansion: Expansion): Promise<OwnWords | undefined> {
  const { dict = [], ban = [] } = options;
  if ([...dict, ...ban].includes("-")) {
    throw new WordwrightError("bad-option", "A game reads its moves from standard input, so its lists must be files.");
  }
  const files = dict.filter((name) => !builtInNamed(name));
  const [lang, ...others] = new Set(dict.flatMap((name) => builtInNamed(name) ?? []));
  if (others.length > 0) throw new WordwrightError("bad-option", "A game can have only one built-in list.");
  const mixedWith = lang ? languageOf({ lang }) : undefined;
  if (files.length > 0)
    return { entries: [...(await loadLists(files, { ...options, ban: undefined }, expansion))], mixedWith };
  return mixedWith && mixedWith !== languageOf(options) ? { entries: [], mixedWith } : undefined;
}

export async function loadWordSource(options: PlayOptions, expansion: Expansion): Promise<WordSource> {
  const own = await loadOwnWords(options, expansion);
  return new WordSource(languageOf(options), own, options.ban && (await loadBans(options)).words());
}
