// Improves a fill by large neighbourhood search: rubs out a patch around a poor entry, and looks for a better way to
// fill it by branch and bound.
import { maxBy } from "../../../base/groups.ts";
import { type Random, shuffled } from "../../../base/random.ts";
import { type Grid, type GridSlot, OPEN, withSquares } from "../../../make/grid/grid.ts";
import type { Work } from "../../work.ts";
import { FillBranching } from "./branching.ts";
import { type FillProblem, Network, NONE } from "./network.ts";
import { Search, Stop } from "./search.ts";

const DEAD_ENDS_PER_PATCH = 150;
const MIN_PATCH = 8;
const NOISE = 0.3;
const PREFERENCE = 0.15;
/** One poor entry costs more than two middling ones. */
const costOf = (score: number): number => (100 - score) ** 2;

export interface Fill {
  readonly grid: Grid;
  /** The id of the entry in each slot of the problem. */
  readonly ids: readonly number[];
}

/** Starts from a filled network, and tells `onBetter` of each better fill. It ends only if no better one exists. */
export function* improveFill(filled: Network, random: Random, onBetter: (fill: Fill) => void): Work<void> {
  const { problem, slotsAt } = filled;
  const { slots } = problem;
  const open = new Set(slots.flatMap(({ squares }) => squares).filter((at) => problem.grid.squares[at] === OPEN));
  const ids = [...filled.ids];
  const costs = slots.map((_, slot) => lowestCost(filled, slot));
  let grid = filled.toGrid();

  for (let size = MIN_PATCH; ; yield) {
    const poor = maxBy(slots.keys(), (slot) => costs[slot] * random()) as number;
    const patch = size >= open.size ? [...open] : patchAround(problem, slots[poor], open, size, random);
    const touched = [...new Set(patch.flatMap((at) => [slotsAt[2 * at], slotsAt[2 * at + 1]]))].filter(
      (slot) => slot !== NONE,
    );
    const network = new Network({
      tables: problem.tables,
      grid: withSquares(
        grid,
        patch,
        patch.map(() => OPEN),
      ),
      slots: touched.map((slot) => slots[slot]),
      taken: new Set([...problem.taken, ...ids.filter((_, slot) => !touched.includes(slot))]),
    });
    network.start();
    const branching = new BoundedBranching(network, random, NOISE);
    branching.preferScores(PREFERENCE);
    branching.bound = touched.reduce((sum, slot) => sum + costs[slot], 0);
    const search = new Search(network, branching);
    while ((yield* search.next(DEAD_ENDS_PER_PATCH)) === Stop.Filled) {
      for (const [at, slot] of touched.entries()) [ids[slot], costs[slot]] = [network.ids[at], lowestCost(network, at)];
      branching.bound = touched.reduce((sum, slot) => sum + costs[slot], 0);
      grid = network.toGrid();
      onBetter({ grid, ids: [...ids] });
    }
    const isExhausted = search.deadEnds <= DEAD_ENDS_PER_PATCH;
    if (isExhausted && patch.length === open.size) return;
    // The patches settle at a size that can often be searched in full.
    size = isExhausted ? size + 1 : Math.max(MIN_PATCH, size - 1);
  }
}

/** The slot's open squares, and those nearest to one of them. */
function patchAround({ grid }: FillProblem, slot: GridSlot, open: Set<number>, size: number, random: Random): number[] {
  const own = slot.squares.filter((square) => open.has(square));
  const [centre] = shuffled(own, random);
  const stretch = 2 ** (3 * random() - 1.5);
  const distance = (square: number): number => {
    const rows = Math.floor(square / grid.width) - Math.floor(centre / grid.width);
    return rows ** 2 * stretch + ((square % grid.width) - (centre % grid.width)) ** 2 / stretch;
  };
  return [...new Set([...own, ...[...open].sort((a, b) => distance(a) - distance(b)).slice(0, size)])];
}

/** Gives up wherever the best words that are left could not cost less than `bound`. */
class BoundedBranching extends FillBranching {
  bound = Infinity;

  isHopeless(): boolean {
    let cost = 0;
    for (let slot = 0; slot < this.network.tables.length; slot++) cost += lowestCost(this.network, slot);
    return cost >= this.bound;
  }
}

function lowestCost({ domains, tables }: Network, slot: number): number {
  const { scores } = tables[slot];
  if (domains.sizes[slot] > 200) return 0;
  let best = 0;
  for (let at = domains.listWords(slot) - 1; at >= 0; at--) best = Math.max(best, scores[domains.words[at]]);
  return costOf(best);
}
