import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { WordwrightError } from "../base/errors.ts";
import { callback, checkOptions, checkValue, type OptionSchemas, text } from "../base/options.ts";
import { Deck, type Random } from "../base/random.ts";
import type { Entry } from "../words/entry.ts";
import { LANGUAGE_OPTIONS } from "../words/language-options.ts";
import { type LanguageOptions, lettersOf } from "../words/letters.ts";
import { checkEncoding } from "../words/read/decode.ts";
import * as documents from "../words/read/documents/index.ts";
import {
  isLegalWord,
  MAX_WORD_LENGTH,
  MIN_WORD_LENGTH,
  WORD_DELIMITER,
  WORD_MATCH_PATTERN,
} from "../words/read/prose.ts";
import type { Skipped } from "../words/read/reading.ts";
import { openSource, runStages } from "../words/read/stages.ts";
import { WordList } from "../words/word-list.ts";
import type { Download } from "./download.ts";
import { homeFolder } from "./home.ts";
import { pathOrUrl, readFileBytes } from "./source.ts";

/** A source of Hangman words. */
export interface IHangmanDictionary {
  /** A word to play, or `null` where there is none. */
  chooseWord(): string | null;
}

export interface HangmanDictionaryOptions extends LanguageOptions {
  /** The encoding of an older file, such as `windows-1252`. */
  readonly encoding?: string;
  readonly random?: Random;
}

const OPTIONS: OptionSchemas<HangmanDictionaryOptions> = { ...LANGUAGE_OPTIONS, encoding: text, random: callback() };

function checkArguments(fileID: string | URL, options: HangmanDictionaryOptions): void {
  // A missing name is no error: like a missing file, it gives the built-in words.
  checkValue("The file given to HangmanDictionary", fileID ?? "", pathOrUrl);
  lettersOf(checkOptions("HangmanDictionary", options, OPTIONS));
}

const BUILT_IN = WordList.of(
  "balloon basket blanket bridge candle compass garden harvest island jigsaw lantern meadow orchard penguin pocket rainbow squirrel thunder violin window".split(
    " ",
  ),
);

const isWebAddress = (fileID: string | URL): boolean => /^https?:/i.test(String(fileID));

/** Hangman words from any text: a list, a chapter, a web page. */
export class HangmanDictionary implements IHangmanDictionary {
  static readonly MIN_WORD_LENGTH = MIN_WORD_LENGTH;
  static readonly MAX_WORD_LENGTH = MAX_WORD_LENGTH;
  static readonly WORD_DELIMITER = WORD_DELIMITER;
  static readonly WORD_MATCH_PATTERN = WORD_MATCH_PATTERN;

  /** The distinct legal words. An entry's definition is the sentence that it came from. */
  readonly entries: readonly Entry[];
  /** The words that were left out because they hold a byte that cannot be decoded. */
  readonly skipped: readonly Skipped[] = [];
  /** Why the short built-in list is in use, if it is. */
  readonly fallbackReason: string | undefined;
  readonly #deck: Deck<Entry>;

  /** Reads a name, a path or a `file:` URL. A relative name is tried in the working folder, then in the saved `lists`. */
  constructor(fileID: string | URL, options?: HangmanDictionaryOptions);
  /** @internal `read` gives what was downloaded already. */
  constructor(fileID: string | URL, options: HangmanDictionaryOptions, read: () => Download);
  constructor(
    fileID: string | URL,
    options: HangmanDictionaryOptions = {},
    read = (): Download => ({ bytes: readLocal(fileID) }),
  ) {
    checkArguments(fileID, options);
    const { encoding, random = Math.random } = options;
    if (encoding !== undefined) checkEncoding(encoding);
    try {
      const { bytes, charset } = read();
      const reading = { name: String(fileID), encoding: encoding ?? charset, prose: true };
      const { list, skipped } = runStages(openSource(bytes, reading), reading, documents).result;
      this.skipped = skipped.filter(({ reason }) => reason === "undecodable");
      const rule = `${MIN_WORD_LENGTH} to ${MAX_WORD_LENGTH} lower-case letters`;
      if (list.size === 0) throw new WordwrightError("no-words", `${fileID} has no word of ${rule}.`);
      this.entries = [...list];
    } catch (error) {
      if (!(error instanceof WordwrightError)) throw error;
      this.fallbackReason = error.message;
      this.entries = [...BUILT_IN];
    }
    this.#deck = new Deck(this.entries, random);
  }

  /** The same as the constructor, and also for `http:` and `https:` URLs. */
  static async open(fileID: string | URL, options: HangmanDictionaryOptions = {}): Promise<HangmanDictionary> {
    if (!isWebAddress(fileID)) return new HangmanDictionary(fileID, options);
    checkArguments(fileID, options);
    const [fetched] = await Promise.allSettled([import("./download.ts").then(({ download }) => download(fileID))]);
    return new HangmanDictionary(fileID, options, () => {
      if (fetched.status === "rejected") throw fetched.reason;
      return fetched.value;
    });
  }

  /** Whether the word as given is within the lengths and all lower-case letters. A capital marks a proper noun. */
  static isLegalWord(word: string): boolean {
    return typeof word === "string" && isLegalWord(word);
  }

  get usesFallback(): boolean {
    return this.fallbackReason !== undefined;
  }

  /** A random word. None repeats until all have been used, and a new cycle does not begin with the last word. */
  chooseWord(): string | null {
    return this.#deck.draw()?.word ?? null;
  }
}

function readLocal(fileID: string | URL): Uint8Array {
  const name = String(fileID ?? "");
  if (name === "") throw new WordwrightError("unreadable", "No file was named.");
  if (isWebAddress(name)) {
    throw new WordwrightError("unreadable", `${name} is a web address: use HangmanDictionary.open to fetch it.`);
  }
  if (/^file:/i.test(name) && URL.canParse(name)) return readFileBytes(new URL(name));
  const saved = join(homeFolder(), "lists", name);
  return readFileBytes(!isAbsolute(name) && !existsSync(name) && existsSync(saved) ? saved : name);
}
