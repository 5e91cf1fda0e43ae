import { countBits } from "../../../base/bits.ts";
import { OPEN } from "../../../make/grid/grid.ts";
import type { Work } from "../../work.ts";
import { type FillProblem, isUndecided, Network, NONE } from "./network.ts";
import { STEPS_PER_YIELD } from "./search.ts";

/** Counts the fills, and tells `onFills` of each new batch, so that a count that is cut short is still a lower bound. */
export function* countFills(problem: FillProblem, onFills: (count: number) => void): Work<void> {
  const network = new Network(problem);
  if (!network.start()) return;
  const mirrored = mirroredSquares(problem);
  if (!mirrored) return yield* enumerate(network, () => onFills(1));

  // Fills come in pairs, each the transpose of the other. Where two mirrored squares differ, one of the pair is enough.
  const [square, mirror] = mirrored;
  const { length } = problem.tables.numbers.letters;
  for (let first = 0; first < length; first++) {
    network.save();
    if (network.restrict(square, 1 << first)) {
      for (let second = first; second < length; second++) {
        network.save();
        if (network.restrict(mirror, 1 << second)) yield* enumerate(network, () => onFills(first === second ? 1 : 2));
        network.restore();
      }
    }
    network.restore();
    yield;
  }
}

/**
 * Tries each letter of a square in turn. Unlike `Search`, it does not propagate that a letter is done with, which costs
 * more than it saves when every letter will be tried.
 */
function* enumerate(network: Network, onFill: () => void): Work<void> {
  /** The squares that have been chosen, with the letters still to try in each. */
  const choices: { readonly square: number; untried: number }[] = [];
  for (let canGoOn = true, step = 1; ; step++) {
    const square = canGoOn ? tightestSquare(network) : NONE;
    if (square !== NONE) choices.push({ square, untried: network.allowed[square] });
    else {
      if (canGoOn) onFill();
      for (; choices.at(-1)?.untried === 0; choices.pop()) network.restore();
      if (choices.length === 0) return;
      network.restore();
    }
    const choice = choices[choices.length - 1];
    const letter = choice.untried & -choice.untried;
    choice.untried ^= letter;
    network.save();
    canGoOn = network.restrict(choice.square, letter);
    if (step % STEPS_PER_YIELD === 0) yield;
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

/** The undecided square that leaves the fewest pairs of words for each pair of letters, or `NONE`. */
function tightestSquare({ allowed, slotsAt, domains: { sizes } }: Network): number {
  let best = NONE;
  let lowest = Infinity;
  for (let square = 0; square < allowed.length; square++) {
    if (!isUndecided(allowed[square])) continue;
    const across = slotsAt[2 * square];
    const down = slotsAt[2 * square + 1];
    // A square in one slot constrains nothing else, so it comes last.
    const pairs = across === NONE || down === NONE ? Number.MAX_SAFE_INTEGER : sizes[across] * sizes[down];
    const perPair = pairs / countBits(allowed[square]) ** 2;
    if (perPair >= lowest) continue;
    lowest = perPair;
    best = square;
  }
  return best;
}
