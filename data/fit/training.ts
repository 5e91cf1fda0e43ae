// Gradient descent by Adam, and the gradient of a network.
import type { Random } from "../../src/base/random.ts";
import { Network } from "../../src/find/meaning/model.ts";

/** Some weights, with the gradient that a batch has summed and Adam's two running means. */
export class Parameters {
  readonly gradient: Float32Array;
  readonly #mean: Float32Array;
  readonly #meanSquare: Float32Array;

  /** `decay` pulls the weights towards 0, which keeps a network sane on inputs unlike any that it has seen. */
  constructor(
    readonly values: Float32Array,
    readonly decay = 0,
  ) {
    [this.gradient, this.#mean, this.#meanSquare] = [0, 1, 2].map(() => new Float32Array(values.length));
  }

  step(rate: number): void {
    const { values, gradient, decay } = this;
    const [mean, meanSquare] = [this.#mean, this.#meanSquare];
    for (let at = 0; at < values.length; at++) {
      mean[at] += 0.1 * (gradient[at] - mean[at]);
      meanSquare[at] += 0.01 * (gradient[at] ** 2 - meanSquare[at]);
      values[at] += rate * (mean[at] / (Math.sqrt(meanSquare[at]) + 1e-4) - decay * values[at]);
    }
    gradient.fill(0);
  }
}

interface Shape {
  readonly inputs: number;
  readonly units: number;
  readonly outputs: number;
  /** The first weights of each layer are random, and at most this far from 0. */
  readonly spreads: readonly [number, number];
  readonly decay?: number;
}

export class TrainableNetwork extends Network {
  readonly parameters: readonly Parameters[];

  constructor({ inputs, units, outputs, spreads, decay }: Shape, random: Random) {
    const [inWeights, outWeights] = [inputs, outputs].map((size, layer) =>
      Float32Array.from({ length: units * size }, () => spreads[layer] * (2 * random() - 1)),
    );
    super(inWeights, outWeights, outputs);
    this.parameters = [new Parameters(inWeights, decay), new Parameters(outWeights, decay)];
  }

  /** Adds to the gradient, given the slope for each output and the units that the input gave. */
  addGradient(input: Float32Array, units: Float32Array, slopes: ArrayLike<number>): void {
    const { outWeights, outputs } = this;
    const [inGradient, outGradient] = [this.parameters[0].gradient, this.parameters[1].gradient];
    for (let unit = 0; unit < units.length; unit++) {
      if (units[unit] === 0) continue;
      let slope = 0;
      for (let at = 0, place = unit * outputs; at < outputs; at++, place++) {
        outGradient[place] += units[unit] * slopes[at];
        slope += outWeights[place] * slopes[at];
      }
      for (let at = 0, place = unit * input.length; at < input.length; at++) inGradient[place++] += slope * input[at];
    }
  }
}

export interface Schedule {
  readonly name: string;
  readonly epochs: number;
  readonly batch: number;
  /** The first rate of learning. It falls evenly to 0. */
  readonly rate: number;
}

/** `learn` adds one example's gradient to the parameters, and gives the probability that its answer had. */
export function train<Example>(
  { name, epochs, batch, rate }: Schedule,
  examples: readonly Example[],
  parameters: readonly Parameters[],
  learn: (example: Example) => number,
): void {
  for (let epoch = 0, seen = 0; epoch < epochs; epoch++) {
    let loss = 0;
    for (const example of examples) {
      loss -= Math.log(learn(example));
      if (++seen % batch > 0) continue;
      for (const each of parameters) each.step(rate * (1 - seen / (epochs * examples.length)));
    }
    console.log(`${name}, pass ${epoch + 1} of ${epochs}: loss ${(loss / examples.length).toFixed(3)}`);
  }
}
