// Sharing a search among threads. Each thread has a search of its own, so only guesses and plans pass between them.

import { finish } from "../work.ts";
import type { Plan, Position } from "./search/position.ts";
import type { Search } from "./search/search.ts";
import type { Spelling } from "./search/terms.ts";

/** A guess, and the cost that it has to beat. */
export interface Trial {
  readonly guess: number;
  readonly ceiling: number;
}

/** Some guesses to try in one position. */
export interface Job extends Pick<Position, "answers" | "turns" | "menu" | "width" | "probes"> {
  readonly trials: readonly Trial[];
}

/** Threads that work beside the caller's own. */
export interface Crew {
  /** How many jobs it takes at once. */
  readonly size: number;
  /** Has a thread call `runJob`. */
  run(job: Job): Promise<Plan[]>;
  close(): Promise<void>;
}

/** Makes a crew for one request. It should start no thread before its first job. */
export type Threads = (spelling: Spelling) => Crew;

/** The best plan for each of the job's guesses that beats its ceiling. */
export function runJob(search: Search, { answers, turns, menu, width, probes, trials }: Job): Plan[] {
  const position = search.cache.position(
    { answers, turns, menu: search.cache.menus.of(menu.guesses, menu.difficulty) },
    width,
  );
  position.probes = probes;
  return trials.flatMap(({ guess, ceiling }) => finish(search.bestOf(position, [guess], ceiling)) ?? []);
}
