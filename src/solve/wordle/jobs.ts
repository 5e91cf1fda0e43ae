// Sharing a search among threads. Each thread has a search of its own, so only guesses and strategies pass between them.

import { finish } from "../work.ts";
import type { Position, Strategy } from "./search/position.ts";
import type { BranchAndBound, EncodedWords } from "./search/search.ts";

/** A guess, and the cost that it has to beat. */
export interface BoundedGuess {
  readonly guess: number;
  readonly ceiling: number;
}

/** Some guesses to try in one position. */
export interface Job extends Pick<Position, "answers" | "turns" | "legal" | "width" | "probes"> {
  readonly guesses: readonly BoundedGuess[];
}

/** For each of a job's guesses, its best strategy if that beats the ceiling. */
export type JobResult = (Strategy | undefined)[];

/** Threads that work beside the caller's own. */
export interface WorkerPool {
  /** How many jobs it takes at once. */
  readonly size: number;
  /** Has a thread call `runJob`. */
  run(job: Job): Promise<JobResult>;
  close(): Promise<void>;
}

/** Makes a pool for one call. It should start no thread before its first job. */
export type Threads = (words: EncodedWords) => WorkerPool;

export function runJob(search: BranchAndBound, { answers, turns, legal, width, probes, guesses }: Job): JobResult {
  const position = search.cache.position(
    { answers, turns, legal: search.cache.legalGuesses.of(legal.guesses, legal.difficulty) },
    width,
  );
  position.probes = probes;
  return guesses.map(({ guess, ceiling }) => finish(search.bestOf(position, [guess], ceiling)));
}
