// A criss-cross: a crossword of one list's words, in which nothing else reads across or down.
import { BLANK } from "../../words/blank-out.ts";
import { Letters } from "../../words/letters.ts";
import type { SetWord } from "../class-set.ts";
import { cluesWithoutAnswers, type JumbleOptions, jumbleAll } from "../clues.ts";
import type { Crossword } from "../grid/crossword.ts";
import {
  BLOCK,
  blanked,
  type Direction,
  type Grid,
  type GridSlot,
  gridOf,
  MAX_GRID_SIZE,
  type Size,
  slotName,
  slotsOf,
  squaresIn,
} from "../grid/grid.ts";
import { formatRows, parseRows } from "../grid/text.ts";
import { wordingOf } from "../wording.ts";
import { type Answer, describeOmissions, noRoomFor, type Omission, type Omissions, toAnswers } from "./answers.ts";
import { arrange } from "./arrange.ts";
import type { Placement } from "./layout.ts";

/** The squares that a grid needs for each letter, and besides them. With fewer, the search often leaves a word out. */
const [AREA_PER_LETTER, SPARE_AREA] = [1.9, 100];
/** A grid with more rows than this is made wider than it is tall, which leaves room on the page for its clues. */
const MAX_SQUARE_SIDE = 22;
const WIDE_ASPECT = 4 / 3;
/** The squares that each attempt adds to the sides of the first. */
const GROWTH = [0, 2, 6, MAX_GRID_SIZE];

export interface CrissCrossEntry {
  /** As the list writes it, without an article. */
  readonly word: string;
  /** Of the first square, counted from 0. */
  readonly row: number;
  readonly column: number;
  readonly direction: Direction;
  readonly number: number;
  readonly clue: string;
}

export interface CrissCross extends Omissions {
  /** The solution's rows, in capitals, with `#` for an unused square. */
  readonly grid: string[];
  /** By number. */
  readonly entries: CrissCrossEntry[];
  readonly lang: string;
}

export interface CrissCrossOptions extends JumbleOptions {
  /** The most squares a side. */
  readonly size?: number;
}

export function makeCrissCross(words: readonly SetWord[], options: CrissCrossOptions): CrissCross {
  const { letters, random, size } = options;
  const { answers, omitted } = toAnswers(words, letters, size ?? MAX_GRID_SIZE);
  const spellings = answers.map((answer) => answer.letters);
  const placements = arrange(spellings, sizesToTry(spellings, size), random);
  const grid = draw(spellings, placements);
  const slots = slotsOf(grid);
  const placed = slots.map((slot) => {
    const held = squaresIn(grid, slot).join();
    return answers[spellings.findIndex((spelling) => spelling.join() === held)];
  });
  const clues = cluesFor(placed, slots, options);
  const entries = slots.map(({ row, column, direction, number }, at) => ({
    word: placed[at].word,
    row,
    column,
    direction,
    number,
    clue: clues[at],
  }));
  const stranded = unplaced(answers, placements).map((answer): Omission => {
    if (!sharesLetter(answer, placed))
      return { word: answer.word, reason: "it shares no letter with the words in the grid" };
    return size
      ? noRoomFor(answer, size)
      : { word: answer.word, reason: "no place was found where it crosses another word" };
  });
  return {
    grid: formatRows(grid, letters),
    entries,
    ...describeOmissions([...omitted, ...stranded]),
    lang: letters.lang,
  };
}

/** The puzzle as a file or a board takes it. The clue of a phrase tells the lengths of its words. */
export function toCrossword({ grid, entries, lang }: CrissCross): Crossword & { readonly solution: Grid } {
  const letters = new Letters(lang);
  const solution = parseRows(grid, letters);
  const clues = entries.map(({ word, number, direction, clue }) => {
    const lengths = word
      .split(" ")
      .map((part) => letters.of(part).length)
      .filter(Boolean);
    return [slotName(number, direction), lengths.length > 1 ? `${clue} (${lengths.join(", ")})` : clue];
  });
  return { grid: blanked(solution), solution, clues: Object.fromEntries(clues) };
}

/** A word with no hint gets its letters jumbled. An article goes into the clue. */
function cluesFor(answers: readonly Answer[], slots: readonly GridSlot[], options: JumbleOptions): string[] {
  const jumbles = jumbleAll(
    answers.map((answer) => answer.letters),
    options,
  );
  const { directions, unscramble } = wordingOf(options.letters.lang);
  const hints = cluesWithoutAnswers(answers, (at) => `${slots[at].number} ${directions[slots[at].direction]}`);
  return answers.map(({ article }, at) => {
    const clue = hints[at] || `${unscramble} ${options.letters.upper(jumbles[at].join(" "))}`;
    return article ? `${clue} (${article} ${BLANK})` : clue;
  });
}

function sizesToTry(spellings: readonly (readonly string[])[], limit = MAX_GRID_SIZE): Size[] {
  const longest = Math.max(...spellings.map(({ length }) => length));
  const area = AREA_PER_LETTER * spellings.flat().length + SPARE_AREA;
  const height = Math.min(limit, Math.max(longest, MAX_SQUARE_SIDE, Math.ceil(Math.sqrt(area / WIDE_ASPECT))));
  const width = Math.min(limit, Math.max(height, Math.ceil(area / height)));
  // What the limit takes from the width goes to the height.
  const rows = Math.max(height, Math.ceil(area / width));
  return GROWTH.map((more) => ({ height: Math.min(limit, rows + more), width: Math.min(limit, width + more) }));
}

function unplaced(answers: readonly Answer[], placements: readonly Placement[]): Answer[] {
  return answers.filter((_, at) => !placements.some(({ word }) => word === at));
}

function sharesLetter(answer: Answer, others: readonly Answer[]): boolean {
  return others.some((other) => other.letters.some((letter) => answer.letters.includes(letter)));
}

/** The smallest grid that holds the placed words. It is no taller than it is wide, which leaves room for the clues. */
function draw(spellings: readonly (readonly string[])[], placements: readonly Placement[]): Grid {
  const top = Math.min(...placements.map(({ row }) => row));
  const left = Math.min(...placements.map(({ column }) => column));
  const squares = placements.flatMap(({ word, row, column, down }) =>
    spellings[word].map((letter, at) => ({
      letter,
      y: row - top + (down ? at : 0),
      x: column - left + (down ? 0 : at),
    })),
  );
  const width = Math.max(...squares.map(({ x }) => x)) + 1;
  const height = Math.max(...squares.map(({ y }) => y)) + 1;
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill(BLOCK));
  for (const { letter, y, x } of squares) rows[y][x] = letter;
  return gridOf(height > width ? rows[0].map((_, x) => rows.map((row) => row[x])) : rows);
}
