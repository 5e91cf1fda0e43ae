// Fits the two rankers, to give the right candidates of each choice the most probability.
import type { Random } from "../../src/base/random.ts";
import { type Network, softmax } from "../../src/find/meaning/model.ts";
import { addScaled, dot } from "../../src/find/meaning/vectors.ts";
import type { Choice } from "./examples.ts";
import { Parameters, TrainableNetwork, train } from "./training.ts";

const LINEAR = { name: "The linear ranker", epochs: 4, batch: 32, rate: 0.1 };
const NETWORK = { name: "The network ranker", epochs: 5, batch: 64, rate: 0.01 };
const SHAPE = { units: 48, outputs: 1, spreads: [0.15, 0.15], decay: 0.06 } as const;

/** Calls `addGradient` with the slope of each candidate's score, and gives the probability of the right ones. */
function learn(
  scores: number[],
  { answers, weights }: Choice,
  addGradient: (at: number, slope: number) => void,
): number {
  const chances = softmax(Float64Array.from(scores, (score, at) => score + Math.log(weights[at])));
  const right = chances.subarray(0, answers).reduce((sum, chance) => sum + chance, 1e-12);
  for (const [at, chance] of chances.entries()) addGradient(at, (at < answers ? chance / right : 0) - chance);
  return right;
}

export function fitLinear(choices: readonly Choice[]): Float32Array {
  const weights = new Parameters(new Float32Array(choices[0].candidates[0].length));
  train(LINEAR, choices, [weights], (choice) => {
    const { candidates } = choice;
    const scores = candidates.map((features) => dot(weights.values, features));
    return learn(scores, choice, (at, slope) => addScaled(weights.gradient, candidates[at], slope));
  });
  return weights.values;
}

export function fitNetwork(choices: readonly Choice[], linear: Float32Array, random: Random): Network {
  const network = new TrainableNetwork({ ...SHAPE, inputs: choices[0].candidates[0].length }, random);
  train(NETWORK, choices, network.parameters, (choice) => {
    const { candidates } = choice;
    const units = candidates.map((features) => network.units(features));
    const scores = candidates.map((features, at) => dot(linear, features) + network.output(units[at])[0]);
    return learn(scores, choice, (at, slope) => network.addGradient(candidates[at], units[at], [slope]));
  });
  return network;
}
