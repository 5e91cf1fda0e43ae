/** A word or phrase of a list. */
export interface Entry {
  /** As written, with its capitals, accents and punctuation. */
  readonly word: string;
  /** Higher is commoner. The built-in words score from 0 to 100, and the words of an unscored list 50. */
  readonly score: number;
  /** The list's own definition. */
  readonly definition?: string;
  /** A slur among the built-in words, which searches leave out unless asked. */
  readonly offensive?: boolean;
}

export const DEFAULT_SCORE = 50;

/** Built-in words with this score or more are ones that most people know. */
export const EVERYDAY_SCORE = 45;
