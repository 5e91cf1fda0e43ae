import { groupBy } from "../../../base/groups.ts";
import type { Random } from "../../../base/random.ts";
import { type Grid, type GridSlot, slotsOf, squaresIn } from "../../../make/grid/grid.ts";
import type { Work } from "../../work.ts";
import { findFill } from "./first-fill.ts";
import { type FillProblem, Network } from "./network.ts";
import { isFull } from "./problem.ts";
import { Stop } from "./search.ts";

const DEAD_ENDS_PER_TRIAL = 1500;
/** Trials that end in neither a fill nor a proof take nearly all of the time. */
const MAX_UNDECIDED_TRIALS = 4;
const HARDEST = 6;

/** Why there is no fill, or none was found. */
export interface Blame {
  /**
   * `no-entry`: nothing fits each of the slots. `repeat`: the setter has given them the same entry. `conflict`: they
   * cannot all be filled at once. `hard`: the search failed most often there.
   */
  readonly reason: "no-entry" | "repeat" | "conflict" | "hard";
  /** Their names, such as `17A`. */
  readonly slots: readonly string[];
}

/** Full slots that have the same entry, if there are any. */
export function repeatedSlots(grid: Grid): GridSlot[] {
  const full = slotsOf(grid).filter((slot) => isFull(grid, slot));
  return [...groupBy(full, (slot) => squaresIn(grid, slot).join("")).values()].find(({ length }) => length > 1) ?? [];
}

/** The slots that no entry fits, whatever crosses them. */
export function emptySlots(problem: FillProblem): GridSlot[] {
  return problem.slots.filter((slot) => !new Network({ ...problem, slots: [slot] }).start());
}

/** The slots at which a search met most of its dead ends. */
export function hardestSlots(network: Network): GridSlot[] {
  return byDeadEnds(network).slice(-HARDEST);
}

/**
 * Given a network that was shown to have no fill, tells `onFewer` of ever fewer slots that have none even on their own.
 * Slots are dropped, in ever smaller batches, for as long as a short search can still show that the rest have no fill.
 */
export function* findConflict(network: Network, random: Random, onFewer: (slots: GridSlot[]) => void): Work<void> {
  let slots = byDeadEnds(network);
  let undecided = 0;
  for (let batch = slots.length >> 1; batch >= 1; batch >>= 1) {
    for (let at = 0; at < slots.length; yield) {
      const rest = slots.toSpliced(at, batch);
      const trial = new Network({ ...network.problem, slots: rest });
      // The weights lead the trial straight to where the conflict was.
      trial.weights.set(network.weights);
      const stop = yield* findFill(trial, random, DEAD_ENDS_PER_TRIAL);
      // If even the hardest half of the slots is too much for a short search, no small conflict is within reach.
      const mayFail = slots.length === network.problem.slots.length ? 1 : MAX_UNDECIDED_TRIALS;
      if (stop === Stop.OutOfDeadEnds && ++undecided >= mayFail) return;
      if (stop !== Stop.Exhausted) at += batch;
      else {
        slots = rest;
        onFewer(slots);
      }
    }
  }
}

function byDeadEnds({ problem, weights }: Network): GridSlot[] {
  const deadEnds = ({ squares }: GridSlot): number => squares.reduce((sum, square) => sum + weights[square] - 1, 0);
  return problem.slots.toSorted((a, b) => deadEnds(a) - deadEnds(b));
}
