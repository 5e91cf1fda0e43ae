import { mix } from "../hash-index.ts";
import type { Condition } from "../query/condition.ts";
import type { Expression } from "../query/syntax.ts";
import type { Span } from "./syntax.ts";

/** A constraint on the total length of some variables, less that of some others. */
export interface Sum extends Span {
  readonly variables: readonly Variable[];
  readonly subtracted: readonly Variable[];
}

export class Variable {
  most = Infinity;
  /** What its value must match, as written and compiled. */
  readonly expressions: Expression[] = [];
  readonly conditions: Condition[] = [];
  readonly sums: Sum[] = [];
  /** The variables whose values must differ from this one's. */
  readonly rivals: Variable[] = [];
  /** How often it stands in the patterns. */
  uses = 0;
  /** Its value during a search: `size` letter codes from `start` on, in steps of 1 or -1. The size is -1 if unbound. */
  size = -1;
  start = 0;
  step = 1;

  constructor(
    readonly name: string,
    public least: number,
  ) {}

  /** Whether nothing else depends on its value. */
  get isFree(): boolean {
    return this.uses === 1 && this.sums.length === 0 && this.rivals.length === 0;
  }

  /** Itself, and the variables that a constraint ties it to. */
  get related(): Variable[] {
    return [this, ...this.rivals, ...this.sums.flatMap(({ variables, subtracted }) => [...variables, ...subtracted])];
  }

  restrict({ least, most }: Span): void {
    this.least = Math.max(this.least, least);
    this.most = Math.min(this.most, most);
  }
}

/** The fewest letters that `variable` can have in a sum, given the others' values and ranges, and the longest word. */
export function leastIn({ least, variables, subtracted }: Sum, variable: Variable, longest = Infinity): number {
  let copies = 0;
  for (const other of variables) {
    if (other === variable) copies++;
    else least -= other.size < 0 ? Math.min(other.most, longest) : other.size;
  }
  for (const other of subtracted) least += other.size < 0 ? other.least : other.size;
  return Math.ceil(least / copies);
}

/** The most letters that `variable` can have in a sum. */
export function mostIn({ most, variables, subtracted }: Sum, variable: Variable): number {
  let copies = 0;
  for (const other of variables) {
    if (other === variable) copies++;
    else most -= other.size < 0 ? other.least : other.size;
  }
  for (const other of subtracted) most += other.size < 0 ? other.most : other.size;
  return Math.floor(most / copies);
}

/** Adds the variable's value, or its reverse, to a hash. */
export function mixValue(hash: number, { size, start, step }: Variable, codes: Uint16Array, reversed: boolean): number {
  for (let at = 0; at < size; at++) hash = mix(hash, codes[start + step * (reversed ? size - 1 - at : at)]);
  return hash;
}
