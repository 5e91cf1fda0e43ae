// Compares guesses by playing the game out after each, against the same sample of answers.
import { type Random, seededRandom, shuffled } from "../../base/random.ts";
import type { Work } from "../work.ts";
import {
  type BoardWords,
  type Candidates,
  findSureWord,
  hitChance,
  type Position,
  type RatedGuess,
  weightOf,
} from "./position.ts";
import { likeliestHits, type Shortlist } from "./shortlist.ts";

/** The games that each guess is given in the first round. */
const FIRST_GAMES = 64;
/** How many candidates a played-out game chooses each guess from. */
const CHOICES = 12;
/** It looks for a probe too if no candidate is likelier than this. */
const PROBE_CHANCE = 0.25;
/** A lost game counts for this many more guesses when two guesses are compared. */
const LOSS_COST = 3;

interface Tally {
  readonly guess: number;
  games: number;
  misses: number;
  losses: number;
}

export class LookAhead {
  /** The best guess of the latest round that was completed. */
  best: RatedGuess | undefined;

  constructor(
    readonly words: BoardWords,
    readonly shortlist: Shortlist,
    readonly position: Position,
    readonly guessesLeft: number,
  ) {}

  /** Each round drops the worse half of the guesses, and gives the others twice as many games. */
  *compare(guesses: readonly number[], rounds: number): Work<void> {
    // The same position must always get the same advice.
    const random = seededRandom("look-ahead");
    const cost = ({ misses, losses }: Tally): number => misses + LOSS_COST * losses;
    let tallies: Tally[] = guesses.map((guess) => ({ guess, games: 0, misses: 0, losses: 0 }));
    for (let round = 0; round < rounds; round++) {
      for (const answers of this.#sample(FIRST_GAMES << round, random)) {
        for (const tally of tallies) this.#playOut(tally, answers);
        yield;
      }
      tallies = tallies.sort((a, b) => cost(a) - cost(b)).slice(0, Math.ceil(tallies.length / 2));
      const [{ guess, games, misses, losses }] = tallies;
      this.best = { guess, expected: this.position.length + misses / games, risk: losses / games };
    }
  }

  /** Answers for `count` games. Each candidate comes as often as its weight says, which removes much of the noise. */
  #sample(count: number, random: Random): number[][] {
    const { position } = this;
    const columns = position.map((candidates) => shuffled(this.#spread(candidates, count, random()), random));
    return Array.from({ length: count }, (_, game) => {
      const answers: number[] = [];
      position.forEach((candidates, board) => {
        // Twins cannot have the same answer.
        let at = columns[board][game];
        while (answers.includes(candidates[at])) at = (at + 1) % candidates.length;
        answers.push(candidates[at]);
      });
      return answers;
    });
  }

  /** `count` places in `candidates`, at even steps of weight. */
  #spread(candidates: Candidates, count: number, offset: number): number[] {
    const { weights } = this.words;
    const step = weightOf(candidates, weights) / count;
    let [at, reached] = [0, weights[candidates[0]]];
    return Array.from({ length: count }, (_, draw) => {
      while (reached <= (draw + offset) * step && at + 1 < candidates.length) reached += weights[candidates[++at]];
      return at;
    });
  }

  /** Counts each guess's chance of missing, and not whether it missed. The mean is the same, and the noise is less. */
  #playOut(tally: Tally, allAnswers: readonly number[]): void {
    const { terms, weights } = this.words;
    let [position, answers, guess, turns] = [this.position, allAnswers, tally.guess, 0];
    while (position.length > 0) {
      if (turns++ > 0) guess = findSureWord(position) ?? this.#choose(position);
      tally.misses += 1 - hitChance(position, guess, weights);
      const [next, open]: [Candidates[], number[]] = [[], []];
      for (let board = 0; board < position.length; board++) {
        if (answers[board] === guess) continue;
        const pattern = terms.pattern(guess, answers[board]);
        const left: number[] = [];
        for (const word of position[board]) if (terms.pattern(guess, word) === pattern) left.push(word);
        next.push(left);
        open.push(answers[board]);
      }
      position = next;
      answers = open;
    }
    tally.games++;
    if (turns > this.guessesLeft) tally.losses++;
  }

  #choose(position: Position): number {
    const { weights } = this.words;
    const guesses = likeliestHits(position, weights, CHOICES);
    if (hitChance(position, guesses[0], weights) <= PROBE_CHANCE) guesses.push(this.shortlist.bestSplitter(position));
    let [best, fewest] = [-1, Infinity];
    for (const guess of guesses) {
      const misses = this.shortlist.estimateMisses(position, guess);
      if (misses < fewest) [best, fewest] = [guess, misses];
    }
    return best;
  }
}
