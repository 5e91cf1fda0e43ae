import type { WordList } from "../word-list.ts";

export type Format = "plain" | "scored" | "frequency" | "definitions" | "separated" | "hunspell" | "prose";

export type SkipReason =
  | "comment"
  | "title"
  | "header"
  | "duplicate"
  | "no letters"
  | "control characters"
  | "undecodable"
  | "too short"
  | "too long"
  | "capitalised"
  | "not only letters";

export interface Skipped {
  readonly text: string;
  /** Counted from 1. */
  readonly line: number;
  readonly reason: SkipReason;
}

/** How a file was understood. */
export interface Reading {
  readonly format: Format;
  readonly list: WordList;
  readonly skipped: readonly Skipped[];
  /** Something that the user should be told. */
  readonly note?: string;
}
