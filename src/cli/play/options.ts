// What the two games' commands share.
import type { Command } from "commander";
import { WordwrightError } from "../../base/errors.ts";
import { type Random, seededRandom } from "../../base/random.ts";
import { flagSlurs, isEnglish } from "../../library/games.ts";
import type { Entry } from "../../words/entry.ts";
import { wholeNumber } from "../command.ts";
import { addDictOption, addReadingOptions, ENGLISH, lettersFor, loadLists, type ReadingOptions } from "../lists.ts";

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

export function randomFor({ seed }: PlayOptions): Random {
  return seed === undefined ? Math.random : seededRandom(seed);
}

/** Whether to take keys as they are typed and draw a board. */
export function wantsScreen({ plain }: PlayOptions): boolean {
  return !plain && Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== "dumb";
}

/** The files that `--dict` names, and whether the game's built-in words are wanted too. */
export async function loadOwnWords(options: PlayOptions): Promise<{ entries: Entry[]; english: boolean }> {
  const { dict = [ENGLISH] } = options;
  if (dict.includes("-")) {
    throw new WordwrightError("bad-option", "A game reads its moves from standard input, so give --dict a file.");
  }
  const files = dict.filter((name) => name !== ENGLISH);
  const entries = files.length > 0 ? await flagSlurs(await loadLists(files, options), lettersFor(options)) : [];
  return { entries, english: dict.includes(ENGLISH) };
}

/** Refuses to deal English words to a player who asked for another language. */
export function checkLanguageHasWords(options: PlayOptions): void {
  if (options.dict || isEnglish(lettersFor(options))) return;
  throw new WordwrightError("bad-option", `The built-in words are English. For ${options.lang}, add --dict FILE.`);
}
