/** A query as typed, before its letters are folded. */
export interface Query {
  readonly length: { readonly least: number; readonly most: number } | null;
  /** `null` where the query is only a length or an enumeration. */
  readonly expression: Expression | null;
  /** Such as `3,5` or `4-4`. */
  readonly enumeration: string | null;
}

export type Expression =
  | Atom
  | { readonly kind: "not" | "reversed"; readonly expression: Expression }
  | { readonly kind: "and" | "or"; readonly operands: readonly Expression[] };

/** A pattern, a rack or both. */
export interface Atom {
  readonly kind: "atom";
  readonly pattern: readonly Square[] | null;
  /** Letters, `?` and `*`. */
  readonly rack: string | null;
  /** Exactly one letter is changed. */
  readonly misprint: boolean;
}

export type Square =
  | { readonly kind: "blank" | "run" | "vowel" | "consonant" | "break" }
  | { readonly kind: "letter"; readonly letter: string }
  | { readonly kind: "digit"; readonly digit: number }
  | { readonly kind: "class"; readonly negated: boolean; readonly ranges: readonly (readonly [string, string])[] };

const SYMBOLS = new Map<string, Square>([
  ["?", { kind: "blank" }],
  [".", { kind: "blank" }],
  ["_", { kind: "blank" }],
  ["*", { kind: "run" }],
  ["@", { kind: "vowel" }],
  ["#", { kind: "consonant" }],
  ["-", { kind: "break" }],
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => [String(digit), { kind: "digit", digit }] as const),
]);

/** What one character of a pattern stands for. */
export function squareFor(character: string): Square {
  return SYMBOLS.get(character) ?? { kind: "letter", letter: character };
}

/** The patterns and racks that a result may have matched: all but those under a `!`. */
export function positiveAtoms(expression: Expression | null): Atom[] {
  if (!expression || expression.kind === "not") return [];
  if (expression.kind === "atom") return [expression];
  return ("operands" in expression ? expression.operands : [expression.expression]).flatMap(positiveAtoms);
}
