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
import { likeliestHits, Shortlist } from "./shortlist.ts";

/** The games that each guess is given in the first round. */
const FIRST_GAMES = 64;
/** How many candidates a played-out game chooses each guess from. */
const CHOICES = 12;
/** If no candidate is likelier than this, it also looks for a probe, among a sample of the allowed words. */
const PROBE_CHANCE = 0.25;
const PROBES = 500;
/** A lost game counts for this many more guesses when two guesses are compared. */
const LOSS_COST = 3;

interface Tally {
  readonly guess: number;
  /** For each board, the candidates that each pattern of marks leaves. */
  readonly groups: readonly (readonly Candidates[])[];
  readonly firstMiss: number;
  games: number;
  misses: number;
  losses: number;
}

export class LookAhead {
  /** The best guess of the latest round that was completed. */
  best: RatedGuess | undefined;
  readonly #shortlist: Shortlist;

  constructor(
    readonly words: BoardWords,
    readonly position: Position,
    readonly guessesLeft: number,
  ) {
    const step = Math.ceil(words.allowed.length / PROBES);
    this.#shortlist = new Shortlist({ ...words, allowed: words.allowed.filter((_, at) => at % step === 0) });
  }

  /** Each round drops the worse half of the guesses, and gives the others twice as many games. */
  *compare(guesses: readonly number[], rounds: number): Work<void> {
    // The same position must always get the same advice.
    const random = seededRandom("look-ahead");
    const cost = ({ misses, losses }: Tally): number => misses + LOSS_COST * losses;
    let tallies = guesses.map((guess) => this.#startTally(guess));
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
  #playOut(tally: Tally, answers: readonly number[]): void {
    const { terms, weights } = this.words;
    const open = answers.filter((answer) => answer !== tally.guess);
    const position = answers
      .map((answer, board) => tally.groups[board][terms.pattern(tally.guess, answer)])
      .filter(([word]) => word !== tally.guess);
    let turns = 1;
    for (; position.length > 0; turns++) {
      let guess = findSureWord(position);
      if (guess === undefined) {
        guess = this.#choose(position);
        tally.misses += 1 - hitChance(position, guess, weights);
      }
      let kept = 0;
      for (let board = 0; board < position.length; board++) {
        if (open[board] === guess) continue;
        position[kept] = this.#narrow(position[board], guess, open[board]);
        open[kept++] = open[board];
      }
      if (kept < position.length) position.pop();
    }
    tally.games++;
    tally.misses += tally.firstMiss;
    if (turns > this.guessesLeft) tally.losses++;
  }

  #narrow(candidates: Candidates, guess: number, answer: number): Candidates {
    if (candidates.length === 1) return candidates;
    const { terms } = this.words;
    const pattern = terms.pattern(guess, answer);
    const left: number[] = [];
    for (const word of candidates) if (word === answer || terms.pattern(guess, word) === pattern) left.push(word);
    return left;
  }

  #startTally(guess: number): Tally {
    const { terms, weights } = this.words;
    const groups = this.position.map((candidates) => {
      const byPattern: Candidates[] = [];
      for (const group of terms.split(candidates, guess)) byPattern[terms.pattern(guess, group[0])] = group;
      return byPattern;
    });
    return { guess, groups, firstMiss: 1 - hitChance(this.position, guess, weights), games: 0, misses: 0, losses: 0 };
  }

  #choose(position: Position): number {
    const { weights } = this.words;
    const guesses = likeliestHits(position, weights, CHOICES);
    if (hitChance(position, guesses[0], weights) <= PROBE_CHANCE) guesses.push(this.#shortlist.bestSplitter(position));
    let [best, fewest] = [-1, Infinity];
    for (const guess of guesses) {
      const misses = this.#shortlist.estimateMisses(position, guess);
      if (misses < fewest) [best, fewest] = [guess, misses];
    }
    return best;
  }
}
