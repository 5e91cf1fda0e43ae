// Takes from a word's cell what is not the word: markup, a number, a grammar note.
import { printable } from "../../base/printable.ts";
import { splitForms } from "./forms.ts";
import { MARKER, PART_OF_SPEECH } from "./patterns.ts";
import type { SkipReason } from "./reading.ts";

/** Marks that editors leave behind and nobody sees: byte order marks, zero-width spaces, soft hyphens, DOS's end. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: Ctrl-Z ends DOS files.
const INVISIBLE = /[\ufeff\u200b\u200e\u200f\u00ad\x1a]/g;
const WRAPPED = /^(?:["“„]([^"”“]+)["”“]|'([^']+)'|[*_`]{1,3}([^*_`]+)[*_`]{1,3})$/;
/** Stars for hard words, a line to copy the word onto, and a stray comma. */
const STARS_OR_LINE = /^\*(?=[^*]+$)|(?<![* _])(?:\*{1,3}| •|[ _]*___|[,،])$/;
/** Emoji before or after a word. */
const PICTURES =
  /^(?:[\u2600-\u27bf\u2b50\u{1f000}-\u{1faff}]|\ufe0f|\u200d)+ (?=\S)|(?<=\S) (?:[\u2600-\u27bf\u2b50\u{1f000}-\u{1faff}]|\ufe0f|\u200d)+$/gu;
/** `knight (silent k)`, `owl [aʊl]`, `bonito, -a`, `amigo/a`, `colour/color`, `abandon v.` and `abandon v., n. B2`. */
const NOTE_AFTER = new RegExp(
  `(?: ?\\([^()]*\\)|（[^（）]*）| \\[[^\\]]*\\]| \\{[^}]*\\}| /[^/]+/|,? (?:["¨]-?|-["¨]?)\\S{0,4}|(?<=[a-z]{3})/-?(?:a|as|e|es|in|se|ne|ve)|(?<=^([a-z]{3})[a-z-]*)/\\1[a-z/-]*|,? ${PART_OF_SPEECH}\\.(?:,? [ABC][12])?)$`,
);
/** `(to) run`, `(f) maison` and `(s')asseoir`, but not `(un)happy`. */
const NOTE_BEFORE = /^\([^()]*(?:\) (?=\S)|['’]\))/;
/** Longer cells are only trimmed, which keeps the patterns' work in proportion. */
const MAX_TIDIED = 500;

export interface Tidied {
  readonly word: string;
  /** A grammar note or a remark that stood beside the word. */
  readonly note: string;
  /** What was taken for other forms of the word, but could be the rest of a phrase. */
  readonly doubtful?: string;
}

export function singleSpaced(text: string): string {
  return text.replace(INVISIBLE, "").replace(/\s+/g, " ").trim().normalize();
}

export function tidyWord(cell: string, hasHint = false): Tidied {
  let word = singleSpaced(cell);
  if (word.length > MAX_TIDIED) return { word, note: "" };
  word = unwrap(unwrap(word.replace(MARKER, "").replace(PICTURES, "")).replace(STARS_OR_LINE, ""));
  const notes: string[] = [];
  for (let found = NOTE_AFTER.exec(word); found && found.index > 0; found = NOTE_AFTER.exec(word)) {
    notes.unshift(found[0].replace(/^[, ]+/, ""));
    word = unwrap(word.slice(0, found.index));
  }
  const forms = splitForms(word, hasHint);
  if (forms) {
    const first = tidyWord(forms.first);
    notes.unshift(first.note, forms.areDoubtful ? "" : forms.others);
    word = first.word;
  }
  const before = NOTE_BEFORE.exec(word)?.[0] ?? "";
  const note = [before.trim(), ...notes].filter(Boolean).join(" ");
  const doubtful = forms?.areDoubtful ? forms.others : undefined;
  return { word: word.slice(before.length), note: note.replace(/^\(([^()]*)\)$/, "$1"), doubtful };
}

function unwrap(text: string): string {
  return text.replace(WRAPPED, "$1$2$3").trim();
}

export function tidyHint(cell: string): string {
  return printable(singleSpaced(cell).replace(/^["“]([^"”]*)["”]$/, "$1"));
}

/** The start of a text, to quote in a message. */
export function shortened(text: string): string {
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}

/** Why this cannot be an entry, if so. */
export function objectionTo(word: string): SkipReason | undefined {
  if (/^[a-zA-Z][ -~]*$/.test(word)) return undefined;
  if (printable(word) !== word) return "control characters";
  return /\p{L}/u.test(word) ? undefined : "no letters";
}
