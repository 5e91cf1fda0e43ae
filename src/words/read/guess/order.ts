// Whether pairs have the word first, as most do, or its clue: `Largest planet - Jupiter`.
import { ARTICLE, countWords, isCapitalised, startsWithCapital } from "../patterns.ts";
import type { Note, Role } from "../reading.ts";
import { most, nearlyAll } from "../shares.ts";
import { tidyWord } from "../tidy.ts";

type Pair = readonly [first: string, second?: string];

const WORD_FIRST = ["word", "hint"] as const;
const HINT_FIRST = ["hint", "word"] as const;

/** A format such as Anki's says which side is the word, so slight signs count only if the list `isTyped`. */
export function findOrder(
  rows: readonly (readonly string[])[],
  isTyped: boolean,
): { roles: readonly Role[]; doubts: Note[] } {
  const pairs = rows.map(([first = "", second]): Pair => [tidyWord(first, true).word, second]);
  if (most(pairs, hasLongClue) || (isTyped && nearlyAll(pairs, hasShortClue))) {
    const otherwise = { when: "If they start with the word", columns: WORD_FIRST };
    return { roles: HINT_FIRST, doubts: [{ message: "The lines were read as a hint and then its word.", otherwise }] };
  }
  if (!isTyped || !most(pairs, startsLonger)) return { roles: WORD_FIRST, doubts: [] };
  const otherwise = { when: "If they end with the word", columns: HINT_FIRST };
  return { roles: WORD_FIRST, doubts: [{ message: "The lines were read as a word and then its hint.", otherwise }] };
}

/** `a small pet - cat` and `Small pet: CAT`. */
function hasLongClue([clue, answer]: Pair): boolean {
  if (answer === undefined || countWords(answer) > 1) return false;
  const isInCapitals = startsWithCapital(answer) && !isCapitalised(answer);
  return countWords(clue) >= (isInCapitals ? 2 : ARTICLE.test(clue) ? 3 : 4);
}

/** `Baby dog - puppy`, but not a name or a noun with its article. */
function hasShortClue([clue, answer]: Pair): boolean {
  if (answer === undefined || countWords(answer) > 1 || !isCapitalised(clue)) return false;
  const isName = clue.split(" ").every(startsWithCapital);
  return countWords(clue.replace(ARTICLE, "x")) > 1 && !isName;
}

/** An article does not count, or every list such as `la maison - house` would be in doubt. */
function startsLonger([first, second]: Pair): boolean {
  return second !== undefined && countWords(first.replace(ARTICLE, "x")) > countWords(second);
}
