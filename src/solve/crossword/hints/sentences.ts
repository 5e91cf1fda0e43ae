import { listed } from "../../../base/phrases.ts";
import type { Doubt } from "./report.ts";

/** A chance as a percentage that never claims certainty either way. */
export function describeChance(chance: number): string {
  return chance < 0.01 ? "<1%" : chance > 0.99 ? ">99%" : `${Math.round(100 * chance)}%`;
}

/** It does not give away the letter that is likelier. */
export function describeDoubt({ row, column, slots, entered, chance }: Doubt): string {
  const place = `row ${row + 1}, column ${column + 1} (${listed(slots)})`;
  return `The ${entered} in ${place} is probably wrong: ${describeChance(chance)}.`;
}
