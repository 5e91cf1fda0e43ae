import * as v from "valibot";
import { WordwrightError } from "../../base/errors.ts";
import { groupBy, maxBy } from "../../base/groups.ts";
import { checkOptions, checkValue, flag, limit, type OptionSchemas, oneOf, text } from "../../base/options.ts";
import { counted } from "../../base/phrases.ts";
import { LANGUAGE_OPTIONS } from "../../words/language-options.ts";
import { type LanguageOptions, lettersOf } from "../../words/letters.ts";
import {
  GAME_OVER,
  Game,
  GameStatus,
  HintMove,
  isGuess,
  type MoveResult,
  type Refusal,
  RefusalReason,
  refuse,
  type SavedGame,
} from "../game.ts";
import { MARK_RANKS, Mark, markLetters } from "../marks.ts";
import { checkSaved, SAVED_FIELDS, SavedLimit } from "../saved.ts";
import { checkWordleAnswer, isSpelledWithLetters, type Vocabulary, VocabularyOption } from "../vocabulary.ts";
import { type Clue, Difficulty, describeBreach, describeTurn, findBreach, fitsClue } from "./difficulty.ts";

export interface WordleRules {
  /** The secret, of 4 to 7 letters. */
  readonly answer?: string;
  /** Commit to no word, and after each guess keep the largest group of possible answers. */
  readonly adversary?: boolean;
  /** 6 unless given. `Infinity` is no limit. */
  readonly maxGuesses?: number;
  readonly difficulty?: Difficulty;
  /** Accept guesses that are not in the word list. */
  readonly anyGuess?: boolean;
  /** Accept any letters, of any length, any number of times. */
  readonly practice?: boolean;
}

/** Only an adversary with `words` needs no `answer`. */
export interface WordleOptions extends WordleRules, LanguageOptions {
  /** The words of the answer's length. Without them, any letters are a guess. */
  readonly words?: Vocabulary;
}

export const WORDLE_RULE_OPTIONS: OptionSchemas<WordleRules> = {
  answer: text,
  adversary: flag,
  maxGuesses: limit(1),
  difficulty: oneOf(Object.values(Difficulty)),
  anyGuess: flag,
  practice: flag,
};

/** A guess that was played. */
export interface Turn extends Clue {
  /** As typed, in lower case. */
  readonly word: string;
}

/** A game as plain data, for `Wordle.restore`. */
export interface SavedWordle extends SavedGame {
  readonly game: "wordle";
  /** `null` is no limit. */
  readonly maxGuesses: number | null;
  readonly difficulty: Difficulty;
  /** These two are left out unless they are true. */
  readonly anyGuess?: boolean;
  readonly practice?: boolean;
}

export const SAVED_WORDLE_FIELDS = {
  ...SAVED_FIELDS,
  game: v.literal("wordle"),
  maxGuesses: v.nullable(SavedLimit),
  difficulty: v.enum(Difficulty),
  anyGuess: v.optional(v.boolean()),
  practice: v.optional(v.boolean()),
};

/** The best mark that each letter of `clues` has had. */
export function bestMarks(clues: readonly Clue[]): Map<string, Mark> {
  const best = new Map<string, Mark>();
  for (const { letters, marks } of clues) {
    letters.forEach((letter, at) => {
      if (MARK_RANKS[marks[at]] >= MARK_RANKS[best.get(letter) ?? Mark.Absent]) best.set(letter, marks[at]);
    });
  }
  return best;
}

/** One game of Wordle. */
export class Wordle extends Game {
  /** The number of tiles. */
  readonly length: number;
  readonly maxGuesses: number;
  readonly adversary: boolean;
  readonly words: Vocabulary | undefined;
  readonly #practice: boolean;
  readonly #turns: Turn[] = [];
  readonly #anyGuess: boolean;
  #answer: string;
  #difficulty: Difficulty;

