// The words of a clue or a definition.
import { WordwrightError } from "../../base/errors.ts";
import { keyOf } from "./key.ts";

const MAX_WORDS = 40;
const MAX_CHARACTERS = 500;

/** Words that say little about what is meant. The last line has those that only mark the kind of a clue. */
export const SMALL_WORDS = new Set(
  `a an the of in on at to for from by with without into onto as and or but not no is are was were be been it its s that
  which who whom whose this these those they them their he his him she her you your i my we our one ones some something
  someone somebody has have had may might can could very often usually especially when where what how than so such etc
  e g eg say perhaps maybe kind type sort abbr var briefly informally slangily`.split(/\s+/),
);

/** A word with its apostrophes, or the blank of a fill-in-the-blank clue. */
export const TOKEN = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:['’]\p{L}+)?|_+/gu;

export const keyOfToken = (token: string): string => keyOf(token.replace(/['’]s$/, ""));

export function keysOf(text: string): string[] {
  return (text.match(TOKEN) ?? []).map(keyOfToken).filter(Boolean);
}

export function tellingKeysOf(text: string): string[] {
  return keysOf(text).filter((key) => !SMALL_WORDS.has(key));
}

/** Throws unless the text is a usable clue, and gives its tokens. */
export function checkClue(text: string): string[] {
  const tokens = text.slice(0, MAX_CHARACTERS).match(TOKEN) ?? [];
  if (text.length > MAX_CHARACTERS || tokens.length > MAX_WORDS) {
    throw new WordwrightError(
      "too-large",
      `A meaning can have up to ${MAX_WORDS} words and ${MAX_CHARACTERS} characters.`,
    );
  }
  if (!tokens.some(keyOfToken)) throw new WordwrightError("bad-option", 'A meaning needs a word, such as "fruit".');
  return tokens;
}
