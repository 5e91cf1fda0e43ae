/** `items` split by their keys, in order of first appearance. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The first of `items` with the highest value. */
export function maxBy<Item>(items: Iterable<Item>, value: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const own = value(item);
    if (own > highest) [best, highest] = [item, own];
  }
  return best;
}

/** For each letter, how many of `words` have it. */
export function countWordsWith(words: Iterable<readonly string[]>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) {
    word.forEach((letter, at) => {
      if (word.indexOf(letter) === at) counts.set(letter, (counts.get(letter) ?? 0) + 1);
    });
  }
  return counts;
}
