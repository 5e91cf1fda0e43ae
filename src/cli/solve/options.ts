// The options that the Wordle solver's commands share.
import { type Command, InvalidArgumentError } from "commander";
import type { ListOptions } from "../../app/coach/solver-lists.ts";
import { Difficulty } from "../../games/wordle/difficulty.ts";
import { workerThreads } from "../../node/solver/threads.ts";
import type { SearchOptions } from "../../solve/wordle/request.ts";
import { wholeNumber } from "../command.ts";
import { addReadingOptions, lettersFor, loadLists, type ReadingOptions } from "../lists.ts";

export interface SolverFlags extends ReadingOptions {
  readonly answers?: readonly string[];
  readonly allowed?: readonly string[];
  readonly length?: number;
  readonly hard?: boolean;
  readonly strict?: boolean;
  readonly maxGuesses?: number;
  readonly threads?: number;
  readonly prove?: boolean;
  readonly time?: number;
  readonly json?: boolean;
}

export type SolverOptions = ListOptions & SearchOptions;

function seconds(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Give a number of seconds above 0.");
}

const collect = (name: string, earlier: string[] = []): string[] => [...earlier, name];

export function addBudgetOptions(command: Command): Command {
  return command
    .option("--prove", "search until the result is proven; Ctrl-C gives the best so far")
    .option("--time <seconds>", "search for this long at most (default: 1)", seconds);
}

export function addSolverOptions(command: Command): Command {
  addBudgetOptions(command)
    .option("--hard", "guesses keep exact letters in place and use every revealed letter")
    .option("--strict", "guesses fit every clue")
    .option("--max-guesses <n>", "the limit for the whole game (default: 6)", wholeNumber(1))
    .option("--length <n>", "letters in a word (default: as in the clues or lists, or 5)", wholeNumber(4, 7))
    .option("--answers <file>", "the possible answers, in place of the built-in ones; repeat to merge", collect)
    .option("--allowed <file>", "the words that may be guessed besides the answers; repeat to merge", collect)
    .option("--threads <n>", "threads for a long search (default: one a core, up to 8)", wholeNumber(1, 256));
  return addReadingOptions(command).option("--json", "print the result as JSON");
}

export async function resolveFlags(flags: SolverFlags): Promise<SolverOptions> {
  const { length, maxGuesses, prove, time, hard, strict } = flags;
  const read = async (names?: readonly string[]): Promise<string[] | undefined> =>
    names && (await loadLists(names, flags)).words();
  const letters = lettersFor(flags);
  const answers = await read(flags.answers);
  const allowed = `${flags.allowed}` === `${flags.answers}` ? answers : await read(flags.allowed);
  const difficulty = strict ? Difficulty.Strict : hard ? Difficulty.Hard : Difficulty.Normal;
  return {
    answers,
    allowed,
    letters,
    length,
    difficulty,
    maxGuesses,
    prove,
    time,
    threads: workerThreads(flags.threads),
  };
}
