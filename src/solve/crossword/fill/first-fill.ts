import type { Random } from "../../../base/random.ts";
import type { Work } from "../../work.ts";
import { FillBranching } from "./branching.ts";
import type { Network } from "./network.ts";
import { Search, Stop } from "./search.ts";

const FIRST_RUN = 100;
const RUN_GROWTH = 1.2;
const WEIGHT_DECAY = 0.9;
const NOISE = 0.12;
const [FIRST_PREFERENCE, LAST_PREFERENCE] = [0.15, 0.01];

/**
 * Searches for any fill, which the network then holds. An early bad choice can take very long to refute, so the search
 * starts again after ever more dead ends, keeping the squares' weights. It also cares less about scores each time: an
 * easy grid gets good entries, and a hard one whatever fits.
 */
export function* findFill(network: Network, random: Random, maxDeadEnds = Infinity): Work<Stop> {
  if (!network.start()) return Stop.Exhausted;
  const branching = new FillBranching(network, random, NOISE);
  const search = new Search(network, branching);
  for (let run = 0; ; run++) {
    branching.preferScores(Math.max(LAST_PREFERENCE, FIRST_PREFERENCE * 0.6 ** run));
    const stop = yield* search.next(Math.min(maxDeadEnds, search.deadEnds + FIRST_RUN * RUN_GROWTH ** run));
    if (stop !== Stop.OutOfDeadEnds || search.deadEnds > maxDeadEnds) return stop;
    search.restart();
    const { weights } = network;
    for (let square = 0; square < weights.length; square++) weights[square] = 1 + WEIGHT_DECAY * (weights[square] - 1);
  }
}