  constructor(options: WordleOptions) {
    checkOptions("Wordle", options, { ...WORDLE_RULE_OPTIONS, ...LANGUAGE_OPTIONS, words: VocabularyOption });
    super(lettersOf(options));
    const { words, adversary = false, practice = false, maxGuesses = practice ? Infinity : 6 } = options;
    const answer = options.answer ?? (adversary ? words?.answers[0] : undefined);
    if (answer === undefined) {
      throw new WordwrightError("bad-option", 'A game needs an answer, as in new Wordle({ answer: "crane" }).');
    }
    this.#answer = answer.trim().normalize();
    this.length = checkWordleAnswer(this.#answer, this.letters);
    this.maxGuesses = maxGuesses;
    this.adversary = adversary;
    this.words = words;
    this.#practice = practice;
    this.#anyGuess = options.anyGuess ?? false;
    this.#difficulty = options.difficulty ?? Difficulty.Normal;
  }

  /** The game that `toJSON` saved. Its guesses and their marks stand, even if `words` have changed since. */
  static restore(saved: SavedWordle, options: Pick<WordleOptions, "words" | "anyGuess"> = {}): Wordle {
    checkSaved("Wordle", SAVED_WORDLE_FIELDS, saved);
    checkOptions("Wordle.restore", options, { words: VocabularyOption, anyGuess: flag });
    const { answer, lang, difficulty, adversary, practice } = saved;
    const { words, anyGuess = saved.anyGuess } = options;
    const maxGuesses = saved.maxGuesses ?? Infinity;
    const game = new Wordle({ answer, lang, difficulty, adversary, practice, maxGuesses, words, anyGuess });
    // An adversary's last word fits all the marks that it gave, so it need not dodge again.
    game.replay(saved, (move) => (isGuess(move) ? game.#guess(move, { replaying: true }) : game.noteHint()));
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
    checkValue("The difficulty", difficulty, WORDLE_RULE_OPTIONS.difficulty);
    if (this.#turns.length > 0 && difficulty !== this.#difficulty) {
      throw new WordwrightError("bad-option", "The difficulty cannot change after the first guess.");
    }
    this.#difficulty = difficulty;
  }

  /** The best mark that each guessed letter has had. */
  get letterMarks(): ReadonlyMap<string, Mark> {
    return bestMarks(this.#turns);
  }

  /** Every word that the secret could have been at the start. Without a word list, none is known. */
  get possibleAnswers(): readonly string[] {
    if (!this.words) return [];
    const answers = this.words.answers.filter((word) => this.letters.of(word).length === this.length);
    return this.#isAmong(answers, this.letters.key(this.#answer)) ? answers : [...answers, this.#answer];
  }

  /** The possible answers that fit every clue so far. */
  get candidates(): readonly string[] {
    return this.possibleAnswers.filter((word) => this.fits(word));
  }

  /** Whether `word`, as the answer, would have given every clue so far. */
  fits(word: string): boolean {
    return this.#turns.every((turn) => fitsClue(this.letters.of(word), turn));
  }

  guess(text: string): MoveResult<{ readonly turn: Turn }> {
    return this.#guess(text, { replaying: false });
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
    const loosened = { ...(this.#anyGuess && { anyGuess: true }), ...(this.#practice && { practice: true }) };
    return {
      game: "wordle",
      answer,
      lang: this.letters.lang,
      maxGuesses,
      difficulty,
      adversary,
      moves,
      status,
      ...loosened,
    };
  }

  #guess(text: string, { replaying }: { replaying: boolean }): MoveResult<{ readonly turn: Turn }> {
    const word = typeof text === "string" ? text.trim().toLocaleLowerCase(this.letters.lang).normalize() : "";
    const letters = this.letters.of(word);
    const refusal =
      this.#checkSpelling(word, letters) ??
      (replaying ? undefined : this.#checkListed(letters)) ??
      this.#checkClues(letters);
    if (refusal) return refusal;
    if (this.adversary && !replaying) this.#dodge(letters);
    const turn = { word, letters, marks: markLetters(letters, this.letters.of(this.#answer)) };
    this.#turns.push(turn);
    const won = letters.join("") === this.letters.key(this.#answer);
    this.addMove(word, won ? GameStatus.Won : this.guessesLeft > 0 ? GameStatus.Playing : GameStatus.Lost);
    return { ok: true, turn, message: describeTurn(turn, this.letters) };
  }

  #checkSpelling(word: string, letters: readonly string[]): Refusal | undefined {
    if (this.isOver) return GAME_OVER;
    if (word === "") return refuse(RefusalReason.WrongLength, `Type a word of ${this.length} letters.`);
    if (!isSpelledWithLetters(word)) return refuse(RefusalReason.NotLetters, "A guess can have only letters.");
    if (this.#practice) return undefined;
    if (letters.length !== this.length) {
      return refuse(RefusalReason.WrongLength, `The word has ${this.length} letters, not ${letters.length}.`);
    }
    return undefined;
  }

  #checkListed(letters: readonly string[]): Refusal | undefined {
    const key = letters.join("");
    if (this.#anyGuess || this.#practice || !this.words) return undefined;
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
    const told = (marks: string): number => [...marks].reduce((sum, mark) => sum + MARK_RANKS[mark as Mark], 0);
    const hardest = maxBy(groups, ([marks, words]) => words.length - told(marks) / 100);
    this.#answer = hardest?.[1][0] ?? this.#answer;
  }
}
