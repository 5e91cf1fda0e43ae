import { WordwrightError } from "../../base/errors.ts";
import { packOf } from "../../languages/packs.ts";
import { DEFAULT_LANGUAGE } from "../../words/letters.ts";
import { checkFileSize } from "../../words/read/limits.ts";
import type { Correction, ReadingChoice } from "../../words/read/reading.ts";

/** Text that the user pasted or dropped. As a blob it passes to a worker without being copied. */
export interface Source extends ReadingChoice {
  readonly name: string;
  readonly file: Blob;
  /** The `.aff` that came with a Hunspell `.dic`. */
  readonly affixes?: Blob;
  readonly encoding?: string;
  readonly lang?: string;
  readonly corrections?: readonly Correction[];
}

export interface StoredList extends Source {
  readonly count: number;
  /** Which reader found those entries. Lists that version 0.1.0 stored have no number. */
  readonly readerVersion?: 2;
}

/** The user's own lists. */
export interface Collection {
  /** Changes with every edit, so that a worker knows when to read the lists again. */
  readonly version: number;
  readonly lists: readonly StoredList[];
  readonly lang: string;
}

/** Which words to use: `""` is the built-in ones. */
export const WORD_CHOICES = ["", "own", "both"] as const;
export type WordChoice = (typeof WORD_CHOICES)[number];

export interface Words {
  readonly choice: WordChoice;
  readonly collection: Collection;
  /** The language of these words. */
  readonly lang: string;
}

/** The words that a choice stands for. Without any lists, every choice means the built-in words of `lang`. */
export function wordsFor(choice: WordChoice, collection: Collection, lang: string): Words {
  if (!choice || collection.lists.length === 0) return { choice: "", collection, lang };
  return { choice, collection, lang: collection.lang };
}

/** The language whose built-in words can be mixed with the lists: their own, if it has any. */
export function mixedLanguage({ lang }: Pick<Collection, "lang">): string {
  return packOf(lang).words ? lang : DEFAULT_LANGUAGE;
}

export async function readBytes(file: Blob, name: string): Promise<Uint8Array<ArrayBuffer>> {
  checkFileSize(file.size, name);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (cause) {
    throw new WordwrightError("unreadable", `${name} could not be read. Is it a folder, or has it moved?`, { cause });
  }
}
