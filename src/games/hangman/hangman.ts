import * as v from "valibot";
import { WordwrightError } from "../../base/errors.ts";
import { graphemes } from "../../base/graphemes.ts";
import { groupBy, maxBy } from "../../base/groups.ts";
import { checkOptions, checkValue, type OptionSchemas, strings, text, wholeNumber } from "../../base/options.ts";
import { counted } from "../../base/phrases.ts";
import { LANGUAGE_OPTIONS } from "../../words/language-options.ts";
import { type LanguageOptions, lettersOf } from "../../words/letters.ts";
import {
  GAME_OVER,
  Game,
  GameStatus,
  HintMove,
  type MoveResult,
  RefusalReason,
  refuse,
  type SavedGame,
} from "../game.ts";
import { Mark } from "../marks.ts";
import { checkSaved, SAVED_FIELDS, SavedLimit } from "../saved.ts";
import { isHangmanWord, MAX_PHRASE_LENGTH } from "../vocabulary.ts";
import { Level, SECRET_OPTIONS, type SecretOptions, THEMES } from "./levels.ts";

/** An adversary saves its `level` and `theme`, so that its rivals can be found again. */
export interface HangmanOptions extends LanguageOptions, SecretOptions {
  /** The secret word or phrase. Whatever is not a letter shows from the start. */
  readonly answer: string;
  /** 6 unless given. */
  readonly lives?: number;
  /** Makes the game an adversary, which swaps its secret for any of these that fits what it has shown. */
  readonly rivals?: readonly string[];
}

const OPTIONS: OptionSchemas<HangmanOptions> = {
  ...LANGUAGE_OPTIONS,
  ...SECRET_OPTIONS,
  answer: text,
  lives: wholeNumber(1),
  rivals: strings,
};

/** One place in the secret. */
export interface Slot {
  /** The character as written, with its accent. */
  readonly text: string;
  /** The guess that uncovers it. A space, a digit or a punctuation mark has none. */
  readonly letter?: string;
  readonly shown: boolean;
}

/** A game as plain data, for `Hangman.restore`. */
export interface SavedHangman extends SavedGame, SecretOptions {
  readonly game: "hangman";
  readonly lives: number;
}

export const SAVED_HANGMAN_FIELDS = {
  ...SAVED_FIELDS,
  game: v.literal("hangman"),
  lives: SavedLimit,
  level: v.optional(v.enum(Level)),
  theme: v.optional(v.picklist(THEMES)),
};

const isLetter = (tile: string): boolean => /^\p{L}/u.test(tile);

/** One game of Hangman. */
export class Hangman extends Game {
  readonly lives: number;
  readonly adversary: boolean;
  readonly #rivalOptions: SecretOptions;
  readonly #tried = new Map<string, Mark>();
  readonly #misses: string[] = [];
  /** The words that the secret could still be. The first stands for it. */
  #candidates: readonly string[];
  #livesLeft: number;

  constructor(options: HangmanOptions) {
    super(lettersOf(checkOptions("Hangman", options, OPTIONS, ["answer"])));
    const answer = options.answer.trim().replace(/\s+/g, " ").normalize();
    if (!isHangmanWord(answer)) {
      const limits = `at least one letter, at most ${MAX_PHRASE_LENGTH} characters and no control character`;
      throw new WordwrightError("bad-word", `A Hangman word has ${limits}.`);
    }
    this.lives = this.#livesLeft = options.lives ?? 6;
    this.adversary = options.rivals !== undefined;
    const { level, theme } = options;
    this.#rivalOptions = this.adversary ? { ...(level && { level }), ...(theme && { theme }) } : {};
    const rivals = this.#keepFitting(options.rivals ?? [], answer);
    this.#candidates = rivals.includes(answer) ? rivals : [...rivals, answer];
  }

  /** The game that `toJSON` saved. An adversary needs its rivals again, or else keeps to one word. */
  static restore(saved: SavedHangman, rivals: readonly string[] = []): Hangman {
    checkSaved("Hangman", SAVED_HANGMAN_FIELDS, saved);
    checkValue("The rivals", rivals, strings);
    const { answer, lives, adversary, lang, level, theme } = saved;
    // An adversary's last word explains all its replies, so the replay needs no rivals. They join afterwards.
    const game = new Hangman({ answer, lives, lang, level, theme, rivals: adversary ? [] : undefined });
    game.replay(saved, (move) => {
      if (move === HintMove.Ask) return game.#giveClue("");
      return move === HintMove.ShowLetter ? game.#showLetter() : game.guess(move);
    });
    if (adversary && game.hintsUsed === 0 && !game.isOver) {
      game.#candidates = [...new Set([game.answer, ...game.#keepFitting(rivals, game.answer)])];
    }
    return game;
  }

  get answer(): string {
    return this.#candidates[0];
  }

  get livesLeft(): number {
    return this.#livesLeft;
  }

  /** Whether the free clue has been given. */
  get clueGiven(): boolean {
    return this.moves.includes(HintMove.Ask);
  }

