// Fits the network that predicts an answer's vector from its clue, by telling each answer from rivals of its length.
import type { SolvedClue } from "../../bench/puzzles.ts";
import { groupBy } from "../../src/base/groups.ts";
import type { Random } from "../../src/base/random.ts";
import { parseClue } from "../../src/find/meaning/clue.ts";
import { ClueVectors, predictAnswer } from "../../src/find/meaning/clue-vectors.ts";
import type { Knowledge } from "../../src/find/meaning/knowledge.ts";
import { type Network, softmax } from "../../src/find/meaning/model.ts";
import { addScaled, DIMENSIONS, dot } from "../../src/find/meaning/vectors.ts";
import { TrainableNetwork, train } from "./training.ts";

const SCHEDULE = { name: "The predictor", epochs: 3, batch: 256, rate: 0.011 };
const SHAPE = { units: 256, outputs: DIMENSIONS, spreads: [0.5, 0.035] } as const;
const RIVALS = 100;

export function fitPredictor(knowledge: Knowledge, clues: readonly SolvedClue[], random: Random): Network {
  const { headwords, vectors } = knowledge;
  const examples = clues.flatMap(({ clue, answer }) => {
    const rank = headwords.vectorRank(headwords.find(answer));
    if (rank === 0) return [];
    return { rank, length: answer.length, input: new ClueVectors(knowledge, parseClue(headwords, clue)).input };
  });
  // Each answer counts once among the rivals, so the network also learns what sort of word puzzles use often.
  const rivalsByLength: Float32Array[][] = [];
  for (const [length, group] of groupBy(examples, ({ length }) => length)) {
    rivalsByLength[length] = Array.from(new Set(group.map(({ rank }) => rank)), (rank) => vectors.at(rank));
  }
  const network = new TrainableNetwork({ ...SHAPE, inputs: examples[0].input.length }, random);
  train(SCHEDULE, examples, network.parameters, ({ rank, length, input }) => {
    const units = network.units(input);
    const expected = predictAnswer(input, network.output(units));
    const rivals = rivalsByLength[length];
    const choices = [vectors.at(rank)];
    while (choices.length <= RIVALS) choices.push(rivals[Math.floor(random() * rivals.length)]);
    const chances = softmax(new Float64Array(choices.map((choice) => dot(choice, expected))));
    const slopes = choices[0].slice();
    for (const [at, choice] of choices.entries()) addScaled(slopes, choice, -chances[at]);
    network.addGradient(input, units, slopes);
    return chances[0];
  });
  return network;
}
