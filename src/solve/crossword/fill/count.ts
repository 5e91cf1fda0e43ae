import { countBits, lowestBit } from "../../../base/bits.ts";
import { OPEN } from "../../../make/grid/grid.ts";
import type { Work } from "../../work.ts";
import { type FillProblem, isUndecided, Network, NONE } from "./network.ts";
import { type Branching, Search, Stop } from "./search.ts";

/** Counts the fills, and tells `onFills` of each new batch, so that a count that is cut short is still a lower bound. */
export function* countFills(problem: FillProblem, onFills: (count: number) => void): Work<void> {
  const network = new Network(problem);
  if (!network.start()) return;
  const mirrored = mirroredSquares(problem);
  if (!mirrored) return yield* enumerate(network, () => onFills(1));

  // Fills come in pairs, each the transpose of the other. Where two mirrored squares differ, one of the pair is enough.
  const [square, mirror] = mirrored;
  for (let rest = network.allowed[square]; rest !== 0; rest &= rest - 1) {
    const letter = rest & -rest;
    for (const [mirrorLetters, fills] of [
      [letter, 1],
      [~(letter | (letter - 1)), 2],
    ]) {
      network.save();
      if (network.restrict(square, letter) && network.restrict(mirror, mirrorLetters)) {
        yield* enumerate(network, () => onFills(fills));
      }
      network.restore();
    }
  }
}

function* enumerate(network: Network, onFill: () => void): Work<void> {
  const search = new Search(network, new CountBranching(network));
  while ((yield* search.next()) === Stop.Filled) {
    onFill();
    yield;
  }
}

/** Two open squares that are each other's image, if transposing leaves the problem as it is. */
function mirroredSquares({ grid: { width, height, squares }, slots }: FillProblem): [number, number] | undefined {
  const image = (square: number): number => (square % width) * width + Math.floor(square / width);
  const open = new Set(slots.flatMap((slot) => slot.squares).filter((square) => squares[square] === OPEN));
  const isSymmetric = squares.every((held, at) => held === squares[image(at)] && open.has(at) === open.has(image(at)));
  const square = [...open].find((each) => each !== image(each));
  return width === height && isSymmetric && square !== undefined ? [square, image(square)] : undefined;
}

/** Every letter will be tried, so only the square matters: the one that leaves the fewest pairs of words a letter. */
class CountBranching implements Branching {
  constructor(readonly network: Network) {}

  square(): number {
    const { allowed, slotsAt } = this.network;
    const { sizes } = this.network.domains;
    let [best, lowest] = [NONE, Infinity];
    for (let square = 0; square < allowed.length; square++) {
      if (!isUndecided(allowed[square])) continue;
      const across = slotsAt[2 * square];
      const down = slotsAt[2 * square + 1];
      // A square in one slot constrains nothing else, so it comes last.
      const pairs = across === NONE || down === NONE ? Number.MAX_SAFE_INTEGER : sizes[across] * sizes[down];
      const letters = countBits(allowed[square]);
      if (pairs / (letters * letters) >= lowest) continue;
      lowest = pairs / (letters * letters);
      best = square;
    }
    return best;
  }

  letter(square: number): number {
    return lowestBit(this.network.allowed[square]);
  }
}
