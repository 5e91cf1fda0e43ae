// The values that pass between the reader's three stages, and its result.
import type { WordList } from "../word-list.ts";
import type { Table } from "./table.ts";

export const ROLES = ["word", "hint", "score", "skip"] as const;
export type Role = (typeof ROLES)[number];

export function areRoles(value: unknown): value is Role[] {
  return Array.isArray(value) && value.includes("word") && value.every((role) => ROLES.includes(role));
}

/** What a user can say about how to read a file. */
export interface ReadingChoice {
  /** A role for each column, in order. */
  readonly columns?: readonly Role[];
  /** Take each line that is not empty as one entry. */
  readonly asIs?: boolean;
  /** Read running text, and take the words that suit Hangman. */
  readonly prose?: boolean;
  /** Lines that hold no entries, counted from 1. */
  readonly skipLines?: readonly number[];
  /** Lines that hold entries, although they look like titles or a header. */
  readonly keepLines?: readonly number[];
}

/** The choice alone, from options that hold more. */
export function choiceIn({ columns, asIs, prose, skipLines, keepLines }: ReadingChoice): ReadingChoice {
  return { columns, asIs, prose, skipLines, keepLines };
}

/** A user's change to one row or cell, which is found by its line and its text. */
export interface Correction {
  readonly line: number;
  /** The cell's text. With `keep`, any cell of the row will do. */
  readonly text: string;
  /** Whether the row holds entries. */
  readonly keep?: boolean;
  /** The word that the cell should be. */
  readonly word?: string;
}

/** Something that the user should be told. A doubt also gives the other plausible reading. */
export interface Note {
  readonly message: string;
  /** It names only the first of several pieces that were left out. */
  readonly isPartial?: boolean;
  readonly otherwise?: ReadingChoice & {
    /** Starts a sentence that each face ends with its own remedy, as in "If they are hints". */
    readonly when: string;
  };
}

/** The result of the first stage. */
export interface Parsed {
  readonly table: Table;
  /** The roles, where the format or the punctuation fixes them. */
  readonly columns?: readonly Role[];
  /** It comes from a spreadsheet or a table, where a lone `word` in the first row is a header. */
  readonly tabular?: boolean;
  /** Each line was cut by its own punctuation. */
  readonly isTyped?: boolean;
  /** A program wrote it, so every row that it does not mark is an entry. */
  readonly isData?: boolean;
  /** Doubts about the layout, which the user's `columns` settle. */
  readonly notes?: readonly Note[];
  /** A doubt about where entries end, which they do not. */
  readonly lineDoubt?: Note;
}

/** The result of the second stage: what each column is, and which rows are not entries. */
export interface Reading {
  readonly columns: readonly Role[];
  /** The role of any cells beyond `columns`. */
  readonly rest: Role;
  readonly omitted: ReadonlyMap<number, SkipReason>;
}

export type Format = "plain" | "scored" | "frequency" | "definitions" | "separated" | "hunspell" | "prose";

export type SkipReason =
  | "comment"
  | "title"
  | "header"
  | "outside the list"
  | "unticked"
  | "duplicate"
  | "no word"
  | "no letters"
  | "control characters"
  | "unused column"
  | "not a number"
  | "grammar note"
  | "other form"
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

/** A file's words, and how it was understood. */
export interface ReadResult {
  readonly format: Format;
  readonly list: WordList;
  /** The role that each column was given. Prose and Hunspell dictionaries have no columns. */
  readonly columns: readonly Role[];
  /** Every cell that did not become a word, a hint or a score. */
  readonly skipped: readonly Skipped[];
  readonly notes: readonly Note[];
  /** The messages of `notes` as one text, if there are any. */
  readonly note?: string;
}
