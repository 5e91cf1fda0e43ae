import { WordwrightError } from "../../base/errors.ts";
import { checkFileSize } from "../../words/read/limits.ts";

/** Text that the user pasted or dropped. As a blob it passes to a worker without being copied. */
export interface Source {
  readonly name: string;
  readonly file: Blob;
  /** The `.aff` that came with a Hunspell `.dic`. */
  readonly affixes?: Blob;
  readonly encoding?: string;
  readonly prose?: boolean;
}

/** The user's own lists. */
export interface Collection {
  /** Differs whenever anything else does, so that a worker can keep what it has read. */
  readonly version: number;
  readonly lists: readonly (Source & { readonly count: number })[];
  readonly lang: string;
}

/** Which words to use: `""` is the built-in English. */
export const WORD_CHOICES = ["", "own", "both"] as const;
export type WordChoice = (typeof WORD_CHOICES)[number];

export interface Words {
  readonly choice: WordChoice;
  readonly collection: Collection;
}

export async function readBytes(file: Blob, name: string): Promise<Uint8Array<ArrayBuffer>> {
  checkFileSize(file.size, name);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (cause) {
    throw new WordwrightError("unreadable", `${name} could not be read. Is it a folder, or has it moved?`, { cause });
  }
}
