import * as v from "valibot";
import { WordwrightError } from "../../base/errors.ts";
import { checkOptions, flag, limit, type OptionSchemas, text } from "../../base/options.ts";
import { counted, listed } from "../../base/phrases.ts";
import { LANGUAGE_OPTIONS } from "../../words/language-options.ts";
import { type LanguageOptions, type Letters, lettersOf } from "../../words/letters.ts";
import { GAME_OVER, Game, GameStatus, HintMove, isGuess, type MoveResult, type SavedGame } from "../game.ts";
import type { Mark } from "../marks.ts";
import { checkSaved, SAVED_FIELDS, SavedLimit } from "../saved.ts";
import { checkWordleAnswer, type Vocabulary, VocabularyOption } from "../vocabulary.ts";
import { bestMarks, Wordle } from "../wordle/wordle.ts";
import { describeGuess } from "./knowledge.ts";

export const BOARD_COUNTS: readonly number[] = [2, 4, 8];

/** The usual limit: five more guesses than boards. */
export const guessesFor = (boards: number): number => boards + 5;

export interface BoardsRules {
  /** The secrets with commas between them: 2, 4 or 8 different words of one length. */
  readonly answer?: string;
  /** Five more than the boards, unless given. `Infinity` is no limit. */
  readonly maxGuesses?: number;
  /** Accept guesses that are not in the word list. */
  readonly anyGuess?: boolean;
}

interface BoardsOptions extends BoardsRules, LanguageOptions {
  readonly answer: string;
  /** The words of the answers' length. Without them, any letters are a guess. */
  readonly words?: Vocabulary;
}

export const BOARDS_RULE_OPTIONS: OptionSchemas<BoardsRules> = { answer: text, maxGuesses: limit(1), anyGuess: flag };

/** A game as plain data, for `restoreGame`. */
export interface SavedBoards extends SavedGame {
  readonly game: "boards";
  /** `null` is no limit. */
  readonly maxGuesses: number | null;
  /** Left out unless it is true. */
  readonly anyGuess?: boolean;
}

export const SAVED_BOARDS_FIELDS = {
  ...SAVED_FIELDS,
  game: v.literal("boards"),
  answer: v.pipe(
    v.string(),
    v.check((answer) => BOARD_COUNTS.includes(splitAnswer(answer).length)),
  ),
  maxGuesses: v.nullable(SavedLimit),
  anyGuess: v.optional(v.boolean()),
};

export function splitAnswer(answer: string): string[] {
  return answer.split(",").map((word) => word.trim());
}

/** Several games of Wordle at once. Each guess is played on every board that is still open. */
export class WordleBoards extends Game {
  /** Each has the turns up to the one that solved it. Make moves only on the whole game. */
  readonly boards: readonly Wordle[];
  /** The number of tiles. */
  readonly length: number;
  readonly maxGuesses: number;
  readonly words: Vocabulary | undefined;
  readonly #anyGuess: boolean;

  /** `played` are guesses to accept even if they are not among the words. */
  constructor(options: BoardsOptions, played: readonly string[] = []) {
    const schemas = { ...BOARDS_RULE_OPTIONS, ...LANGUAGE_OPTIONS, words: VocabularyOption };
    checkOptions("WordleBoards", options, schemas, ["answer"]);
    super(lettersOf(options));
    const answers = checkAnswers(options.answer, this.letters);
    const { words, anyGuess = false, maxGuesses = guessesFor(answers.length) } = options;
    if (maxGuesses < answers.length) {
      const fault = `${answers.length} boards cannot be solved in ${counted(maxGuesses, "guess", "guesses")}.`;
      throw new WordwrightError("bad-option", fault);
    }
    // All boards accept the same guesses, so that no guess is played on only some of them.
    const shared = words && { ...words, guesses: words.guesses.concat(answers, played) };
    const { letters } = this;
    this.boards = answers.map((answer) => new Wordle({ answer, maxGuesses, anyGuess, letters, words: shared }));
    this.length = this.boards[0].length;
    this.maxGuesses = maxGuesses;
    this.words = words;
    this.#anyGuess = anyGuess;
  }

  /** The game that `toJSON` saved. Its guesses stand, even if `words` have changed since. */
  static restore(saved: SavedBoards, options: Pick<BoardsOptions, "words" | "anyGuess"> = {}): WordleBoards {
    checkSaved("several boards", SAVED_BOARDS_FIELDS, saved);
    const { answer, lang, maxGuesses, moves } = saved;
    const { words, anyGuess = saved.anyGuess } = options;
    const rules = { answer, lang, words, anyGuess, maxGuesses: maxGuesses ?? Infinity };
    const game = new WordleBoards(rules, moves.filter(isGuess));
    game.replay(saved, (move) => (isGuess(move) ? game.guess(move) : game.noteHint()));
    return game;
  }

  /** The secrets in the boards' order, as in `crane, slate`. */
  get answer(): string {
    return this.boards.map(({ answer }) => answer).join(", ");
  }

  /** The boards that have not been solved. */
  get openBoards(): readonly Wordle[] {
    return this.boards.filter(({ status }) => status !== GameStatus.Won);
  }

  get guessesLeft(): number {
    return this.maxGuesses - this.guesses.length;
  }

  /** The best mark that each guessed letter has had on an open board. */
  get letterMarks(): ReadonlyMap<string, Mark> {
    return bestMarks(this.openBoards.flatMap(({ turns }) => turns));
  }

  guess(text: string): MoveResult {
    if (this.isOver) return GAME_OVER;
    const [first, ...others] = this.openBoards;
    const result = first.guess(text);
    if (!result.ok) return result;
    for (const board of others) board.guess(text);
    const status = this.openBoards.length === 0 ? GameStatus.Won : undefined;
    this.addMove(result.turn.word, status ?? (this.guessesLeft > 1 ? GameStatus.Playing : GameStatus.Lost));
    return { ok: true, message: describeGuess(this.boards, this.guesses.length) };
  }

  /** Counts a hint against the game. */
  noteHint(): MoveResult {
    if (this.isOver) return GAME_OVER;
    this.addMove(HintMove.Ask);
    return { ok: true, message: `${counted(this.hintsUsed, "hint")} used.` };
  }

  toJSON(): SavedBoards {
    const { answer, moves, status } = this;
    const maxGuesses = this.maxGuesses === Infinity ? null : this.maxGuesses;
    const rules = { lang: this.letters.lang, maxGuesses, adversary: false, ...(this.#anyGuess && { anyGuess: true }) };
    return { game: "boards", answer, ...rules, moves, status };
  }
}

function checkAnswers(answer: string, letters: Letters): string[] {
  const words = splitAnswer(answer);
  const fail = (fault: string): WordwrightError => new WordwrightError("bad-word", fault);
  if (!BOARD_COUNTS.includes(words.length)) {
    throw fail(`Give ${listed(BOARD_COUNTS.map(String), "or")} words with commas between them, not ${words.length}.`);
  }
  const lengths = words.map((word) => checkWordleAnswer(word, letters));
  const odd = lengths.findIndex((length) => length !== lengths[0]);
  if (odd >= 0) throw fail(`"${words[odd]}" has ${lengths[odd]} letters, but "${words[0]}" has ${lengths[0]}.`);
  const keys = words.map((word) => letters.key(word));
  const repeated = words.find((_, at) => keys.indexOf(keys[at]) < at);
  if (repeated) throw fail(`Each board needs a word of its own, and "${repeated}" is given twice.`);
  return words;
}
