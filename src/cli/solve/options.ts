// The options that the Wordle solver's commands share.
import { type Command, Option } from "commander";
import type { ListOptions } from "../../app/coach/solver-lists.ts";
import { memoize } from "../../base/memoize.ts";
import { workerThreads } from "../../node/solver/threads.ts";
import type { SearchOptions } from "../../solve/wordle/request.ts";
import type { WordList } from "../../words/word-list.ts";
import { collect, difficultyOf, seconds, wholeNumber } from "../command.ts";
import { addReadingOptions, lettersFor, loadLists, type ReadingOptions } from "../lists.ts";

export interface SolverFlags extends ReadingOptions {
  readonly answers?: readonly string[];
  readonly allowed?: readonly string[];
  readonly exclude?: readonly string[];
  readonly weighted?: boolean;
  readonly uniform?: boolean;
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

export function addBudgetOptions(command: Command): Command {
  return command
    .option("--prove", "search until the result is proven; Ctrl-C gives the best so far")
    .option("--time <seconds>", "search for this long at most (default: 1)", seconds);
}

export function addSolverOptions(command: Command): Command {
  addBudgetOptions(command)
    .option("--hard", "guesses keep exact letters in place and use every revealed letter")
    .option("--strict", "guesses fit every clue")
    .option(
      "--max-guesses <n>",
      "the limit for the whole game (default: 6, or five more than the boards)",
      wholeNumber(1),
    )
    .option("--length <n>", "letters in a word (default: as in the clues or lists, or 5)", wholeNumber(4, 7))
    .option("--answers <file>", "the possible answers, in place of the built-in ones; repeat to merge", collect)
    .option("--allowed <file>", "the words that may be guessed besides the answers; repeat to merge", collect)
    .option("--exclude <file>", "words that cannot be the answer, such as past ones; repeat to merge", collect)
    .option("--weighted", "count likelier answers for more, with --answers by its scores (default for built-in words)")
    .addOption(new Option("--uniform", "count all answers alike (default with --answers)").conflicts("weighted"))
    .option("--threads <n>", "threads for a long search (default: one a core, up to 8)", wholeNumber(1, 256));
  return addReadingOptions(command).option("--json", "print the result as JSON");
}

export async function resolveFlags(flags: SolverFlags): Promise<SolverOptions> {
  const { length, maxGuesses, prove, time } = flags;
  const weighted = flags.uniform ? false : flags.weighted;
  // A list may be named twice, and standard input can be read only once.
  const load = memoize((name: string) => loadLists([name], flags));
  const readEach = (names: readonly string[]): Promise<WordList[]> => Promise.all(names.map((name) => load(name)));
  const readWords = async (names?: readonly string[]): Promise<string[] | undefined> =>
    names && (await readEach(names)).reduce((words: string[], list) => words.concat(list.words()), []);
  // The lists are not merged into one, since that would put their scores on another scale.
  const answers =
    weighted && flags.answers
      ? (await readEach(flags.answers)).flatMap((list) => [...list].filter(({ offensive }) => !offensive))
      : await readWords(flags.answers);
  return {
    answers,
    allowed: await readWords(flags.allowed),
    exclude: await readWords(flags.exclude),
    weighted,
    letters: lettersFor(flags),
    length,
    difficulty: difficultyOf(flags),
    maxGuesses,
    prove,
    time,
    threads: workerThreads(flags.threads),
  };
}
