import { WordwrightError } from "../base/errors.ts";
import { readLines, shared } from "./data.ts";

/** The built-in words of one length, in lower case a to z. */
export interface WordleWords {
  /** Words that an ordinary adult knows: what the game chooses from. */
  readonly answers: readonly string[];
  /** Further words that a game elsewhere might choose. The solver's pool is these and the answers. */
  readonly plausible: readonly string[];
  /** Every accepted guess, the other two lists included. Some are on the block list: never suggest those. */
  readonly guesses: readonly string[];
}

export function checkWordleLength(length: number): 4 | 5 | 6 | 7 {
  if (length === 4 || length === 5 || length === 6 || length === 7) return length;
  throw new WordwrightError("bad-option", `Wordle words have 4 to 7 letters, not ${length}.`);
}

export const loadWordleWords: (length: number) => Promise<WordleWords> = shared(async (wanted) => {
  const length = checkWordleLength(wanted);
  const [answers, plausible, guesses] = await Promise.all([
    readLines(`answers-${length}`),
    readLines(`plausible-${length}`),
    readLines(`guesses-${length}`),
  ]);
  return { answers, plausible, guesses };
});

/** Words that are never an answer, a hint or a suggestion, in lower case. */
export const loadBlockList: () => Promise<ReadonlySet<string>> = shared(
  async () => new Set(await readLines("blocked")),
);
