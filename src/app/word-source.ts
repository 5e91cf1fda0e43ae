import { WordwrightError } from "../base/errors.ts";
import { groupBy, maxBy } from "../base/groups.ts";
import { memoize } from "../base/memoize.ts";
import { sample, seededRandom } from "../base/random.ts";
import { Level, type SecretOptions, wordsAtLevel } from "../games/hangman/levels.ts";
import type { GameWords } from "../games/kind.ts";
import {
  checkWordleAnswer,
  hangmanWords,
  KNOWN_IN_ALL,
  USUAL_LENGTH,
  type Vocabulary,
  wordleLength,
  wordleVocabulary,
} from "../games/vocabulary.ts";
import type { Language } from "../languages/language.ts";
import { articleSplitter } from "../words/articles.ts";
import type { Entry } from "../words/entry.ts";
import type { Letters } from "../words/letters.ts";
import { chooseWords } from "./themes.ts";

/** The user's own words. */
export interface OwnWords {
  readonly entries: readonly Entry[];
  /** A language whose built-in words are played beside these. */
  readonly mixedWith?: Language;
}

/** A language with the user's lists. It alone decides which words a game deals and accepts. */
export class WordSource implements GameWords {
  readonly letters: Letters;
  readonly isOwn: boolean;
  /** The user's entries, each noun without its article. */
  readonly entries: readonly Entry[];
  readonly #banned: ReadonlySet<string>;
  readonly #articles = new Map<string, string>();
  /** The language whose built-in words are dealt, if any are. */
  readonly #builtIn: Language | undefined;
  #alphabet: readonly string[] | undefined;

  constructor(
    readonly language: Language,
    own?: OwnWords,
    /** Words that are never dealt. They are still guesses. */
    banned: readonly string[] = [],
  ) {
    this.letters = language.letters;
    this.#banned = new Set(banned.map((word) => this.letters.key(word)));
    this.isOwn = own !== undefined;
    const split = articleSplitter(own?.entries ?? [], this.letters.lang);
    this.entries = (own?.entries ?? []).map((entry) => {
      const { article, noun } = split(entry.word);
      if (article === "") return entry;
      if (!this.#articles.has(noun)) this.#articles.set(noun, article);
      return { ...entry, word: noun };
    });
    this.#builtIn = own ? own.mixedWith : language;
  }

  get hasWords(): boolean {
    return this.isOwn || this.language.hasWords;
  }

  get hasBuiltIn(): boolean {
    return this.#builtIn !== undefined;
  }

  /** Five letters, unless only the user's words are dealt and none of them has five. Then it is their commonest length. */
  get usualLength(): number {
    const lengthOf = ({ word }: Entry): number | undefined => wordleLength(word, this.letters);
    if (this.#builtIn || this.entries.some((entry) => lengthOf(entry) === USUAL_LENGTH)) return USUAL_LENGTH;
    const byLength = groupBy(this.entries, lengthOf);
    byLength.delete(undefined);
    return maxBy(byLength, ([, group]) => group.length)?.[0] ?? USUAL_LENGTH;
  }

  async vocabulary(length?: number): Promise<Vocabulary> {
    const words = await this.#dealtVocabulary(length ?? this.usualLength);
    if (words.answers.length > 0) return words;
    throw new WordwrightError("no-words", `There is no word of ${length ?? "4 to 7"} letters in your lists.`);
  }

  async vocabularyFor(answer: string): Promise<Vocabulary | undefined> {
    const length = checkWordleAnswer(answer, this.letters);
    const listed = this.isOwn ? await this.#vocabulary(length) : undefined;
    if (listed?.answers.length) return listed;
    return this.language.canSpell(answer) ? this.language.wordleWords(length) : undefined;
  }

  readonly secrets = ({ level, theme }: SecretOptions = {}): Promise<readonly string[]> =>
    this.#secrets(JSON.stringify({ level, theme }));

  /** The same choice gives the same list, so that a sitting deals none of its words twice. */
  readonly #secrets: (choice: string) => Promise<readonly string[]> = memoize(async (choice) => {
    const { level, theme }: SecretOptions = JSON.parse(choice);
    const isChosen = theme !== undefined || level === Level.Children;
    if (isChosen && this.isOwn) {
      throw new WordwrightError(
        "bad-option",
        "Themes and the children's level have their own words, so they take no list.",
      );
    }
    const words = this.#allowed(await (isChosen ? chooseWords(this.language, { level, theme }) : this.#allSecrets()));
    if (level === undefined || level === Level.Children) return words;
    // Measuring a whole dictionary would take seconds, and a sample holds more words than anyone plays.
    return wordsAtLevel(sample(words, KNOWN_IN_ALL, seededRandom("levels")), level, this.letters);
  });

