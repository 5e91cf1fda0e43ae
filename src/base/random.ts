import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { hash } from "./hash.ts";
import { callback, checkValue, rule, text } from "./options.ts";

/** A source of numbers from 0 up to 1, such as `Math.random`. */
export type Random = () => number;

/** A source that gives the same numbers for the same seed. */
export function seededRandom(seed: string): Random {
  const generator = xoroshiro128plus(hash(new TextEncoder().encode(checkValue("The seed", seed, text))));
  // The first draws still resemble the seed.
  generator.jump();
  return () => uniformFloat64(generator);
}

const ItemsOption = rule("a list or a string", (value) => Symbol.iterator in Object(value));

/** Deals items at random. None repeats until all have been dealt, and a new cycle does not begin with the last one. */
export class Deck<Item> {
  /** The items still to be dealt, then those already dealt, the latest first. */
  readonly #items: Item[];
  readonly #random: Random;
  #left: number;

  constructor(items: Iterable<Item>, random: Random = Math.random) {
    this.#items = [...checkValue("The items of a Deck", items, ItemsOption)];
    this.#random = checkValue("The random source of a Deck", random, callback());
    this.#left = this.#items.length;
  }

  get size(): number {
    return this.#items.length;
  }

  /** How many items this cycle has still to deal. */
  get left(): number {
    return this.#left;
  }

  /** The next item, or `undefined` if the deck has none at all. */
  draw(): Item | undefined {
    const items = this.#items;
    if (items.length === 0) return undefined;
    const first = this.#left === 0 && items.length > 1 ? 1 : 0;
    this.#left ||= items.length;
    const chosen = first + Math.floor(this.#random() * (this.#left - first));
    const last = --this.#left;
    [items[chosen], items[last]] = [items[last], items[chosen]];
    return items[last];
  }
}

/** Picks a word from a list, or gives `undefined` if it is empty. */
export type Draw = (words: readonly string[]) => string | undefined;

/** Draws at random, with a deck for each list, so that no word of a list repeats until all have come. */
export function drawWithoutRepeats(random: Random): Draw {
  const decks = new WeakMap<readonly string[], Deck<string>>();
  return (words) => {
    const deck = decks.get(words) ?? new Deck(words, random);
    decks.set(words, deck);
    return deck.draw();
  };
}

/** All of `items`, or if there are more than `most`, that many at random. */
export function sample<Item>(items: readonly Item[], most: number, random: Random): readonly Item[] {
  if (items.length <= most) return items;
  const deck = new Deck(items, random);
  return Array.from({ length: most }, () => deck.draw() as Item);
}

/** `items` in a random order. */
export function shuffled<Item>(items: Iterable<Item>, random: Random): Item[] {
  const deck = new Deck(items, random);
  return Array.from({ length: deck.size }, () => deck.draw() as Item);
}
