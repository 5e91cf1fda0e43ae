// Fits the two rankers by Adam, to give the right candidates of each choice the most probability.
import type { Random } from "../../src/base/random.ts";
import { hiddenUnits, softmax, type Weights } from "../../src/find/meaning/model.ts";
import { addScaled, dot } from "../../src/find/meaning/vectors.ts";
import type { Choice } from "./examples.ts";

const HIDDEN_UNITS = 32;
const BATCH = 32;
/** Pulls the network's weights towards 0, so that it stays sane on entries unlike any that it has seen. */
const DECAY = 0.02;
const RATES = { linear: [0.1, 0.05, 0.02, 0.005], network: [0.01, 0.01, 0.01, 0.006, 0.003, 0.001] };

/** Some weights, with the gradient that a batch has summed and Adam's two running means. */
class Parameters {
  readonly gradient: Float32Array;
  readonly #mean: Float32Array;
  readonly #meanSquare: Float32Array;

  constructor(
    readonly values: Float32Array,
    readonly decay = 0,
  ) {
    [this.gradient, this.#mean, this.#meanSquare] = [0, 1, 2].map(() => new Float32Array(values.length));
  }

  step(rate: number): void {
    for (const [at, slope] of this.gradient.entries()) {
      this.#mean[at] += 0.1 * (slope - this.#mean[at]);
      this.#meanSquare[at] += 0.01 * (slope * slope - this.#meanSquare[at]);
      this.values[at] +=
        rate * (this.#mean[at] / (Math.sqrt(this.#meanSquare[at]) + 1e-4) - this.decay * this.values[at]);
    }
    this.gradient.fill(0);
  }
}

/** `learn` scores a candidate, and returns with the score the way to add that score's gradient. */
function train(
  name: keyof typeof RATES,
  choices: readonly Choice[],
  parameters: readonly Parameters[],
  learn: (features: Float32Array) => [score: number, addGradient: (slope: number) => void],
): void {
  for (const rate of RATES[name]) {
    let loss = 0;
    for (const [number, { candidates, answers }] of choices.entries()) {
      const scored = candidates.map(learn);
      const chances = softmax(Float64Array.from(scored, ([score]) => score));
      const right = chances.subarray(0, answers).reduce((sum, chance) => sum + chance, 1e-12);
      for (const [at, [, addGradient]] of scored.entries()) {
        const slope = (at < answers ? chances[at] / right : 0) - chances[at];
        addGradient(slope);
      }
      if (number % BATCH === BATCH - 1) for (const each of parameters) each.step(rate);
      loss -= Math.log(right);
    }
    console.log(`The ${name} ranker: loss ${(loss / choices.length).toFixed(3)}`);
  }
}

export function fitLinear(choices: readonly Choice[]): Float32Array<ArrayBuffer> {
  const values = new Float32Array(choices[0].candidates[0].length);
  const weights = new Parameters(values);
  train("linear", choices, [weights], (features) => [
    dot(values, features),
    (slope) => addScaled(weights.gradient, features, slope),
  ]);
  return values;
}

export function fitNetwork(
  choices: readonly Choice[],
  quick: Float32Array,
  random: Random,
): Pick<Weights, "hidden" | "output"> {
  const inputs = choices[0].candidates[0].length;
  const noise = (length: number): Parameters =>
    new Parameters(
      Float32Array.from({ length }, () => 0.3 * (random() - 0.5)),
      DECAY,
    );
  const [hidden, output] = [noise(HIDDEN_UNITS * inputs), noise(HIDDEN_UNITS)];
  const rows = Array.from(output.values, (_, unit) => hidden.gradient.subarray(unit * inputs, (unit + 1) * inputs));
  train("network", choices, [hidden, output], (features) => {
    const units = hiddenUnits(hidden.values, features);
    const addGradient = (slope: number): void => {
      addScaled(output.gradient, units, slope);
      for (const [unit, row] of rows.entries())
        if (units[unit] > 0) addScaled(row, features, slope * output.values[unit]);
    };
    return [dot(quick, features) + dot(output.values, units), addGradient];
  });
  return { hidden: hidden.values, output: output.values };
}
