// The puzzles of a class set, made in a worker. A set and a seed decide the puzzle, so a link need carry no more.
import { crosswordIn, wordSearchIn, worksheetIn } from "../../app/puzzles.ts";
import { seededRandom } from "../../base/random.ts";
import { languageOf } from "../../library/platform.ts";
import { type ClassroomSet, parseSetCode } from "../../make/class-set.ts";
import type { SearchLevel } from "../../make/puzzle/compass.ts";
import type { CrissCross } from "../../make/puzzle/criss-cross.ts";
import type { WordSearch } from "../../make/puzzle/word-search.ts";
import type { Question } from "../../make/worksheet.ts";
import type { PuzzleKind } from "./kinds.ts";

export interface PuzzleRequest {
  readonly kind: PuzzleKind;
  /** A set, or its code. */
  readonly set: ClassroomSet | string;
  readonly seed: string;
  readonly level: SearchLevel;
}

export type SetPuzzle = { readonly title: string } & (
  | ({ readonly kind: "crossword" } & CrissCross)
  | ({ readonly kind: "wordsearch" } & WordSearch)
  | { readonly kind: "worksheet"; readonly questions: Question[]; readonly lang: string }
);

export async function makePuzzle({ kind, set: given, seed, level }: PuzzleRequest): Promise<SetPuzzle> {
  const set = typeof given === "string" ? await parseSetCode(given) : given;
  const { title, lang, words } = set;
  const language = languageOf({ lang });
  const random = seededRandom(seed);
  if (kind === "wordsearch") return { kind, title, ...(await wordSearchIn(language, words, { random, level })) };
  if (kind === "worksheet") return { kind, title, lang, questions: await worksheetIn(language, words, random) };
  return { kind, title, ...(await crosswordIn(language, words, { random })) };
}
