import { WordwrightError } from "../../base/errors.ts";
import { oneOf } from "../../base/options.ts";
import { counted } from "../../base/phrases.ts";
import type { Draw } from "../../base/random.ts";
import { GameStatus } from "../game.ts";
import type { GameKind, GameWords, Sizes } from "../kind.ts";
import type { Mark } from "../marks.ts";
import { WORDLE_LENGTHS } from "../vocabulary.ts";
import { type WordleFigures, wordle } from "../wordle/kind.ts";
import type { Turn } from "../wordle/wordle.ts";
import {
  BOARD_COUNTS,
  BOARDS_RULE_OPTIONS,
  type BoardsRules,
  SAVED_BOARDS_FIELDS,
  type SavedBoards,
  splitAnswer,
  WordleBoards,
} from "./boards.ts";
import { dailyWords } from "./daily.ts";
import { boardsHint } from "./hints.ts";
import { describeEnd, describeKnowledge, describeModes, share } from "./sentences.ts";

export interface BoardsDealOptions extends BoardsRules {
  /** 2, 4 or 8. It is 4 unless given, or unless `answer` has another number of words. */
  readonly boards?: number;
  /** 5 unless given. An answer has its own. */
  readonly length?: number;
}

export interface BoardsView {
  readonly length: number;
  readonly maxGuesses: number;
  readonly boards: readonly {
    readonly turns: readonly Turn[];
    readonly solved: boolean;
    readonly letterMarks: Readonly<Partial<Record<string, Mark>>>;
    /** Once the game is over. */
    readonly answer?: string;
  }[];
}

const USUAL_BOARDS = 4;
/** Only missed words are explained, and so few that the boards stay in view. */
const MAX_EXPLAINED = 3;

const sizes: Sizes<BoardsDealOptions> = {
  ofOptions: ({ boards = USUAL_BOARDS }) => boards,
  ofSaved: ({ answer }) => splitAnswer(answer).length,
  describe: (size) => counted(size, "board"),
};

export const boards: GameKind<WordleBoards, BoardsDealOptions, BoardsView, WordleFigures> & { sizes: typeof sizes } = {
  title: "Boards",
  optionSchemas: { ...BOARDS_RULE_OPTIONS, boards: oneOf(BOARD_COUNTS), length: oneOf(WORDLE_LENGTHS) },
  savedFields: SAVED_BOARDS_FIELDS,
  hintsExpire: true,
  hintOffers: wordle.hintOffers,
  deal,
  dailyAnswer: (schedule, date, options) => dailyWords(schedule, date, sizes.ofOptions(options)).join(),
  sizes,

  async restore(saved, source, { anyGuess }) {
    const words = await source.vocabularyFor(splitAnswer(saved.answer)[0]);
    return WordleBoards.restore(saved as SavedBoards, { words, anyGuess: anyGuess || undefined });
  },

  hint: (game, { suggest }) => boardsHint(game, suggest),

  board: ({ length, maxGuesses, boards, isOver }) => ({
    length,
    maxGuesses,
    boards: boards.map(({ turns, status, letterMarks, answer }) => ({
      turns,
      letterMarks: Object.fromEntries(letterMarks),
      solved: status === GameStatus.Won,
      answer: isOver ? answer : undefined,
    })),
  }),

  wordsToExplain: ({ openBoards }) => openBoards.slice(0, MAX_EXPLAINED).map(({ answer }) => answer),
  describeModes,
  describeKnowledge,
  describeEnd,
  share,
  figures: wordle.figures,
};

async function deal(source: GameWords, options: BoardsDealOptions, draw: Draw): Promise<WordleBoards> {
  const { answer, boards, length, maxGuesses, anyGuess } = options;
  const rules = { maxGuesses, anyGuess, letters: source.letters };
  if (answer === undefined) {
    const words = await source.vocabulary(length);
    return new WordleBoards({
      ...rules,
      words,
      answer: drawDifferent(words.answers, sizes.ofOptions(options), draw).join(),
    });
  }
  const given = splitAnswer(answer);
  if (given.length !== (boards ?? given.length)) {
    const fault = `${boards} boards need ${boards} words with commas between them, not ${given.length}.`;
    throw new WordwrightError("bad-option", fault);
  }
  const game = new WordleBoards({ ...rules, answer, words: await source.vocabularyFor(given[0]) });
  if (game.length === (length ?? game.length)) return game;
  throw new WordwrightError("bad-option", `The words have ${game.length} letters, but the length is ${length}.`);
}

function drawDifferent(words: readonly string[], count: number, draw: Draw): string[] {
  const different = new Set(words).size;
  if (different < count) {
    const fault = `${count} boards need ${count} words of one length, and the lists have ${counted(different, "such word")}.`;
    throw new WordwrightError("no-words", fault);
  }
  const drawn = new Set<string>();
  while (drawn.size < count) drawn.add(draw(words) as string);
  return [...drawn];
}
