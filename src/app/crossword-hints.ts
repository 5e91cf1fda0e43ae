// Solves a crossword with a language's dictionary, as both faces ask for it.
import { WordwrightError } from "../base/errors.ts";
import type { Lexicon } from "../find/lexicon.ts";
import type { Meaning } from "../find/meaning/ratings.ts";
import type { Language } from "../languages/language.ts";
import type { Crossword } from "../make/grid/crossword.ts";
import { checkHasSlots } from "../make/grid/grid.ts";
import { Budget, type Clock } from "../solve/budget.ts";
import type { CrosswordHints } from "../solve/crossword/hints/report.ts";
import { CrosswordSolver } from "../solve/crossword/hints/solve.ts";
import { openDictionary } from "./meanings.ts";

export interface HintOptions {
  /** The most seconds to spend once the words are loaded. By default, every clue is read. */
  readonly time?: number;
  /** Ends the work early. The call then goes by the clues that it has read. */
  readonly signal?: AbortSignal;
  /** Called about ten times a second with the part that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

/** The likely entries, going by the clues and the entered letters. The solution is never looked at. */
export async function hintCrossword(
  { grid, clues }: Pick<Crossword, "grid" | "clues">,
  { lexicon, language, clock }: { lexicon: Lexicon; language: Language; clock: Clock },
  { time = Infinity, signal, onProgress }: HintOptions,
): Promise<CrosswordHints> {
  checkHasSlots(grid);
  const meaningOf = Object.keys(clues).length > 0 ? await clueReader(language) : undefined;
  const budget = Budget.from(clock, { time, signal });
  const solver = new CrosswordSolver(lexicon, { grid, clues });
  budget.onPause = () => onProgress?.(solver.done);
  return solver.solve((clue) => {
    try {
      return meaningOf?.(clue);
    } catch (error) {
      // A clue such as "?!" or a very long one gives no evidence, but its slot can still be solved from the crossings.
      if (error instanceof WordwrightError) return undefined;
      throw error;
    }
  }, budget);
}

/** Without a dictionary, a clue can only be compared with the definitions in the user's own list. */
async function clueReader(language: Language): Promise<(clue: string) => Meaning> {
  if (language.pack.words?.hasDictionary) {
    const dictionary = await openDictionary(language);
    return (clue) => dictionary.meaning(clue);
  }
  const { OwnDefinitions } = await import("../find/meaning/own-definitions.ts");
  return (clue) => new OwnDefinitions(clue);
}
