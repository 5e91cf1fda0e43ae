// What all printed puzzles share: a page for the pupil with a line for the name, and a key on a page of its own.
import { directionOf } from "../text-direction.ts";
import { Html, html } from "./html.ts";
import { PAGE_WIDTH, SHEET_STYLE } from "./style.ts";

/** The side of a square in a grid's drawing. The sizes of its text in style.ts are in the same units. */
export const UNIT = 10;
/** In millimetres. */
const MAX_SQUARE = 13;
const MAX_GRID_HEIGHT = 205;
/** A list of more than this many items is set in smaller type. */
const MANY = 40;

export interface SheetOptions {
  readonly title?: string;
  /** The language of the words. */
  readonly lang: string;
  /** Tells this sheet and its key from a neighbour's. */
  readonly label?: string;
}

export interface Sheet {
  readonly title: string;
  readonly page: Html;
  readonly key?: Html;
}

interface Parts {
  /** The title, if none is given. */
  readonly kind: string;
  /** What the pupil is to do. */
  readonly task?: string;
  readonly puzzle: Html;
  readonly key?: Html;
  /** For the teacher, under the key. */
  readonly notes?: readonly string[];
  /** Whether the puzzle has a grid, which grows to fill the page. */
  readonly fitted?: boolean;
}

export function makeSheet({ kind, task, puzzle, key, notes = [], fitted }: Parts, options: SheetOptions): Sheet {
  const title = options.title?.trim() || kind;
  const heading = (suffix = ""): Html =>
    html`<div><h1><bdi>${title}</bdi>${suffix}</h1>${options.label && html`<small>Sheet ${options.label}</small>`}</div>`;
  return {
    title,
    page: html`<article class="page${fitted && " fitted"}">
<header>${heading()}<div class="name"><span>Name</span><span>Date</span></div></header>
${task && html`<p class="task">${task}</p>`}
${puzzle}
</article>\n`,
    key:
      key &&
      html`<article class="page key${fitted && " fitted"}">
<header>${heading(": key")}</header>
${key}
${notes.length > 0 && html`<ul class="notes">${notes.map((note) => html`<li>${note}</li>`)}</ul>`}
</article>\n`,
  };
}

/** The pupils' pages and then the keys, so that the pile is easy to split. They need `SHEET_STYLE`. */
export function formatPages(sheets: readonly Sheet[]): string {
  return html`${sheets.map(({ page }) => page)}${sheets.map(({ key }) => key)}`.markup;
}

/** One HTML file that needs nothing else. */
export function formatSheets(sheets: readonly Sheet[]): string {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Wordwright">
<title>${sheets[0].title}</title>
<style>body { margin: 0; }${new Html(SHEET_STYLE)}</style>
${new Html(formatPages(sheets))}</html>
`.markup;
}

/** A grid's drawing. Its squares are at least `minSquare` millimetres a side, if the page has room for that. */
export function drawGrid(width: number, height: number, minSquare: number, name: string, content: Html): Html {
  const largest = Math.min(MAX_SQUARE, PAGE_WIDTH / width, MAX_GRID_HEIGHT / height);
  const [across, down] = [width * largest, height * Math.min(minSquare, largest)].map((length) => length.toFixed(1));
  const view = `-0.5 -0.5 ${width * UNIT + 1} ${height * UNIT + 1}`;
  return html`<svg role="img" aria-label="${name}" width="${across}mm" height="${down}mm" viewBox="${view}">${content}</svg>`;
}

/** A letter in the middle of its square, or `lower` units below that. */
export function drawLetter(row: number, column: number, letter: string, lower = 0): Html {
  return html`<text x="${column * UNIT + 5}" y="${row * UNIT + 7.2 + lower}">${letter}</text>`;
}

/** Words in the language's alphabetical order, which says nothing of where they go. */
export function wordList(kind: "bank" | "words", words: readonly string[], lang: string): Html {
  const items = words.toSorted(new Intl.Collator(lang).compare).map((word) => html`<li>${word}</li>`);
  return html`<ul class="${kind}${words.length > MANY && " many"}" lang="${lang}" dir="auto">${items}</ul>`;
}

/** The number stands on the side where `text` starts. */
export function numberedItem(number: number, text: string, content: Html | string = text): Html {
  return html`<li dir="${directionOf(text)}"><b>${number}</b> <div>${content}</div></li>\n`;
}
