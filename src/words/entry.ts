/** `word` is a plain lower-case word, as tile games want. Only built-in entries are known to be `foreign`. */
export const KINDS = ["word", "phrase", "name", "abbreviation", "foreign"] as const;
export type Kind = (typeof KINDS)[number];

/** A word or phrase of a list. */
export interface Entry {
  /** As written, with its capitals, accents and punctuation. */
  readonly word: string;
  /** Higher is commoner. The built-in words score from 0 to 100, and the words of an unscored list 50. */
  readonly score: number;
  /** Built-in entries state their kind. Any other entry's is judged by its spelling when a search asks. */
  readonly kind?: Kind;
  /** In a list that is merged with the built-in words: whether the entry is one of the user's. */
  readonly own?: boolean;
  /** The list's own definition. */
  readonly definition?: string;
  /** A slur among the built-in words, which searches leave out unless asked. */
  readonly offensive?: boolean;
  /** A Hunspell word marked NOSUGGEST. Searches find it, but it is never an answer or a suggestion. */
  readonly unsuggested?: boolean;
}

export const DEFAULT_SCORE = 50;

/** Built-in words with this score or more are ones that most people know. */
export const EVERYDAY_SCORE = 45;

export function kindBySpelling(word: string): Kind {
  if (/^[\p{Ll}\p{Lo}\p{M}]+$/u.test(word)) return "word";
  if (/^(?:\p{Lu}[\p{Lu}\d.&/]+s?|\p{L}+(?:\.\p{L}*)+)$/u.test(word)) return "abbreviation";
  // `I see` and `French fries` are phrases, although they start with a capital.
  const words = word.split(/[ -]/);
  return [words[0], words[words.length - 1]].every((end) => /^(?!I(?:'|$))\p{Lu}/u.test(end)) ? "name" : "phrase";
}
