/** A number with its noun: `1 guess`, `2,315 words`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  // Not `toLocaleString`, whose first call would add a fifth to the time that a game takes to start.
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? one : many}`;
}

/** `A`, `A and B`, `A, B and C`. */
export function listed(items: readonly string[], conjunction = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}
