// Finds the words that may fit a pattern, once some of its variables have values. The matcher then checks each.
import { groupBy } from "../../base/groups.ts";
import { EMPTY_HASH, HashIndex, mix } from "../hash-index.ts";
import { ANY_LETTER, fitting, type Segment } from "../query/pattern.ts";
import type { Pattern, Token } from "./compile.ts";
import type { Domain } from "./domain.ts";
import type { Effort } from "./matcher.ts";
import { BITSET_STEPS, isSpelledOut } from "./plan.ts";
import { leastIn, mixValue, mostIn, type Variable } from "./variable.ts";

/** The most splits that a pattern may have for a hash index of them, at up to 20 bytes each. */
const MAX_INDEXED_SPLITS = 6_000_000;

/** Visits words, some perhaps twice. It may leave out those from rank `limit` on. */
export type Lookup = (visit: (word: number) => void, limit: number) => void;

export function lookupFor(domain: Domain, bound: ReadonlySet<Variable>, effort: Effort): Lookup {
  if (isSpelledOut(domain.pattern, bound)) return bySpelling(domain, effort);
  const shared = domain.pattern.variables.filter((variable) => bound.has(variable));
  if (shared.length > 0) return byVariables(domain, shared, effort);
  return sharesSum(domain.pattern) ? byLength(domain) : (visit, limit) => visitBelow(domain.words, limit, visit);
}

/** Whether a sum ties the pattern's length to another pattern. */
export function sharesSum({ variables }: Pattern): boolean {
  const summed = variables.flatMap(({ sums }) => sums.flatMap((sum) => [...sum.variables, ...sum.subtracted]));
  return summed.some((each) => !variables.includes(each));
}

function visitBelow(words: ArrayLike<number>, limit: number, visit: (word: number) => void): void {
  for (let at = 0; at < words.length && words[at] < limit; at++) visit(words[at]);
}

/** Visits only the words of the lengths that the sums still allow. */
function byLength({ pattern: { tokens }, table, words }: Domain): Lookup {
  const groups = groupBy(words, (word) => table.starts[word + 1] - table.starts[word]);
  return (visit, limit) => {
    const longest = table.longestBelow(limit);
    let [least, most] = [0, 0];
    for (const { variable } of tokens) {
      least += variable ? Math.max(variable.least, ...variable.sums.map((sum) => leastIn(sum, variable, longest))) : 1;
      most += variable ? Math.min(variable.most, ...variable.sums.map((sum) => mostIn(sum, variable))) : 1;
    }
    for (const [length, group] of groups) if (least <= length && length <= most) visitBelow(group, limit, visit);
  };
}

function bySpelling({ pattern: { tokens }, table }: Domain, effort: Effort): Lookup {
  return (visit) => {
    let hash = EMPTY_HASH;
    for (let at = 0; at < tokens.length; at++) {
      const { square, variable, reversed } = tokens[at];
      if (square) hash = mix(hash, square.letters[0]);
      else if (variable) {
        hash = mixValue(hash, variable, table.codes, reversed);
        if (variable.size > LONG_VALUE) effort.spend(variable.size);
      }
    }
    table.bySpelling.forEach(hash, visit);
  };
}

/** Hashing a value of up to this many letters is too quick to count. */
const LONG_VALUE = 64;

/**
 * Uses the index's bitsets, until they have cost a good part of what it takes to file every split by its values. Each
 * band of words starts afresh, so that a search among common words neither files nor visits the rare ones.
 */
function byVariables(domain: Domain, shared: readonly Variable[], effort: Effort): Lookup {
  const { pattern, table, words, matcher } = domain;
  let [bandLimit, band, splits] = [0, words, 0];
  const hashValues = (): number => {
    let hash = EMPTY_HASH;
    for (const variable of shared) hash = mix(mixValue(hash, variable, table.codes, false), 0);
    return hash;
  };
  const fileSplits = (): HashIndex => {
    const filed = new HashIndex(splits);
    let word = 0;
    const file = (): boolean => {
      filed.add(hashValues(), word);
      return false;
    };
    // The splits must not depend on the values that the search has reached, so those are set aside.
    const related = pattern.variables.flatMap((each) => each.related);
    const values = related.map(({ size, start, step }) => ({ size, start, step }));
    for (const variable of related) variable.size = -1;
    for (word of band) {
      effort.startTuple();
      matcher.some(word, file);
    }
    for (const [at, variable] of related.entries()) Object.assign(variable, values[at]);
    return filed;
  };
  let index: HashIndex | undefined;
  let spent = 0;
  return (visit, limit) => {
    if (limit !== bandLimit) {
      band = words.subarray(0, words.findLastIndex((word) => word < limit) + 1);
      [bandLimit, splits, index, spent] = [limit, (domain.splits * band.length) / words.length, undefined, 0];
    }
    if (!index && 2 * spent > splits && splits <= MAX_INDEXED_SPLITS) index = fileSplits();
    if (index) return index.forEach(hashValues(), visit);
    spent += BITSET_STEPS;
    effort.spend(BITSET_STEPS);
    domain.forEachMatching(fitting(segmentsOf(pattern.tokens, table.codes)), visit);
  };
}

/** The pattern as a plain query, with each value written in. */
function segmentsOf(tokens: readonly Token[], codes: Uint16Array): Segment[] {
  const segments: Segment[] = [{ squares: [], breaks: [] }];
  for (const { square, variable, reversed } of tokens) {
    const { squares } = segments[segments.length - 1];
    if (square) squares.push(square);
    else if (variable && variable.size >= 0) {
      const { size, start, step } = variable;
      for (let at = 0; at < size; at++) {
        squares.push({ letters: [codes[start + step * (reversed ? size - 1 - at : at)]], negated: false });
      }
    } else if (variable) {
      for (let at = 0; at < variable.least; at++) squares.push(ANY_LETTER);
      if (variable.most > variable.least) segments.push({ squares: [], breaks: [] });
    }
  }
  return segments;
}
