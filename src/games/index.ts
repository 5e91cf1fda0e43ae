export { type Breach, type Clue, Difficulty } from "./difficulty.ts";
export { Mark, scoreGuess } from "./marks.ts";
