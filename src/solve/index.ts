export type { Advice } from "./advice.ts";
export { type ClueInput, parseMarks } from "./clues.ts";
export type { HangmanAdvice, LetterRating } from "./hangman/advice.ts";
export type { Ranking } from "./openers.ts";
export type { Progress, SearchOptions } from "./request.ts";
export type { Review, ReviewedTurn } from "./review.ts";
export type { Group, Rating } from "./solver.ts";
