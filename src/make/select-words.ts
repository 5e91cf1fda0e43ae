// Which words of a spelling list or a chapter go into a set.

import { isHangmanWord } from "../games/vocabulary.ts";
import type { Entry } from "../words/entry.ts";
import { MAX_SET_WORDS } from "./class-set.ts";

/** About a lesson's worth. */
const WORDS_FROM_PROSE = 20;

export interface Selection {
  readonly taken: Entry[];
  /** Usable words that the set has no room for. */
  readonly spare: Entry[];
  readonly refused: { readonly text: string; readonly reason: "offensive" | "too long" }[];
}

export interface SelectionOptions {
  /** The entries come from running text, and so were not chosen by anyone. */
  readonly prose?: boolean;
  /** Words that prose should not yield, such as the block list. */
  readonly blocked?: ReadonlySet<string>;
}

/** A list gives its words in order, as many as a set holds. Prose gives its longest, as the ones worth learning. */
export function selectWords(entries: Iterable<Entry>, { prose, blocked }: SelectionOptions = {}): Selection {
  const usable: Entry[] = [];
  const refused: Selection["refused"] = [];
  for (const entry of entries) {
    const offensive = entry.offensive || (prose && blocked?.has(entry.word));
    if (!offensive && isHangmanWord(entry.word)) usable.push(entry);
    else refused.push({ text: entry.word, reason: offensive ? "offensive" : "too long" });
  }
  if (prose) usable.sort((a, b) => b.word.length - a.word.length);
  const room = prose ? WORDS_FROM_PROSE : MAX_SET_WORDS;
  return { taken: usable.slice(0, room), spare: usable.slice(room), refused };
}
