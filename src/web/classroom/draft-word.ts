// A word of the teacher's set, and whose its hint is. Only the word and the hint go into a link.

import * as v from "valibot";
import { PACKS, packOf } from "../../languages/packs.ts";

export const DraftWordSchema = v.object({
  word: v.string(),
  hint: v.string(),
  /**
   * The teacher's hint came with her list, or she edited it. A pending one is her list's definition, yet to be blanked,
   * or is empty and yet to be looked up. Release 0.1.0 stored no origin.
   */
  origin: v.optional(v.picklist(["teacher", "dictionary", "pending"])),
  /** The spelling that a hint of no origin was stored with, if the word has changed since. */
  formerly: v.optional(v.string()),
});

export type DraftWord = Readonly<v.InferOutput<typeof DraftWordSchema>>;

/** The dictionary's hint goes at once, so that no link or sheet has it while the next is looked up. */
export function withoutLookup(entry: DraftWord): DraftWord {
  return entry.origin === "dictionary" ? { word: entry.word, hint: "", origin: "pending" } : entry;
}

export function respelled(entry: DraftWord, word: string): DraftWord {
  if (word === entry.word) return entry;
  return entry.origin ? { ...withoutLookup(entry), word } : { formerly: entry.word, ...entry, word };
}

/** A hint of no origin may be the English dictionary's. That matters only once the word or the language differs. */
export function needsHint({ origin, formerly }: DraftWord, lang: string): boolean {
  return origin ? origin === "pending" : formerly !== undefined || packOf(lang) !== PACKS.en;
}
