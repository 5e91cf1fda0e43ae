// Fits the weights that rank a clue's answers: `npm run fit`. docs/data.md describes the model.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { PUZZLES_VARIABLE, readClues, YEARS } from "../../bench/puzzles.ts";
import { seededRandom, shuffled } from "../../src/base/random.ts";
import type { Table } from "../../src/base/tables.ts";
import { Lexicon } from "../../src/find/lexicon.ts";
import { Knowledge } from "../../src/find/meaning/knowledge.ts";
import { WEIGHT_NAMES, type Weights } from "../../src/find/meaning/model.ts";
import { QUICK_FEATURES } from "../../src/find/meaning/quick-features.ts";
import { keysOf } from "../../src/find/meaning/words.ts";
import { packKnowledge, WEIGHTS_PATH } from "../pack/dictionary.ts";
import { readLexicon } from "../pack/lines.ts";
import { Examples } from "./examples.ts";
import { fitPredictor } from "./predictor.ts";
import { fitLinear, fitNetwork } from "./rankers.ts";
import { fitTrigrams } from "./trigrams.ts";

/** The rankers' shares of the clues. The other weights never see those, or the rankers would trust them too much. */
const SHARES = { linear: 0.03, network: 0.15 };
/** Each table is rounded to multiples of one over this. Few different values compress well. */
const PRECISION = { trigrams: 8, predictorIn: 16, predictorOut: 32, linear: 1024, rankerIn: 256, rankerOut: 256 };

const { values: options } = parseArgs({ options: { clues: { type: "string" }, out: { type: "string" } } });
const all = readClues(YEARS.fitting);
if (!all) throw new Error(`Set ${PUZZLES_VARIABLE} to the folder of the puzzles.`);
const random = seededRandom("fit");
const list = readLexicon("english");
const lexicon = new Lexicon(list);
const tables = packKnowledge(list);
const knowledge = new Knowledge({ read: <Items extends Table>(name: string) => tables[name] as Items });
const clues = shuffled(all, random)
  .slice(0, Number(options.clues ?? Infinity))
  .filter(({ clue, answer }) => keysOf(clue).length > 0 && lexicon.has(answer));
const sizes = [SHARES.linear, SHARES.network].map((share) => share * clues.length);
const [forLinear, forNetwork] = sizes.map((size) => clues.splice(0, size));

const none = new Float32Array();
const predictor = fitPredictor(knowledge, clues, random);
const weights: Record<keyof Weights, Float32Array> = {
  trigrams: fitTrigrams(clues, list),
  predictorIn: predictor.inWeights,
  predictorOut: predictor.outWeights,
  linear: new Float32Array(QUICK_FEATURES),
  rankerIn: none,
  rankerOut: none,
};
const examples = new Examples(lexicon, knowledge, weights, random);
weights.linear = fitLinear(forLinear.flatMap((clue) => examples.forLinear(clue)));
const choices = forNetwork.flatMap((clue) => examples.forNetwork(clue));
({ inWeights: weights.rankerIn, outWeights: weights.rankerOut } = fitNetwork(choices, weights.linear, random));

const lines = WEIGHT_NAMES.map((name) => {
  const numerators = Array.from(weights[name], (weight) => Math.round(weight * PRECISION[name]));
  return `${name} ${PRECISION[name]} ${numerators.join(" ")}\n`;
});
writeFileSync(options.out ?? WEIGHTS_PATH, lines.join(""));
