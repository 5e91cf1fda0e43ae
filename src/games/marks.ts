/** What a guess learns about one of its letters. The values are the symbols that text output shows. */
export const Mark = {
  Exact: "!",
  Misplaced: "?",
  Absent: "X",
} as const;
export type Mark = (typeof Mark)[keyof typeof Mark];

/** The marks in the order of how much they tell. */
export const MARK_RANKS: Readonly<Record<Mark, number>> = { [Mark.Absent]: 0, [Mark.Misplaced]: 1, [Mark.Exact]: 2 };

/** What each mark means, for a legend or a tile's label. */
export const MARK_NAMES: Readonly<Record<Mark, string>> = {
  [Mark.Exact]: "in place",
  [Mark.Misplaced]: "elsewhere",
  [Mark.Absent]: "absent",
};

/**
 * The marking rule: exact letters first, then, left to right, a letter is misplaced while the answer has an unclaimed
 * copy. A letter's marks thus depend only on where it stands in the two words, which the solver's tables rely on.
 */
export function markLetters<Letter>(guess: readonly Letter[], answer: readonly Letter[]): Mark[] {
  const unclaimed = new Map<Letter, number>();
  answer.forEach((letter, position) => {
    if (letter !== guess[position]) unclaimed.set(letter, (unclaimed.get(letter) ?? 0) + 1);
  });
  return guess.map((letter, position) => {
    if (letter === answer[position]) return Mark.Exact;
    const copies = unclaimed.get(letter);
    if (!copies) return Mark.Absent;
    unclaimed.set(letter, copies - 1);
    return Mark.Misplaced;
  });
}
