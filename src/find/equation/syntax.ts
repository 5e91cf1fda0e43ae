import type { Expression, Square } from "../query/syntax.ts";

/** A range of lengths. */
export interface Span {
  readonly least: number;
  readonly most: number;
}

/** One place where a variable is written. */
export interface Mention {
  readonly kind: "variable";
  readonly name: string;
  readonly reversed: boolean;
  /** Where it stands in the equation's text. */
  readonly offset: number;
}

export type Element = Square | Mention | { readonly kind: "choice"; readonly expression: Expression };

/** A pattern that must be an entry. */
export interface Term {
  readonly kind: "term";
  readonly length: Span | null;
  /** Empty for an anagram on its own. */
  readonly elements: readonly Element[];
  readonly rack: string | null;
}

/** What stands between two semicolons. */
export type Clause =
  | Term
  | {
      readonly kind: "sum";
      /** The total length of `variables`, less that of `subtracted`, is in the span. */
      readonly variables: readonly Mention[];
      readonly subtracted: readonly Mention[];
      readonly length: Span;
    }
  | { readonly kind: "distinct"; readonly variables: readonly Mention[] }
  | {
      readonly kind: "definition";
      readonly variable: Mention;
      readonly length: Span | null;
      readonly expression: Expression | null;
    };
