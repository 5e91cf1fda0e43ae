// `npm run bench` runs everything, and `npm run bench -- queries lists` only those parts.
import { cpus } from "node:os";
import { benchAdvice, benchHardMode } from "./advice.ts";
import { benchBoards } from "./boards.ts";
import { benchBoardsWeb } from "./boards-web.ts";
import { benchAnagrams, benchStartUp } from "./commands.ts";
import { benchEquations } from "./equations.ts";
import { benchFeatures } from "./features.ts";
import { benchGames } from "./games.ts";
import { benchCrosswords, benchFill } from "./grids.ts";
import { benchLanguages } from "./languages.ts";
import { benchHunspell, benchLists } from "./lists.ts";
import { benchMake } from "./make.ts";
import { benchClues, benchMeanings } from "./meanings.ts";
import { benchQueries, benchRanking } from "./queries.ts";
import { SEED } from "./random.ts";
import { benchOpeners, benchSolver } from "./solver.ts";
import { benchWeb } from "./web.ts";

const PARTS: Record<string, () => void | Promise<void>> = {
  queries: benchQueries,
  ranking: benchRanking,
  clues: benchClues,
  meanings: benchMeanings,
  startup: benchStartUp,
  lists: benchLists,
  hunspell: benchHunspell,
  anagrams: benchAnagrams,
  equations: benchEquations,
  features: benchFeatures,
  games: benchGames,
  solver: benchSolver,
  openers: benchOpeners,
  advice: benchAdvice,
  "hard-mode": benchHardMode,
  boards: benchBoards,
  "boards-web": benchBoardsWeb,
  languages: benchLanguages,
  fill: benchFill,
  crosswords: benchCrosswords,
  make: benchMake,
  web: benchWeb,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(PARTS).join(", ")}.`);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, BENCH_SEED=${SEED}`);
for (const name of wanted) await PARTS[name]();
