import { WordwrightError } from "../../base/errors.ts";
import { groupBy, maxBy } from "../../base/groups.ts";
import { counted } from "../../base/phrases.ts";
import { Letters } from "../../words/letters.ts";
import {
  checkLimit,
  GAME_OVER,
  Game,
  GameStatus,
  HintMove,
  isGuess,
  type MoveResult,
  type Refusal,
  RefusalReason,
  refuse,
} from "../game.ts";
import { Mark, markLetters } from "../marks.ts";
import { checkWordleAnswer, isSpelledWithLetters, type Vocabulary } from "../vocabulary.ts";
import { type Clue, Difficulty, describeBreach, findBreach, fitsClue } from "./difficulty.ts";
import { describeTurn } from "./sentences.ts";

export interface WordleOptions {
  /** The secret, of 4 to 7 letters. Only an adversary needs none. */
  readonly answer?: string;
  /** The words of the answer's length. Without them, any letters are a guess. */
  readonly words?: Vocabulary;
  /** Commit to no word, and after each guess keep the largest group of `words.answers`. */
  readonly adversary?: boolean;
  /** 6 unless given. `Infinity` is no limit. */
  readonly maxGuesses?: number;
  readonly difficulty?: Difficulty;
  /** Accept guesses that are not among `words`. */
  readonly anyGuess?: boolean;
  /** Accept any letters, of any length, any number of times. */
  readonly practice?: boolean;
  readonly letters?: Letters;
}

/** A guess that was played. */
export interface Turn extends Clue {
  /** As typed, in lower case. */
  readonly word: string;
}

/** A game as plain data, for `Wordle.restore`. */
export interface SavedWordle {
  readonly game: "wordle";
  readonly answer: string;
  readonly lang: string;
  /** `null` is no limit. */
  readonly maxGuesses: number | null;
  readonly difficulty: Difficulty;
  readonly adversary: boolean;
  readonly moves: readonly string[];
  readonly status: GameStatus;
}

const INFORMATION = { [Mark.Absent]: 0, [Mark.Misplaced]: 1, [Mark.Exact]: 2 };

/** One game of Wordle. */
export class Wordle extends Game {
  /** The number of tiles. */
  readonly length: number;
  readonly maxGuesses: number;
  readonly adversary: boolean;
  readonly words: Vocabulary | undefined;
  readonly #practice: boolean;
  readonly #turns: Turn[] = [];
  #anyGuess: boolean;
  #answer: string;
  #difficulty: Difficulty = Difficulty.Normal;

