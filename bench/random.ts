import { seededRandom, shuffled as shuffledBy } from "../src/base/random.ts";

/** Each run draws other inputs, unless `BENCH_SEED` repeats an earlier one. */
export const SEED = process.env.BENCH_SEED ?? String(Date.now() % 1_000_000);
const source = seededRandom(SEED);

export const pick = <Item>(items: ArrayLike<Item>, random = source): Item => items[Math.floor(random() * items.length)];

export const shuffled = <Item>(items: Iterable<Item>): Item[] => shuffledBy(items, source);
