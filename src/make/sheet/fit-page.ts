// Shares a page between a crossword's grid and its clues. A sheet has no script to measure its text with, so the
// lengths are estimated here. The grid then grows or shrinks a little, to take up whatever room the text really leaves.
import type { Size } from "../grid/grid.ts";
import { CLUE_STYLES, type ClueStyle, COLUMN_GAP, LINE_HEIGHT, NUMBER_WIDTH } from "./clue-styles.ts";
import { PAGE_HEIGHT, PAGE_WIDTH, POINT } from "./paper.ts";
import { largestSquare, MANY } from "./sheet.ts";

/** In millimetres: the lines for the name and the space around the grid, and one line of the title. */
const [FURNITURE, TITLE_LINE] = [17, 8.2];
/** In ems of the title's bold type, beside the sheet's label. */
const TITLE_WIDTH = 20;
/** The grid may shrink to this share of its planned size, in case the text takes more room than was estimated. */
const SLACK = 0.85;
/** The share of a page that may be filled where nothing can shrink. */
const FULL = 0.95;
/** In ems: the space around a clue, and the room for a list's heading. */
const [CLUE_SPACING, HEADING] = [0.2, 2.3];

interface Clue {
  readonly number: number;
  readonly text: string;
}

interface Contents {
  readonly grid: Size;
  readonly title?: string;
  readonly bank?: readonly string[];
  /** Those across, and those down. */
  readonly clues: readonly (readonly Clue[])[];
}

interface PageFit {
  readonly style: ClueStyle;
  /** In millimetres. */
  readonly minSquare: number;
  /** No style fits, so the grid has the page to itself and the clues start the next. */
  readonly overleaf: boolean;
}

/** The most legible style of clues that leaves the grid large enough to write in. */
export function fitPage({ grid, title = "", bank, clues }: Contents): PageFit {
  const titleHeight = TITLE_LINE * countLines(title, TITLE_WIDTH);
  const room = PAGE_HEIGHT - FURNITURE - titleHeight - (bank ? bankHeight(bank) : 0);
  const largest = largestSquare(grid);
  for (const style of CLUE_STYLES) {
    const square = Math.min(largest, (room - cluesHeight(clues, style)) / grid.height);
    if (square >= Math.min(largest, style.minSquare)) return { style, minSquare: SLACK * square, overleaf: false };
  }
  const style = CLUE_STYLES.find((each) => cluesHeight(clues, each) <= FULL * PAGE_HEIGHT) ?? CLUE_STYLES[1];
  return { style, minSquare: Math.min(largest, (FULL * room) / grid.height), overleaf: true };
}

function cluesHeight(lists: Contents["clues"], { flow, points, columns }: ClueStyle): number {
  const em = points * POINT;
  const width = (PAGE_WIDTH - COLUMN_GAP * (columns - 1)) / columns / em;
  if (flow === "run-in") {
    const paragraphs = lists.map((clues) => clues.map(({ number, text }) => `${number} ${text}`).join("   "));
    return em * LINE_HEIGHT * sum(paragraphs.map((text) => countLines(text, width) + 0.5));
  }
  const heightOf = ({ text }: Clue): number => LINE_HEIGHT * countLines(text, width - NUMBER_WIDTH) + CLUE_SPACING;
  const heights = lists.map((clues) => HEADING + sum(clues.map(heightOf)));
  return em * (flow === "side-by-side" ? Math.max(0, ...heights) : sum(heights) / columns + LINE_HEIGHT);
}

/** Follows the rules for `.bank` in the style sheet. */
function bankHeight(words: readonly string[]): number {
  const [points, gap, frame] = words.length > MANY ? [7.5, "   ", 5] : [11, "      ", 11];
  const em = points * POINT;
  return frame + 1.35 * em * countLines(words.join(gap), (PAGE_WIDTH - 6) / em);
}

/** The lines that a text takes when it is wrapped at `width` ems. */
function countLines(text: string, width: number): number {
  let [lines, used] = [1, 0];
  for (const word of text.split(/(?= )/)) {
    const length = sum(Array.from(word, characterWidth));
    if (used > 0 && used + length > width) [lines, used] = [lines + 1, 0];
    // A word longer than the line, or text without spaces, breaks anywhere.
    lines += Math.floor((used + length) / width);
    used = (used + length) % width;
  }
  return lines;
}

/** Roughly as in Helvetica, in ems. */
function characterWidth(character: string): number {
  if (" fijlrt.,;:'!()[]-I".includes(character)) return 0.28;
  if (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u.test(character)) return 1;
  return /[mw\p{Lu}]/u.test(character) ? 0.74 : 0.55;
}

function sum(values: readonly number[]): number {
  return values.reduce((a, b) => a + b, 0);
}