  constructor(options: WordleOptions) {
    super(options?.letters ?? new Letters());
    const answer = options?.answer ?? (options?.adversary ? options.words?.answers[0] : undefined);
    if (typeof answer !== "string") {
      throw new WordwrightError("bad-option", 'A game needs an answer, as in new Wordle({ answer: "crane" }).');
    }
    const { words, adversary = false, practice = false, maxGuesses = practice ? Infinity : 6 } = options;
    this.#answer = answer.trim().normalize();
    this.length = checkWordleAnswer(this.#answer, this.letters);
    this.maxGuesses = maxGuesses === Infinity ? maxGuesses : checkLimit("The number of guesses", maxGuesses);
    this.adversary = adversary;
    this.words = words;
    this.#practice = practice;
    this.#anyGuess = practice || (options.anyGuess ?? false);
    this.difficulty = options.difficulty ?? Difficulty.Normal;
  }

  /** The game that `toJSON` saved. Its guesses stand even if `words` no longer has them. */
  static restore(
    saved: SavedWordle,
    { words, anyGuess = false }: Pick<WordleOptions, "words" | "anyGuess"> = {},
  ): Wordle {
    const { answer, difficulty, adversary } = saved;
    const [letters, maxGuesses] = [new Letters(saved.lang), saved.maxGuesses ?? Infinity];
    const game = new Wordle({ answer, difficulty, adversary, letters, maxGuesses, words, anyGuess: true });
    game.replay(saved, (move) => (isGuess(move) ? game.guess(move) : game.noteHint()));
    game.#anyGuess = anyGuess;
    return game;
  }

  get answer(): string {
    return this.#answer;
  }

  get turns(): readonly Turn[] {
    return [...this.#turns];
  }

  get guessesLeft(): number {
    return this.maxGuesses - this.#turns.length;
  }

  get difficulty(): Difficulty {
    return this.#difficulty;
  }

  /** The difficulty may change until the first guess. */
  set difficulty(difficulty: Difficulty) {
    if (!Object.values(Difficulty).includes(difficulty)) {
      throw new WordwrightError("bad-option", `The difficulty is normal, hard or strict, not ${difficulty}.`);
    }
    if (this.#turns.length > 0 && difficulty !== this.#difficulty) {
      throw new WordwrightError("bad-option", "The difficulty cannot change after the first guess.");
    }
    this.#difficulty = difficulty;
  }

  /** The best mark that each guessed letter has had. */
  get letterMarks(): ReadonlyMap<string, Mark> {
    const best = new Map<string, Mark>();
    for (const { letters, marks } of this.#turns) {
      letters.forEach((letter, at) => {
        if (INFORMATION[marks[at]] >= INFORMATION[best.get(letter) ?? Mark.Absent]) best.set(letter, marks[at]);
      });
    }
    return best;
  }

  /** Every word that the secret could have been at the start. */
  get possibleAnswers(): readonly string[] {
    const answers = this.words?.answers.filter((word) => this.letters.of(word).length === this.length) ?? [];
    return this.#isAmong(answers, this.letters.key(this.#answer)) ? answers : [...answers, this.#answer];
  }

  /** The possible answers that fit every clue so far. */
  get candidates(): readonly string[] {
    return this.possibleAnswers.filter((word) => this.#turns.every((turn) => fitsClue(this.letters.of(word), turn)));
  }

  guess(text: string): MoveResult<{ readonly turn: Turn }> {
    const word = String(text).trim().toLocaleLowerCase(this.letters.lang).normalize();
    const letters = this.letters.of(word);
    const refusal = this.#checkSpelling(word, letters) ?? this.#checkClues(letters);
    if (refusal) return refusal;
    if (this.adversary) this.#dodge(letters);
    const turn = { word, letters, marks: markLetters(letters, this.letters.of(this.#answer)) };
    this.#turns.push(turn);
    const won = letters.join("") === this.letters.key(this.#answer);
    this.addMove(word, won ? GameStatus.Won : this.guessesLeft > 0 ? GameStatus.Playing : GameStatus.Lost);
    return { ok: true, turn, message: describeTurn(turn, this.letters) };
  }

  /** Counts a hint against the game. `wordleHint` calls this, and gives the hint itself. */
  noteHint(): MoveResult {
    if (this.isOver) return GAME_OVER;
    this.addMove(HintMove.Ask);
    return { ok: true, message: `${counted(this.hintsUsed, "hint")} used.` };
  }

  toJSON(): SavedWordle {
    const { answer, difficulty, adversary, moves, status } = this;
    const maxGuesses = this.maxGuesses === Infinity ? null : this.maxGuesses;
    return { game: "wordle", answer, lang: this.letters.lang, maxGuesses, difficulty, adversary, moves, status };
  }

  #checkSpelling(word: string, letters: readonly string[]): Refusal | undefined {
    if (this.isOver) return GAME_OVER;
    if (word === "") return refuse(RefusalReason.WrongLength, `Type a word of ${this.length} letters.`);
    if (!isSpelledWithLetters(word)) return refuse(RefusalReason.NotLetters, "A guess can have only letters.");
    if (this.#practice) return undefined;
    if (letters.length !== this.length) {
      return refuse(RefusalReason.WrongLength, `The word has ${this.length} letters, not ${letters.length}.`);
    }
    const key = letters.join("");
    if (this.#anyGuess || !this.words) return undefined;
    if ([this.words.guesses, this.words.answers, [this.#answer]].some((list) => this.#isAmong(list, key)))
      return undefined;
    return refuse(RefusalReason.UnknownWord, `${this.letters.upper(key)} is not in the word list.`);
  }

  #checkClues(letters: readonly string[]): Refusal | undefined {
    for (const turn of this.#turns) {
      const breach = findBreach(letters, turn, this.#difficulty);
      if (!breach) continue;
      const mode = this.#difficulty === Difficulty.Hard ? "Hard" : "Strict";
      const rule = describeBreach(breach, (letter) => this.letters.upper(letter));
      return refuse(RefusalReason.IgnoresClue, `${mode} mode: ${rule}`);
    }
    return undefined;
  }

  #isAmong(words: readonly string[], key: string): boolean {
    return words.includes(key) || words.some((word) => this.letters.key(word) === key);
  }

  /** Moves the secret into the largest group that `guess` leaves, and of equal ones into that which tells the least. */
  #dodge(guess: readonly string[]): void {
    const groups = groupBy(this.candidates, (word) => markLetters(guess, this.letters.of(word)).join(""));
    const told = (marks: string): number => [...marks].reduce((sum, mark) => sum + INFORMATION[mark as Mark], 0);
    const hardest = maxBy(groups, ([marks, words]) => words.length - told(marks) / 100);
    this.#answer = hardest?.[1][0] ?? this.#answer;
  }
}
