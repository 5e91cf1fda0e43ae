// Chooses the order in which the patterns are joined, by a rough estimate of the steps that each order takes.
import { isLetter } from "../query/pattern.ts";
import type { Pattern } from "./compile.ts";
import type { Domain } from "./domain.ts";
import type { Variable } from "./variable.ts";

/** A search of the bitsets of every length takes about as long as this many steps of the matcher. */
export const BITSET_STEPS = 3000;
/** The chance that letters put together from other words spell an entry. */
const ENTRY_CHANCE = 0.05;
/** A shared variable keeps about one split in this many for each letter that it must have, and one more. */
const SPLITS_PER_LETTER = 15;

/** Whether the pattern spells a single word once these variables have values. */
export function isSpelledOut({ tokens }: Pattern, bound: ReadonlySet<Variable>): boolean {
  return tokens.every(({ square, variable }) => (variable ? bound.has(variable) : square && isLetter(square)));
}

/** Tries each pattern as the first, adds the cheapest next one until all are in, and keeps the cheapest order. */
export function plan(domains: readonly Domain[]): Domain[] {
  const plans = domains.map((first) => {
    const order = [first];
    let rows = first.splits;
    let cost = first.words.length + rows;
    while (order.length < domains.length) {
      const bound = new Set(order.flatMap(({ pattern }) => pattern.variables));
      const next = cheapest(
        domains.filter((domain) => !order.includes(domain)).map((each) => estimate(each, bound, rows)),
      );
      order.push(next.domain);
      rows = next.rows;
      cost += next.cost;
    }
    return { order, cost };
  });
  return cheapest(plans).order;
}

function cheapest<Option extends { cost: number }>(options: readonly Option[]): Option {
  return options.reduce((best, option) => (option.cost < best.cost ? option : best));
}

/** The cost of joining a pattern to `rows` partial solutions, and the number of them afterwards. */
function estimate(
  domain: Domain,
  bound: ReadonlySet<Variable>,
  rows: number,
): { domain: Domain; cost: number; rows: number } {
  const { pattern, splits, words } = domain;
  if (isSpelledOut(pattern, bound)) return { domain, cost: rows, rows: rows * Math.min(ENTRY_CHANCE, splits / rows) };
  const shared = pattern.variables.filter((variable) => bound.has(variable));
  const matches = shared.reduce((left, { least }) => left / SPLITS_PER_LETTER ** Math.min(least + 1, 5), rows * splits);
  const lookUps = shared.length > 0 ? Math.min(rows * BITSET_STEPS, rows + 2 * splits) : rows * words.length;
  return { domain, cost: lookUps + matches, rows: matches };
}
