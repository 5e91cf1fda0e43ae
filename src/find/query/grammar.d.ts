// Types for grammar.js, which the build makes from grammar.peggy.
import type { Query } from "./syntax.ts";

export function parse(text: string): Query;

export interface ParseFailure extends SyntaxError {
  readonly location: { readonly start: { readonly offset: number } };
  /** `null` where the grammar gave a message of its own. */
  readonly expected: readonly { readonly type: string; readonly text?: string; readonly description?: string }[] | null;
}
