// Which words of a spelling list or a chapter go into a set.

import { isHangmanWord } from "../games/vocabulary.ts";
import type { Entry } from "../words/entry.ts";
import { MAX_SET_WORDS } from "./class-set.ts";

/** About a lesson's worth. */
const WORDS_FROM_PROSE = 20;
/** Shorter words are mostly known already, and longer ones are mostly other words with endings. */
const BEST_LENGTH = 8;
/** Words that start with this many of the same letters are taken for forms of one word. */
const STEM_LENGTH = 6;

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
  /** Words that prose should yield first, such as the built-in Hangman words, which are familiar and uninflected. */
  readonly preferred?: ReadonlySet<string>;
}

/** A list gives its words in order, as many as a set holds. Prose gives a lesson's worth of those best worth teaching. */
export function selectWords(entries: Iterable<Entry>, { prose, blocked, preferred }: SelectionOptions = {}): Selection {
  const usable: Entry[] = [];
  const refused: Selection["refused"] = [];
  for (const entry of entries) {
    const offensive = entry.offensive || entry.unsuggested || (prose && blocked?.has(entry.word));
    if (!offensive && isHangmanWord(entry.word)) usable.push(entry);
    else refused.push({ text: entry.word, reason: offensive ? "offensive" : "too long" });
  }
  const ranked = prose ? rankForTeaching(usable, preferred) : usable;
  const room = prose ? WORDS_FROM_PROSE : MAX_SET_WORDS;
  return { taken: ranked.slice(0, room), spare: ranked.slice(room), refused };
}

/** Familiar words of a middling length come first, those with a short sentence and one to themselves before others. */
function rankForTeaching(entries: readonly Entry[], preferred?: ReadonlySet<string>): Entry[] {
  const cost = ({ word, definition = "" }: Entry): number =>
    Math.abs(word.length - BEST_LENGTH) + (preferred && !preferred.has(word) ? 2.5 : 0) + definition.length / 100;
  const stems = new Set<string>();
  const uses = new Map<string | undefined, number>();
  const costs = entries
    .toSorted((a, b) => cost(a) - cost(b))
    .map((entry) => {
      const stem = entry.word.slice(0, STEM_LENGTH);
      const sharing = uses.get(entry.definition) ?? 0;
      const total = cost(entry) + (stems.has(stem) ? 10 : 0) + sharing;
      stems.add(stem);
      uses.set(entry.definition, sharing + 1);
      return { entry, total };
    });
  return costs.sort((a, b) => a.total - b.total).map(({ entry }) => entry);
}
