// Clues for several boards, as in crane=bygbb,bbbbb,,ybbbb. A board that was solved earlier has no marks.
import { WordwrightError } from "../../base/errors.ts";
import { counted } from "../../base/phrases.ts";
import type { Letters } from "../../words/letters.ts";
import { type ClueInput, type GivenClue, isWin, parseClue, quote, textOfClue } from "../wordle/clues.ts";

export const MAX_BOARDS = 32;

/** The clues of a game, sorted by board. */
export interface BoardClues {
  readonly guesses: readonly string[];
  readonly boards: readonly { readonly clues: readonly GivenClue[]; readonly solved: boolean }[];
}

/** The number of boards that `clues` have marks for. */
export function countBoards(clues: readonly ClueInput[]): number {
  return clues.reduce<number>((most, clue) => Math.max(most, textOfClue(clue).split(",").length), 1);
}

export function parseBoardClues(inputs: readonly ClueInput[], count: number, letters: Letters): BoardClues {
  if (count > MAX_BOARDS) throw new WordwrightError("too-large", `The solver takes at most ${MAX_BOARDS} boards.`);
  const boards = Array.from({ length: count }, () => ({ clues: [] as GivenClue[], solved: false }));
  const guesses = inputs.map(textOfClue).map((text) => {
    const fail = (fault: string): WordwrightError => new WordwrightError("bad-clue", `${quote(text)} ${fault}.`);
    const [guess, written, ...rest] = text.split("=");
    if (written === undefined || rest.length > 0 || letters.key(guess) === "")
      throw fail("is not a clue. Write a guess and its marks on each board, as in crane=bygbb,bbbbb");
    const parts = written.split(",").map((part) => part.trim());
    if (parts.length !== count) {
      const help = boards.some(({ solved }) => solved)
        ? "Keep the comma of a solved board"
        : "Put commas between the boards";
      throw fail(`has marks for ${counted(parts.length, "board")}, not ${count}. ${help}`);
    }
    if (boards.every(({ solved }) => solved)) throw fail("comes after every board was solved");
    boards.forEach((board, at) => {
      if (board.solved && parts[at]) throw fail(`has marks for board ${at + 1}, which was solved. Leave them empty`);
      // A board without marks counts as solved, even if its winning row was not given.
      const clue = parts[at] ? parseClue(`${guess}=${parts[at]}`, letters) : undefined;
      if (clue) board.clues.push(clue);
      board.solved = !clue || isWin(clue);
    });
    if (boards.filter(({ solved }, at) => solved && parts[at]).length > 1)
      throw fail("solves two boards, but each has a word of its own");
    return letters.key(guess);
  });
  return { guesses, boards };
}
