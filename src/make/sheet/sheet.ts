// What all printed puzzles share: a page for the pupil with a line for the name, and a key on a page of its own.
import type { Size } from "../grid/grid.ts";
import { directionOf } from "../text-direction.ts";
import { type Wording, wordingOf } from "../wording.ts";
import { Html, html } from "./html.ts";
import { PAGE_WIDTH } from "./paper.ts";
import { SHEET_STYLE } from "./style.ts";

/** The side of a square in a grid's drawing. The sizes of its text in style.ts are in the same units. */
export const UNIT = 10;
/** In millimetres. */
const MAX_SQUARE = 13;
const MAX_GRID_HEIGHT = 205;
/** A list of more than this many items is set in smaller type. */
export const MANY = 40;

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
  /** Gives the title, if the options have none. */
  readonly kind: keyof Wording["titles"];
  /** What the pupil is to do, or who set the puzzle. */
  readonly task?: string;
  readonly puzzle: Html;
  readonly key?: Html;
  /** For the teacher, under the key. */
  readonly notes?: readonly string[];
  /** Whether the puzzle has a grid, which grows to fill the page. */
  readonly fitted?: boolean;
  /** Leaves out the lines for a pupil's name and the date. */
  readonly nameless?: boolean;
}

export function makeSheet(parts: Parts, options: SheetOptions): Sheet {
  const { kind, task, puzzle, key, notes = [], fitted, nameless } = parts;
  const wording = wordingOf(options.lang);
  const title = options.title?.trim() || wording.titles[kind];
  const label = options.label && html`<small>${wording.sheet} ${options.label}</small>`;
  const heading = (suffix = ""): Html => html`<div><h1><bdi>${title}</bdi>${suffix}</h1>${label}</div>`;
  const lines = !nameless && html`<div class="name"><span>${wording.name}</span><span>${wording.date}</span></div>`;
  return {
    title,
    page: html`<article class="page${fitted && " fitted"}" lang="${wording.lang}">
<header>${heading()}${lines}</header>
${task && html`<p class="task">${task}</p>`}
${puzzle}
</article>\n`,
    key:
      key &&
      html`<article class="page key${fitted && " fitted"}" lang="${wording.lang}">
<header>${heading(` · ${wording.key}`)}</header>
${key}
${notes.length > 0 && html`<ul class="notes" lang="en">${notes.map((note) => html`<li>${note}</li>`)}</ul>`}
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

/** The side of a grid's squares when it has a page to itself, in millimetres. */
export function largestSquare({ width, height }: Size): number {
  return Math.min(MAX_SQUARE, PAGE_WIDTH / width, MAX_GRID_HEIGHT / height);
}

/** A grid's drawing. Its squares are at least `minSquare` millimetres a side, if the page has room for that. */
export function drawGrid({ width, height }: Size, minSquare: number, name: string, content: Html): Html {
  const largest = largestSquare({ width, height });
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
  return html`<li dir="${directionOf(text)}"><b>${number}</b><div>${content}</div></li>\n`;
}
