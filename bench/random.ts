import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Each run draws other inputs, unless `BENCH_SEED` repeats an earlier one. */
export const SEED = Number(process.env.BENCH_SEED ?? Date.now() % 1_000_000);
const generator = xoroshiro128plus(Math.imul(SEED, 0x9e3779b1));

export const pick = <Item>(items: ArrayLike<Item>): Item => items[uniformInt(generator, 0, items.length - 1)];

export function shuffled<Item>(items: Iterable<Item>): Item[] {
  const all = [...items];
  for (let at = all.length - 1; at > 0; at--) {
    const other = uniformInt(generator, 0, at);
    [all[at], all[other]] = [all[other], all[at]];
  }
  return all;
}