  async #allSecrets(): Promise<readonly string[]> {
    const builtIn = (await this.#builtIn?.hangmanWords()) ?? [];
    return this.isOwn
      ? [...new Set([...hangmanWords(await this.flaggedEntries(), this.letters), ...builtIn])]
      : builtIn;
  }

  #allowed(words: readonly string[]): readonly string[] {
    if (this.#banned.size === 0) return words;
    const allowed = words.filter((word) => !this.#banned.has(this.letters.key(word)));
    if (allowed.length > 0 || words.length === 0) return allowed;
    throw new WordwrightError("no-words", "Every word that could be dealt is banned.");
  }

  /** The user's entries, with slurs flagged so that no game deals one. */
  readonly flaggedEntries: () => Promise<readonly Entry[]> = memoize(async () => {
    const slurs = await this.language.slurs();
    return this.entries.map((entry) => (slurs.has(entry.word.toLowerCase()) ? { ...entry, offensive: true } : entry));
  });

  /** Every letter of the user's words. */
  get alphabet(): readonly string[] {
    if (!this.#alphabet) {
      const characters = new Set<string>();
      for (const { word } of this.entries) for (const character of word.normalize()) characters.add(character);
      this.#alphabet = [...new Set([...characters].flatMap((character) => this.letters.fold(character)))];
    }
    return this.#alphabet;
  }

  /** What the user's list says of a word. */
  definitionOf(word: string): string | undefined {
    return this.entries.find((entry) => entry.word === word)?.definition;
  }

  /** The article that the user's list gives a noun. */
  articleOf(noun: string): string | undefined {
    return this.#articles.get(noun);
  }

  /** A word as the user's list writes it, where it was typed without its accents. */
  spellingOf(typed: string): string {
    const alike = this.entries.filter(({ word }) => word === typed || this.letters.key(word) === typed.toLowerCase());
    return alike.some(({ word }) => word === typed) ? typed : (maxBy(alike, ({ score }) => score)?.word ?? typed);
  }

  readonly #dealtVocabulary: (length: number) => Promise<Vocabulary> = memoize(async (length) => {
    const words = await this.#vocabulary(length);
    return this.#banned.size === 0 ? words : { ...words, answers: this.#allowed(words.answers) };
  });

  readonly #vocabulary: (length: number) => Promise<Vocabulary> = memoize(async (length) => {
    if (!this.isOwn) return this.language.wordleWords(length);
    const own = wordleVocabulary(await this.flaggedEntries(), length, this.letters);
    if (this.#builtIn) {
      const { answers, guesses } = await this.#builtIn.wordleWords(length);
      const keys = new Set(answers.map((word) => this.letters.key(word)));
      const further = own.answers.filter((word) => !keys.has(this.letters.key(word)));
      return { answers: answers.concat(further), guesses: guesses.concat(own.guesses) };
    }
    // A short spelling list is playable only if the language's other words are guesses too.
    if (!own.answers.some((word) => this.language.canSpell(word))) return own;
    return { answers: own.answers, guesses: own.guesses.concat((await this.language.wordleWords(length)).guesses) };
  });
}
