// The search for a tight criss-cross, by "ruin and recreate": take a few words out, put each back in its best place,
// and keep the result unless it is much worse. The tolerance falls to nothing as the search goes on.
import { type Random, shuffled } from "../../base/random.ts";
import { Layout, type Placement } from "./layout.ts";

/** The search counts steps and not time, so that a seed gives the same puzzle on any machine. */
const MAX_STEPS = 20_000;
/** A short list has few layouts to try. */
const STEPS_PER_PAIR = 50;
/** A step takes longer the more words there are, so a long list gets fewer. */
const MAX_STEPS_BY_WORDS = 400_000;
const MAX_REMOVED = 8;
/** The most that a step may lose at the start, in crossings. */
const TOLERANCE = 1.5;
/** Placing one more word outweighs any number of crossings. */
const WORD_WORTH = 1000;

interface Arrangement {
  readonly placements: readonly Placement[];
  readonly score: number;
}

/** Places as many of `words` as it can in one connected grid, at most `size` squares a side. */
export function arrange(words: readonly (readonly string[])[], size: number, random: Random): readonly Placement[] {
  const alphabet = [...new Set(words.flat())];
  const layout = new Layout(
    words.map((word) => word.map((letter) => alphabet.indexOf(letter) + 1)),
    size,
  );
  // Every word gets a turn at going first, since some cross few others or none.
  let current = words
    .map((_, word) => recreate(layout, [{ word, row: 0, column: 0, down: false }], random))
    .reduce((a, b) => (b.score > a.score ? b : a));
  let best = current;
  const steps = Math.min(MAX_STEPS, STEPS_PER_PAIR * words.length ** 2, MAX_STEPS_BY_WORDS / words.length);
  for (let step = 0; step < steps; step++) {
    const next = recreate(layout, ruin(current.placements, random), random);
    if (next.score >= current.score - TOLERANCE * (1 - step / steps) * random()) current = next;
    if (current.score > best.score) best = current;
  }
  return best.placements;
}

/** Some of the placements, starting from one taken at random. */
function ruin(placements: readonly Placement[], random: Random): Placement[] {
  const kept = [...placements];
  const take = (): Placement => kept.splice(Math.floor(random() * kept.length), 1)[0];
  const first = take();
  for (let count = 1 + Math.floor(random() * MAX_REMOVED); count > 0; count--) take();
  return [first, ...kept];
}

/** Lays out those of `kept` that are still connected to the first, and then finds places for the other words. */
function recreate(layout: Layout, [first, ...kept]: readonly Placement[], random: Random): Arrangement {
  layout.restart(first);
  addAll(layout, kept, (placement) => (layout.accepts(placement) ? placement : undefined));
  const missing = layout.words.map((_, word) => word);
  for (const { word } of layout.placements) missing[word] = -1;
  const order = shuffled(
    missing.filter((word) => word >= 0),
    random,
  );
  addAll(layout, order, (word) => layout.bestPlace(word, random));
  return { placements: layout.placements, score: WORD_WORTH * layout.placements.length + layout.worth };
}

/** Goes round the items until none more can be placed, since each word gives others something to cross. */
function addAll<Item>(layout: Layout, items: readonly Item[], place: (item: Item) => Placement | undefined): void {
  const waiting = items.filter((item) => {
    const placement = place(item);
    if (placement) layout.add(placement);
    return !placement;
  });
  if (waiting.length > 0 && waiting.length < items.length) addAll(layout, waiting, place);
}
