// The two parts of the model that feed the rankers: which letters puzzles favour, and what vector an answer has.
import type { SolvedClue } from "../../bench/puzzles.ts";
import { groupBy } from "../../src/base/groups.ts";
import type { Random } from "../../src/base/random.ts";
import { parseClue } from "../../src/find/meaning/clue.ts";
import { keyOf } from "../../src/find/meaning/key.ts";
import type { Knowledge } from "../../src/find/meaning/knowledge.ts";
import { LETTER_CLASSES, letterClass, multiply, PROJECTION_INPUTS, softmax } from "../../src/find/meaning/model.ts";
import { projectionInput, vectorRank } from "../../src/find/meaning/quick-features.ts";
import { addScaled, DIMENSIONS, dot } from "../../src/find/meaning/vectors.ts";
import type { WordList } from "../../src/words/word-list.ts";

const MAX_LETTERS = 7;
const RIVALS = 60;
const RATES = [0.12, 0.04];
/** The projection starts as this multiple of the mean vector of the clue. */
const START = 6;

export function fitLetterPairs(clues: readonly SolvedClue[], lexicon: WordList): Float32Array {
  const sharesIn = (words: readonly string[]): Float32Array => {
    const counts = new Float32Array(LETTER_CLASSES ** 2);
    for (const word of words.filter(({ length }) => length <= MAX_LETTERS)) {
      const classes = [0, ...[...word].map((letter) => letterClass(letter.charCodeAt(0))), 0];
      for (let at = 1; at < classes.length; at++) counts[classes[at - 1] * LETTER_CLASSES + classes[at]]++;
    }
    const total = counts.reduce((sum, count) => sum + count, 0);
    return counts.map((count) => count / total + 5e-5);
  };
  const usual = sharesIn([...lexicon].filter(({ score }) => score >= 30).map(({ word }) => keyOf(word)));
  return sharesIn(clues.map(({ answer }) => answer)).map((share, at) => Math.log(share / usual[at]));
}

/** Stochastic gradient descent on telling each clue's answer from rivals of its length. */
export function fitProjection(knowledge: Knowledge, clues: readonly SolvedClue[], random: Random): Float32Array {
  const { headwords, vectors } = knowledge;
  const examples = clues
    .map(({ clue, answer }) => ({ clue, length: answer.length, rank: vectorRank(headwords, headwords.find(answer)) }))
    .filter(({ rank }) => rank > 0);
  const answerVectors = new Map(examples.map(({ rank }) => [rank, vectors.at(rank)]));
  // Each answer counts once among the rivals, so the projection also learns what sort of word puzzles use often.
  const rivalsByLength = new Map(
    [...groupBy(examples, ({ length }) => length)].map(([length, group]) => [
      length,
      [...new Set(group.map(({ rank }) => answerVectors.get(rank) as Float32Array))],
    ]),
  );
  const projection = new Float32Array(DIMENSIONS * PROJECTION_INPUTS);
  const rows = Array.from({ length: DIMENSIONS }, (_, row) =>
    projection.subarray(row * PROJECTION_INPUTS, (row + 1) * PROJECTION_INPUTS),
  );
  for (const [at, row] of rows.entries()) row[at] = START;
  for (const rate of RATES) {
    let loss = 0;
    for (const { clue, length, rank } of examples) {
      const input = projectionInput(knowledge, parseClue(headwords, clue));
      const expected = multiply(projection, input);
      const pool = rivalsByLength.get(length) ?? [];
      const choices = [
        vectors.at(rank),
        ...Array.from({ length: RIVALS }, () => pool[Math.floor(random() * pool.length)]),
      ];
      const chances = softmax(Float64Array.from(choices, (choice) => dot(choice, expected)));
      const gradient = choices[0].slice();
      for (const [at, choice] of choices.entries()) addScaled(gradient, choice, -chances[at]);
      for (const [at, row] of rows.entries()) addScaled(row, input, rate * gradient[at]);
      loss -= Math.log(chances[0]);
    }
    console.log(`Projection: loss ${(loss / examples.length).toFixed(3)}`);
  }
  return projection;
}
