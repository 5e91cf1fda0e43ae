// Fits the weights that rank a clue's answers: `npm run fit`. docs/data.md describes the model.
import { writeFileSync } from "node:fs";
import { PUZZLES_VARIABLE, readClues, YEARS } from "../../bench/puzzles.ts";
import { seededRandom, shuffled } from "../../src/base/random.ts";
import type { Table } from "../../src/base/tables.ts";
import { Lexicon } from "../../src/find/lexicon.ts";
import { checkClue } from "../../src/find/meaning/clue.ts";
import { Knowledge } from "../../src/find/meaning/knowledge.ts";
import { WEIGHT_NAMES } from "../../src/find/meaning/model.ts";
import { QUICK_FEATURES } from "../../src/find/meaning/quick-features.ts";
import { packKnowledge, WEIGHTS_PATH } from "../pack/dictionary.ts";
import { readLexicon } from "../pack/lines.ts";
import { Examples } from "./examples.ts";
import { fitLetterPairs, fitProjection } from "./priors.ts";
import { fitLinear, fitNetwork } from "./rankers.ts";

/** The rankers are fitted on clues that the projection has not seen, so that they do not trust it too much. */
const CLUES = { linear: 10_000, network: 25_000 };

function isUsable(clue: string): boolean {
  try {
    return checkClue(clue).length > 0;
  } catch {
    return false;
  }
}

const all = readClues(YEARS.fitting);
if (!all) throw new Error(`Set ${PUZZLES_VARIABLE} to the folder of the puzzles.`);
const random = seededRandom("fit");
const list = readLexicon("english");
const lexicon = new Lexicon(list);
const tables = packKnowledge(list);
const knowledge = new Knowledge({ read: <Items extends Table>(name: string) => tables[name] as Items });
const usable = all.filter(({ clue, answer }) => isUsable(clue) && lexicon.has(answer));
const clues = shuffled(usable, random);
const [forLinear, forNetwork] = [clues.splice(0, CLUES.linear), clues.splice(0, CLUES.network)];

const none = new Float32Array();
const weights = {
  letterPairs: fitLetterPairs(clues, list),
  projection: fitProjection(knowledge, clues, random),
  quick: new Float32Array(QUICK_FEATURES),
  hidden: none,
  output: none,
};
const examples = new Examples(lexicon, knowledge, weights, random);
weights.quick = fitLinear(forLinear.flatMap((clue) => examples.forLinear(clue)));
Object.assign(
  weights,
  fitNetwork(
    forNetwork.flatMap((clue) => examples.forNetwork(clue)),
    weights.quick,
    random,
  ),
);

const format = (numbers: Float32Array): string => Array.from(numbers, (number) => +number.toFixed(3)).join(" ");
writeFileSync(WEIGHTS_PATH, WEIGHT_NAMES.map((name) => `${name} ${format(weights[name])}\n`).join(""));
