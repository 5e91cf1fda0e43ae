// Sharing a search among threads. Each thread has a search of its own, so only guesses and plans pass between them.
import type { Difficulty } from "../games/difficulty.ts";
import { EXACT, type Plan } from "./search/position.ts";
import { finish, type Search } from "./search/search.ts";
import type { Spelling } from "./search/terms.ts";

/** Some guesses to try in one state. */
export interface Job {
  readonly answers: readonly number[];
  readonly turns: number;
  readonly difficulty: Difficulty;
  readonly menu: Int32Array;
  readonly probes: Int32Array;
  readonly guesses: readonly number[];
  readonly ceiling: number;
}

/** Threads that work beside the caller's own. */
export interface Crew {
  readonly size: number;
  /** Has a thread call `runJob`. */
  run(job: Job): Promise<Plan[]>;
  close(): Promise<void>;
}

/** Makes a crew for one request. It should start no thread before its first job. */
export type Threads = (spelling: Spelling) => Crew;

/** The best plan for each of the job's guesses that costs less than the ceiling. */
export function runJob(search: Search, { answers, turns, difficulty, menu, probes, guesses, ceiling }: Job): Plan[] {
  const position = search.position({ answers, turns, menu: search.menus.of(menu, difficulty) }, EXACT, probes);
  return guesses.flatMap((guess) => finish(search.attempt(position, guess, ceiling)) ?? []);
}
