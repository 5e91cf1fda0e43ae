import { type Need, WordwrightError } from "../base/errors.ts";
import { memoize } from "../base/memoize.ts";
import type { TableFile } from "../base/tables.ts";
import type { Letters } from "../words/letters.ts";
import { type LanguagePack, packOf } from "./packs.ts";

/** Reads the built-in data: from disk in Node, and by download in a browser. A path is like `english/answers-5`. */
export interface DataSource {
  read(path: string): Promise<string>;
  openTables(path: string): Promise<TableFile>;
}

export interface WeightedWords {
  readonly weight: number;
  readonly words: readonly string[];
}

/** The built-in Wordle words of one length. */
export interface WordleWords {
  /** Words that an ordinary adult knows: what the game chooses from. */
  readonly answers: readonly string[];
  /** Further words that a game elsewhere might choose. The solver's likely words are these and the answers. */
  readonly plausible: readonly string[];
  /** Every accepted guess, the other two lists included. Some are on the block list: never suggest those. */
  readonly guesses: readonly string[];
  /** How likely the guesses are to be the answer of any game, heaviest first. Those left out weigh 1. */
  readonly weights: readonly WeightedWords[];
}

/** A plain description of a word in its everyday sense, which does not give the word away. */
export interface Hint {
  readonly partOfSpeech: string;
  readonly text: string;
}

const opened = new WeakMap<DataSource, Map<string, Language>>();

/** A language pack with the way to read its words. Each file is read once, when it is first needed. */
export class Language {
  readonly pack: LanguagePack;

  private constructor(
    readonly letters: Letters,
    readonly data: DataSource,
  ) {
    this.pack = packOf(letters.lang);
  }

  /** The same arguments give the same object, so it can be the key for what is built from its words. */
  static open(letters: Letters, data: DataSource): Language {
    const languages = opened.get(data) ?? new Map<string, Language>();
    const language = languages.get(letters.lang) ?? new Language(letters, data);
    opened.set(data, languages.set(letters.lang, language));
    return language;
  }

  get hasWords(): boolean {
    return this.pack.words !== undefined;
  }

  /** Whether `word` is spelled like the built-in words, so that those can serve in a game that has it. */
  canSpell(word: string): boolean {
    return this.pack.words?.spelling.test(this.letters.key(word)) ?? false;
  }

  /** Throws if the language has no built-in words. `needs` is what the user could supply instead. */
  checkHasWords(needs: Need = "words"): NonNullable<LanguagePack["words"]> {
    if (this.pack.words) return this.pack.words;
    throw new WordwrightError("no-words", `There are no built-in words for ${this.pack.name}.`, { needs });
  }

  async read(name: string): Promise<string> {
    return this.data.read(this.#pathOf(name));
  }

  async openTables(name: string): Promise<TableFile> {
    return this.data.openTables(this.#pathOf(name));
  }

  async readLines(name: string): Promise<string[]> {
    return (await this.read(name)).trimEnd().split("\n");
  }

  readonly wordleWords: (length: number) => Promise<WordleWords> = memoize(async (length) => {
    const tiers = ["answers", "plausible", "guesses"].map((tier) => this.readLines(`${tier}-${length}`));
    const [weights, answers, plausible, guesses] = await Promise.all([this.wordleWeights(length), ...tiers]);
    return { answers, plausible, guesses, weights };
  });

  async wordleWeights(length: number): Promise<WeightedWords[]> {
    return (await this.readLines(`weights-${length}`)).map((line) => {
      const words = line.split(" ");
      return { weight: Number(words.shift()), words };
    });
  }

  /** The daily words of one length, a word for each day. */
  readonly schedule: (length: number) => Promise<readonly string[]> = memoize((length) =>
    this.readLines(`daily-${length}`),
  );

  readonly hangmanWords: () => Promise<readonly string[]> = memoize(() => this.readLines("hangman"));

  /** The hints for the words that games deal, and for the commonest words. */
  readonly hints: () => Promise<ReadonlyMap<string, Hint>> = memoize(() => this.#readHints("hints"));

  /** The words of Hangman's level for children, with simpler hints. */
  readonly childrensHints: () => Promise<ReadonlyMap<string, Hint>> = memoize(() => this.#readHints("children"));

  /** The words of one of Hangman's themes. */
  async themeWords(theme: string): Promise<string[]> {
    return [...(await this.themeHints(theme)).keys()];
  }

  /** A theme's words, each with a hint if its everyday one is for another sense: `cricket` in sports is no insect. */
  readonly themeHints: (theme: string) => Promise<ReadonlyMap<string, string | undefined>> = memoize(async (theme) => {
    const rows = (await this.readLines("themes")).map((line) => line.split("\t"));
    return new Map(rows.filter(([name]) => name === theme).map(([, word, hint]) => [word, hint]));
  });

  /** Words that are never an answer, a hint or a suggestion, in lower case. */
  readonly blockList: () => Promise<ReadonlySet<string>> = memoize(() => this.#readSet("blocked"));

  /** Words that no game deals even from a user's list, in lower case. In another language they can be harmless. */
  readonly slurs: () => Promise<ReadonlySet<string>> = memoize(() => this.#readSet("slurs"));

  #pathOf(name: string): string {
    return `${this.checkHasWords().folder}/${name}`;
  }

  async #readHints(name: string): Promise<ReadonlyMap<string, Hint>> {
    const rows = this.hasWords ? (await this.readLines(name)).map((line) => line.split("\t")) : [];
    return new Map(rows.map(([word, partOfSpeech, text]) => [word, { partOfSpeech, text }]));
  }

  async #readSet(name: string): Promise<ReadonlySet<string>> {
    return new Set(this.hasWords ? await this.readLines(name) : []);
  }
}
