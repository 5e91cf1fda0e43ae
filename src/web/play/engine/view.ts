// A game as plain data for the page to draw. The answer is in it only once the game is over.

import { GameStatus } from "../../../games/game.ts";
import type { Hangman, Slot } from "../../../games/hangman/hangman.ts";
import { describeHangmanEnd, describeHangmanKnowledge, describePicture } from "../../../games/hangman/sentences.ts";
import { keyboardRows } from "../../../games/keyboard.ts";
import type { Mark } from "../../../games/marks.ts";
import { PALETTES, shareHangman, shareWordle } from "../../../games/share.ts";
import type { Difficulty } from "../../../games/wordle/difficulty.ts";
import { describeKnowledge, describeWordleEnd } from "../../../games/wordle/sentences.ts";
import { type Turn, Wordle } from "../../../games/wordle/wordle.ts";

export interface Ending {
  readonly won: boolean;
  readonly answer: string;
  readonly sentence: string;
  readonly share: string;
}

interface CommonView {
  readonly lang: string;
  readonly adversary: boolean;
  readonly guessCount: number;
  readonly keys: readonly (readonly string[])[];
  readonly letterMarks: ReadonlyMap<string, Mark>;
  /** All that is known so far, in a few sentences. */
  readonly knowledge: string;
  readonly ending?: Ending;
}

export interface WordleView extends CommonView {
  readonly game: "wordle";
  readonly length: number;
  readonly maxGuesses: number;
  readonly difficulty: Difficulty;
  readonly turns: readonly Turn[];
}

export interface HangmanView extends CommonView {
  readonly game: "hangman";
  readonly slots: readonly Slot[];
  readonly lives: number;
  readonly livesLeft: number;
  readonly misses: readonly string[];
  readonly picture: string;
}

export type View = WordleView | HangmanView;

/** `date` is that of a daily. */
export function viewOf(game: Wordle | Hangman, date?: string): View {
  const { adversary, letterMarks, answer, isOver } = game;
  const common = {
    lang: game.letters.lang,
    adversary,
    letterMarks,
    guessCount: game.guesses.length,
    keys: keyboardRows(game),
  };
  const end = (sentence: string, share: string): Ending | undefined =>
    isOver ? { won: game.status === GameStatus.Won, answer, sentence, share } : undefined;
  if (game instanceof Wordle) {
    const { length, maxGuesses, difficulty, turns } = game;
    // This palette's squares are the colours of the board.
    const ending = end(describeWordleEnd(game), shareWordle(game, { date, palette: PALETTES.contrast }));
    return {
      ...common,
      game: "wordle",
      length,
      maxGuesses,
      difficulty,
      turns,
      ending,
      knowledge: describeKnowledge(game),
    };
  }
  const { lives, livesLeft, misses } = game;
  return {
    ...common,
    game: "hangman",
    slots: game.slots.map((slot) => (slot.shown || isOver ? slot : { text: "", letter: "?", shown: false })),
    lives,
    livesLeft,
    misses,
    picture: describePicture(game),
    knowledge: describeHangmanKnowledge(game),
    ending: end(describeHangmanEnd(game), shareHangman(game)),
  };
}
