import { WordwrightError } from "../../base/errors.ts";
import { graphemes } from "../../base/graphemes.ts";
import { groupBy, maxBy } from "../../base/groups.ts";
import { counted } from "../../base/phrases.ts";
import { Letters } from "../../words/letters.ts";
import { checkLimit, GAME_OVER, Game, GameStatus, HintMove, type MoveResult, RefusalReason, refuse } from "../game.ts";
import { Mark } from "../marks.ts";
import { isHangmanWord, MAX_PHRASE_LENGTH } from "../vocabulary.ts";

export interface HangmanOptions {
  /** The secret word or phrase. Whatever is not a letter shows from the start. */
  readonly answer: string;
  /** 6 unless given. */
  readonly lives?: number;
  /** Makes the game an adversary, which swaps its secret for any of these that fits what it has shown. */
  readonly rivals?: readonly string[];
  readonly letters?: Letters;
}

/** One place in the secret. */
export interface Slot {
  /** The character as written, with its accent. */
  readonly text: string;
  /** The guess that uncovers it. A space, a digit or a punctuation mark has none. */
  readonly letter?: string;
  readonly shown: boolean;
}

/** A game as plain data, for `Hangman.restore`. */
export interface SavedHangman {
  readonly game: "hangman";
  readonly answer: string;
  readonly lang: string;
  readonly lives: number;
  readonly adversary: boolean;
  readonly moves: readonly string[];
  readonly status: GameStatus;
}

const isLetter = (tile: string): boolean => /^\p{L}/u.test(tile);

/** One game of Hangman. */
export class Hangman extends Game {
  readonly lives: number;
  readonly adversary: boolean;
  readonly #tried = new Map<string, Mark>();
  readonly #misses: string[] = [];
  /** The words that the secret could still be. The first stands for it. */
  #candidates: readonly string[];
  #livesLeft: number;

  constructor(options: HangmanOptions) {
    super(options?.letters ?? new Letters());
    if (typeof options?.answer !== "string") {
      throw new WordwrightError("bad-option", 'A game needs an answer, as in new Hangman({ answer: "garden" }).');
    }
    const answer = options.answer.trim().replace(/\s+/g, " ").normalize();
    if (!isHangmanWord(answer)) {
      const limits = `at least one letter, at most ${MAX_PHRASE_LENGTH} characters and no control character`;
      throw new WordwrightError("bad-word", `A Hangman word has ${limits}.`);
    }
    this.lives = this.#livesLeft = checkLimit("The number of lives", options.lives ?? 6);
    this.adversary = options.rivals !== undefined;
    const { length } = this.letters.of(answer);
    const pattern = this.#patternOf(answer);
    const fits = (word: string): boolean =>
      this.letters.of(word).length === length && this.#patternOf(word) === pattern;
    const rivals = options.rivals?.filter(fits) ?? [];
    this.#candidates = rivals.includes(answer) ? rivals : [...rivals, answer];
  }

  /** The game that `toJSON` saved. An adversary needs its rivals again, or else keeps to one word. */
  static restore(saved: SavedHangman, rivals: readonly string[] = []): Hangman {
    const { answer, lives, adversary, lang } = saved;
    const game = new Hangman({ answer, lives, letters: new Letters(lang), rivals: adversary ? rivals : undefined });
    game.replay(saved, (move) => {
      if (move === HintMove.Ask) return game.#giveClue("");
      return move === HintMove.ShowLetter ? game.#showLetter() : game.guess(move);
    });
    return game;
  }

  get answer(): string {
    return this.#candidates[0];
  }

  get livesLeft(): number {
    return this.#livesLeft;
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
    return makePattern(this.slots);
  }

  /** Guesses a letter or the whole secret. A wrong one costs a life. */
  guess(text: string): MoveResult<{ readonly correct: boolean }> {
    if (this.isOver) return GAME_OVER;
    const typed = String(text).trim();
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
   * The first hint is `clue`, such as the answer's definition, and is free. Later ones, and all where there is no clue,
   * show a letter for the price of a life. A hint holds an adversary to its present word.
   */
  hint(clue?: string): MoveResult {
    return clue && this.hintsUsed === 0 ? this.#giveClue(clue) : this.#showLetter();
  }

  toJSON(): SavedHangman {
    const { answer, lives, adversary, moves, status } = this;
    return { game: "hangman", answer, lang: this.letters.lang, lives, adversary, moves, status };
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

  /** Gives 1 if no other candidate is left to hide behind, or else 0. */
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

  #patternOf(word: string): string {
    return makePattern(this.#slotsOf(word));
  }
}

function makePattern(slots: readonly Slot[]): string {
  return slots.map(({ text, shown }) => (shown ? text : "_")).join("");
}
