/** The puzzles that a set can become, by their names in an address. */
export const PUZZLE_NAMES = { crossword: "Crossword", wordsearch: "Word search", worksheet: "Worksheet" } as const;

export type PuzzleKind = keyof typeof PUZZLE_NAMES;
export const PUZZLE_KINDS = Object.keys(PUZZLE_NAMES) as PuzzleKind[];
