// The search for a tight criss-cross, by simulated annealing. Each word in turn is lifted, and either put down in one
// of its places or left out, with better odds for more crossings and a smaller grid.
//
// Every connected grid has about one crossing a word, and only loops add more. So the first stage charges each word a
// little over one crossing: words that close no loop stay out of the way, free to close one later. The second stage
// lowers the price until the remaining words are in.
import type { Random } from "../../base/random.ts";
import type { Size } from "../grid/grid.ts";
import { Layout, type Place, type Placement } from "./layout.ts";

interface Stage {
  /** At the start and at the end, in crossings. */
  readonly temperature: readonly [number, number];
  readonly price: readonly [number, number];
  /** What a word adds to a layout's score, in crossings. The stage keeps the layout with the best score. */
  readonly wordScore: number;
  /** Its share of the sweeps. */
  readonly share: number;
}

const LOOPS: Stage = { temperature: [0.25, 0.15], price: [1.3, 1.3], wordScore: -0.99, share: 0.8 };
const ALL_WORDS: Stage = { temperature: [0.2, 0.2], price: [1, -0.5], wordScore: 1000, share: 0.2 };
/** What a larger grid costs, in crossings: at 17 squares a side, one more row costs a fourteenth of a crossing. */
const SIZE_COST = 0.002;
/** The search counts the places that it tries and not time, so that a seed gives the same puzzle on any machine. */
const MAX_TRIES = 24_000_000;
/** A short list has few layouts. */
const SWEEPS_PER_PAIR = 100;
/** The words that an attempt leaves out share this discount in the next, so that the grid is built around them. */
const DISCOUNT = 1;

/** Places as many of `words` as it can in one connected grid. While some are left out, it tries the next of `sizes`. */
export function arrange(
  words: readonly (readonly string[])[],
  sizes: readonly Size[],
  random: Random,
): readonly Placement[] {
  const layout = new Layout(words);
  const annealer = new Annealer(layout, random);
  const sweeps = Math.min(SWEEPS_PER_PAIR * words.length ** 2, MAX_TRIES / (layout.sharedLetters + 1));
  let best: readonly Placement[] = [];
  let missing = [...words.keys()].filter((word) => layout.canCross(word));
  for (const size of sizes) {
    const first = { word: missing[0] ?? 0, row: 0, column: 0, down: false };
    const loops = annealer.run(LOOPS, [first], size, sweeps);
    const all = annealer.run(ALL_WORDS, loops, size, sweeps);
    if (all.length > best.length) best = all;
    missing = [...words.keys()].filter((word) => layout.canCross(word) && !all.some((each) => each.word === word));
    if (missing.length === 0) break;
    for (const word of missing) annealer.discounts[word] += DISCOUNT / missing.length;
  }
  return best;
}

class Annealer {
  readonly discounts: Float64Array;

  constructor(
    readonly layout: Layout,
    readonly random: Random,
  ) {
    this.discounts = new Float64Array(layout.placements.length);
  }

  /** The best layout that a stage finds from `start`. A sweep gives every word one turn. */
  run(stage: Stage, start: readonly Placement[], limit: Size, allSweeps: number): readonly Placement[] {
    const { layout, discounts } = this;
    const score = (): number => stage.wordScore * layout.placed + layout.crossings - sizeCost(layout);
    const sweeps = stage.share * allSweeps;
    layout.reset(start);
    let [best, bestScore] = [start, score()];
    for (let sweep = 0; sweep < sweeps; sweep++) {
      const temperature = between(stage.temperature, sweep / sweeps);
      const price = between(stage.price, sweep / sweeps);
      for (let word = 0; word < discounts.length; word++) {
        if (!this.#move(word, price - discounts[word], temperature, limit) || score() <= bestScore) continue;
        best = layout.placements.filter((placement) => placement !== undefined);
        bestScore = score();
      }
    }
    return best;
  }

  /** Lifts a word if it can, and draws one of its places or none, by their weights. Tells whether it was put down. */
  #move(word: number, price: number, temperature: number, limit: Size): boolean {
    const { layout, random } = this;
    if (layout.placements[word] && !layout.remove(word)) return false;
    const before = price - sizeCost(layout);
    let total = 1;
    let chosen: Place | undefined;
    for (const place of layout.placesFor(word, limit)) {
      const weight = Math.exp((place.crossings - sizeCost(place) - before) / temperature);
      total += weight;
      if (random() * total < weight) chosen = place;
    }
    if (chosen) layout.add(chosen);
    return chosen !== undefined;
  }
}

/** Squaring the sides favours a square grid, which suits a page and a screen. */
function sizeCost({ height, width }: Size): number {
  return SIZE_COST * (height * height + width * width);
}

function between([from, to]: readonly [number, number], part: number): number {
  return from + (to - from) * part;
}
