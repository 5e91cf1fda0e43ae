export type { Progress } from "./budget.ts";
export type { HangmanAdvice, LetterRating } from "./hangman/advice.ts";
export type { Advice } from "./wordle/advice.ts";
export { type ClueInput, parseMarks } from "./wordle/clues.ts";
export type { Ranking } from "./wordle/openers.ts";
export type { SearchOptions } from "./wordle/request.ts";
export type { Review, ReviewedTurn } from "./wordle/review.ts";
export type { Group, Rating } from "./wordle/solver.ts";
