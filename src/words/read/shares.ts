// Every guess about a file rests on a share of a sample, never on a count, so that more lines of the same kind change
// nothing. The guesses name the share that they need by the levels below.

type Test<Item> = (item: Item, at: number) => unknown;

/** The share of the items that pass the test, and 0 if there are none. */
export function share<Item>(items: readonly Item[], test: Test<Item>): number {
  return items.filter(test).length / Math.max(items.length, 1);
}

export function hardlyAny<Item>(items: readonly Item[], test: Test<Item>): boolean {
  return share(items, test) < 0.1;
}

export function few<Item>(items: readonly Item[], test: Test<Item>): boolean {
  return share(items, test) < 0.2;
}

export function atLeastHalf<Item>(items: readonly Item[], test: Test<Item>): boolean {
  return share(items, test) >= 0.5;
}

export function most<Item>(items: readonly Item[], test: Test<Item>): boolean {
  return share(items, test) > 0.5;
}

export function nearlyAll<Item>(items: readonly Item[], test: Test<Item>): boolean {
  return share(items, test) > 0.8;
}

/** The size of each half of a sample: the first items, and as many again from all over the rest. */
export const SAMPLE_SIZE = 100;

/** The rest is sampled in runs, since an even stride could hit only one kind of row in a file that alternates. */
const RUN = 12;

/** How far to skip after the `count`th item of a sample, in a sequence of this size. */
export function sampleSkip(count: number, size: number): number {
  return count >= SAMPLE_SIZE && (count - SAMPLE_SIZE) % RUN === 0 ? Math.floor((size * RUN) / SAMPLE_SIZE) : 0;
}