  /** The wrong letters and words, in order. */
  get misses(): readonly string[] {
    return [...this.#misses];
  }

  /** Each letter tried: `Mark.Exact` if the secret has it, `Mark.Absent` if not. */
  get letterMarks(): ReadonlyMap<string, Mark> {
    return new Map(this.#tried);
  }

  /** The secret, place by place. After a loss, the letters that were never found are still not `shown`. */
  get slots(): readonly Slot[] {
    const won = this.status === GameStatus.Won;
    return this.#slotsOf(this.answer).map((slot) => (won ? { ...slot, shown: true } : slot));
  }

  /** The secret with `_` for each hidden letter: `ga__e_`. */
  get pattern(): string {
    return this.slots.map(({ text, shown }) => (shown ? text : "_")).join("");
  }

  /** Guesses a letter or the whole secret. A wrong one costs a life. */
  guess(text: string): MoveResult<{ readonly correct: boolean }> {
    if (this.isOver) return GAME_OVER;
    const typed = typeof text === "string" ? text.trim() : "";
    const tiles = this.#lettersOf(typed);
    if (tiles.length === 0) return refuse(RefusalReason.NotLetters, "Guess a letter, or the whole word.");
    // One key can stand for two tiles: ß is a guess at S.
    const single = graphemes(typed).length === 1 && new Set(tiles).size === 1;
    const guess = single ? tiles[0] : tiles.join("");
    const name = this.letters.upper(guess);
    if (this.#tried.has(guess) || this.#misses.includes(guess)) {
      return refuse(RefusalReason.Repeated, `You have already tried ${name}.`);
    }
    const { length } = this.#lettersOf(this.answer);
    if (!single && tiles.length !== length) {
      return refuse(RefusalReason.WrongLength, `Guess one letter, or the whole word of ${length}.`);
    }
    const found = single ? this.#tryLetter(guess) : this.#tryWord(guess);
    if (found === 0) {
      this.#misses.push(guess);
      this.#livesLeft--;
    }
    this.#endMove(guess, !single && found > 0);
    if (found === 0) {
      const left = counted(this.#livesLeft, "life", "lives");
      return { ok: true, correct: false, message: `${single ? "There is no" : "It is not"} ${name}. ${left} left.` };
    }
    const times = ["once", "twice"][found - 1] ?? `${found} times`;
    return { ok: true, correct: true, message: single ? `Yes, ${name} is there ${times}.` : "Yes, that is it." };
  }

  /**
   * Gives `clue`, such as the answer's definition, once and for free. Otherwise it shows a letter for the price of a
   * life. A hint holds an adversary to its present word.
   */
  hint(clue?: string): MoveResult {
    return clue && !this.clueGiven ? this.#giveClue(clue) : this.#showLetter();
  }

  toJSON(): SavedHangman {
    const { answer, lives, adversary, moves, status } = this;
    return { game: "hangman", answer, lang: this.letters.lang, lives, adversary, ...this.#rivalOptions, moves, status };
  }

  #giveClue(clue: string): MoveResult {
    if (this.isOver) return GAME_OVER;
    this.#candidates = [this.answer];
    this.addMove(HintMove.Ask);
    return { ok: true, message: clue };
  }

  #showLetter(): MoveResult {
    if (this.isOver) return GAME_OVER;
    const [letter, next] = new Set(this.slots.flatMap((slot) => (slot.letter && !slot.shown ? [slot.letter] : [])));
    if (!next) return refuse(RefusalReason.NoHint, "The last letter is yours to find.");
    if (this.#livesLeft === 1) return refuse(RefusalReason.NoHint, "A letter costs a life, and this is your last.");
    this.#candidates = [this.answer];
    this.#tryLetter(letter);
    this.#livesLeft--;
    this.addMove(HintMove.ShowLetter);
    return { ok: true, message: `The word has ${this.letters.upper(letter)}. That cost a life.` };
  }

  /** Keeps the largest group of candidates, and of equal ones that which shows the least. Gives the places shown. */
  #tryLetter(letter: string): number {
    const places = (word: string): number[] => this.#lettersOf(word).flatMap((own, at) => (own === letter ? [at] : []));
    const groups = groupBy(this.#candidates, (word) => places(word).join());
    const hardness = (words: string[]): number => words.length - places(words[0]).length / (MAX_PHRASE_LENGTH + 1);
    this.#candidates = maxBy(groups.values(), hardness) ?? this.#candidates;
    const found = places(this.answer).length;
    this.#tried.set(letter, found > 0 ? Mark.Exact : Mark.Absent);
    return found;
  }

  /** Gives 1 if the guess is right, or else 0. An adversary concedes only when it has no other word left. */
  #tryWord(guess: string): number {
    const others = this.#candidates.filter((word) => this.#lettersOf(word).join("") !== guess);
    if (others.length === 0) return 1;
    this.#candidates = others;
    return 0;
  }

  #endMove(move: string, solved: boolean): void {
    if (solved || this.slots.every(({ shown }) => shown)) this.addMove(move, GameStatus.Won);
    else this.addMove(move, this.#livesLeft > 0 ? GameStatus.Playing : GameStatus.Lost);
  }

  #lettersOf(text: string): string[] {
    return this.letters.of(text).filter(isLetter);
  }

  #slotsOf(word: string): Slot[] {
    return graphemes(word).flatMap((text): Slot[] => {
      const tiles = this.letters.fold(text).filter(isLetter);
      if (tiles.length === 0) return [{ text, shown: true }];
      return tiles.map((letter) => ({
        text: tiles.length > 1 ? letter : text,
        letter,
        shown: this.#tried.has(letter),
      }));
    });
  }

  /** Those of `words` that would look on the board as `answer` does, and that have not been guessed. */
  #keepFitting(words: readonly string[], answer: string): string[] {
    const { length } = this.letters.of(answer);
    const look = (word: string): string =>
      this.#slotsOf(word)
        .map(({ text, letter, shown }) => (shown ? (letter ?? text) : "_"))
        .join("");
    const wanted = look(answer);
    return words.filter(
      (word) =>
        this.letters.of(word).length === length &&
        look(word) === wanted &&
        !this.#misses.includes(this.#lettersOf(word).join("")),
    );
  }
}
