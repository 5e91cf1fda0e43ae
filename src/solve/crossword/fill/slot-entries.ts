import type { GridSlot } from "../../../make/grid/grid.ts";
import { type FillProblem, Network } from "./network.ts";

/** Trying an entry costs about as much as a step of the search, so a longer list than this is given untried. */
const MAX_TRIED = 1000;

/**
 * The ids of the entries that leave every other slot with a word, as far as propagation can tell. An entry that is
 * part of some fill is never left out.
 */
export function viableEntries(problem: FillProblem, { name }: GridSlot): number[] {
  const network = new Network(problem);
  if (!network.start(true)) return [];
  const slot = problem.slots.findIndex((each) => each.name === name);
  const { ids, letters, length } = network.tables[slot];
  const words = [...network.domains.words.subarray(0, network.domains.listWords(slot))];
  const isViable = (word: number): boolean => {
    network.save();
    const fits = network.squares[slot].every((square, at) =>
      network.restrict(square, 1 << letters[word * length + at]),
    );
    network.restore();
    return fits;
  };
  const viable = words.length > MAX_TRIED ? words : words.filter(isViable);
  return viable.map((word) => ids[word]).filter((id) => !problem.taken.has(id));
}
