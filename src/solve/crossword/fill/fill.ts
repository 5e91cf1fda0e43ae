// What a setter asks of the filler: a fill, the number of fills, or the entries that one slot can take.
import { WordwrightError } from "../../../base/errors.ts";
import { maxBy } from "../../../base/groups.ts";
import type { Random } from "../../../base/random.ts";
import type { Lexicon } from "../../../find/lexicon.ts";
import type { EntryOptions } from "../../../find/options.ts";
import { findSlot, type Grid, type GridSlot, isLetter, slotsOf, squaresIn } from "../../../make/grid/grid.ts";
import { formatRows } from "../../../make/grid/text.ts";
import type { Entry } from "../../../words/entry.ts";
import { Budget, type Clock } from "../../budget.ts";
import { type Blame, emptySlots, findConflict, hardestSlots, repeatedSlots } from "./blame.ts";
import { countFills } from "./count.ts";
import { findFill } from "./first-fill.ts";
import { type Fill, improveFill } from "./improve.ts";
import { type FillProblem, Network } from "./network.ts";
import { fillProblem, idsSpelled, isFull } from "./problem.ts";
import { Stop } from "./search.ts";
import { viableEntries } from "./slot-entries.ts";

export interface FillOptions extends EntryOptions {
  /** A slot, such as `17A`. Only it and the slots that open squares connect to it are filled. */
  readonly region?: string;
  /** Seconds to search for. Without it, the search ends at the first fill, or at a proof that there is none. */
  readonly time?: number;
  /** Ends the search early. The call then gives the best that it has found. */
  readonly signal?: AbortSignal;
  /** Called about ten times a second. */
  readonly onProgress?: (progress: FillProgress) => void;
}

export interface FillProgress {
  readonly seconds: number;
  /** How many fills have been counted, or how many have been found, each better than the last. */
  readonly fills: number;
  /** The rows of the best fill so far. */
  readonly grid: readonly string[] | null;
}

export interface FilledEntry {
  readonly slot: string;
  /** As the word list writes it. */
  readonly word: string;
  /** It is `null` for an entry of the setter's own that the word list lacks. */
  readonly score: number | null;
}

interface Verdict {
  /** False if the search was cut short, or could not use every entry, before it had an answer. */
  readonly proven: boolean;
  /** Entries with these letters were not used, because the filler takes only a list's 32 commonest. */
  readonly unusedLetters?: readonly string[];
}

export interface FillResult extends Verdict {
  /** The rows, or `null` if no fill was found. */
  readonly grid: readonly string[] | null;
  readonly entries: readonly FilledEntry[];
  readonly blame?: Blame;
  /** Where no fill was found, the minimum score that applied. */
  readonly minScore?: number;
  /** Where no fill was found, the letters in the grid that are not in the lexicon's alphabet. */
  readonly foreignLetters?: readonly string[];
}

export interface FillCount extends Verdict {
  readonly count: number;
}

export interface SlotEntries {
  readonly count: number;
  /** The best first. */
  readonly matches: readonly Entry[];
}

/** Built-in entries that score less are worth finding for a solver, but no setter would want them unasked. */
const BUILT_IN_MIN_SCORE = 30;
/** A conflict of more slots than this would not tell a setter where to look. */
const MAX_CONFLICT = 20;

export class Filler {
  constructor(
    readonly lexicon: Lexicon,
    readonly clock: Clock,
    readonly random: Random,
  ) {}

  async fill(grid: Grid, options: FillOptions): Promise<FillResult> {
    const result = await this.#search(grid, options);
    if (result.grid) return result;
    const { letters } = this.lexicon.candidates(0).alphabet;
    const foreign = [...new Set(grid.squares)].filter((square) => isLetter(square) && !letters.includes(square));
    const foreignLetters = foreign.length > 0 ? foreign.map((letter) => this.lexicon.letters.upper(letter)) : undefined;
    return { ...result, minScore: this.#entryOptions(options).minScore, foreignLetters };
  }

  async #search(grid: Grid, options: FillOptions): Promise<FillResult> {
    const budget = this.#budget(options);
    const problem = this.#problem(grid, options);
    const repeated = options.region === undefined ? repeatedSlots(grid) : [];
    if (repeated.length > 0) return failure(problem, "repeat", repeated);
    let best: Fill | undefined;
    let fills = 0;
    const keep = (fill: Fill): void => {
      best = fill;
      fills++;
    };
    budget.onPause = () =>
      options.onProgress?.({ seconds: budget.elapsed / 1000, fills, grid: best ? this.#rows(best.grid) : null });

    const network = new Network(problem);
    const stop = await budget.run(findFill(network, this.random));
    if (stop === undefined) return failure(problem, "hard", hardestSlots(network), false);
    if (stop === Stop.Exhausted) return this.#explain(network, budget);
    keep({ grid: network.toGrid(), ids: [...network.ids] });
    if (options.time !== undefined && problem.slots.length > 0)
      await budget.run(improveFill(network, this.random, keep));
    return this.#describe(problem, best as Fill);
  }

  async count(grid: Grid, options: FillOptions): Promise<FillCount> {
    const budget = this.#budget(options);
    const problem = this.#problem(grid, options);
    if (options.region === undefined && repeatedSlots(grid).length > 0) return { count: 0, proven: true };
    let count = 0;
    budget.onPause = () => options.onProgress?.({ seconds: budget.elapsed / 1000, fills: count, grid: null });
    await budget.run(countFills(problem, (fills) => (count += fills)));
    return { count, ...verdict(problem, !budget.spent) };
  }

  entriesFor(grid: Grid, name: string, options: EntryOptions, limit = Infinity): SlotEntries {
    const { list } = this.lexicon;
    const slot = findSlot(slotsOf(grid), name);
    const ids = viableEntries(fillProblem(grid, this.lexicon, this.#entryOptions(options), slot), slot);
    ids.sort((a, b) => list.score(b) - list.score(a) || a - b);
    return { count: ids.length, matches: ids.slice(0, limit).map((id) => list.entry(id)) };
  }

  #entryOptions({ minScore, kind, offensive }: EntryOptions): EntryOptions {
    const { kinds, origins } = this.lexicon.list.details;
    const isBuiltIn = kinds && !origins;
    return { minScore: minScore ?? (isBuiltIn ? BUILT_IN_MIN_SCORE : undefined), kind, offensive };
  }

  #budget({ time = Infinity, signal }: FillOptions): Budget {
    return Budget.from(this.clock, { time, signal });
  }

  #problem(grid: Grid, options: FillOptions): FillProblem {
    const around = options.region === undefined ? undefined : findSlot(slotsOf(grid), options.region);
    if (around && isFull(grid, around)) {
      throw new WordwrightError("bad-option", `${around.name} is full. Name a slot that has an open square.`);
    }
    return fillProblem(grid, this.lexicon, this.#entryOptions(options), around);
  }

  async #explain(network: Network, budget: Budget): Promise<FillResult> {
    const { problem } = network;
    const empty = emptySlots(problem);
    if (empty.length > 0) return failure(problem, "no-entry", empty);
    let conflict = problem.slots;
    await budget.run(findConflict(network, this.random, (slots) => (conflict = slots)));
    if (conflict.length > MAX_CONFLICT) return failure(problem, "hard", hardestSlots(network));
    return failure(problem, "conflict", conflict);
  }

  #describe({ slots }: FillProblem, { grid, ids }: Fill): FillResult {
    const { list } = this.lexicon;
    const chosen = new Map(slots.map(({ name }, at) => [name, ids[at]]));
    const describe = (slot: GridSlot): FilledEntry => {
      const letters = squaresIn(grid, slot);
      const id = chosen.get(slot.name) ?? maxBy(idsSpelled(this.lexicon, letters), (each) => list.score(each));
      if (id === undefined) return { slot: slot.name, word: letters.join(""), score: null };
      return { slot: slot.name, word: list.strings.at(id), score: list.score(id) };
    };
    const full = slotsOf(grid).filter((slot) => isFull(grid, slot));
    return { grid: this.#rows(grid), entries: full.map(describe), proven: true };
  }

  #rows(grid: Grid): string[] {
    return formatRows(grid, this.lexicon.letters);
  }
}

function verdict({ tables }: FillProblem, isFinished: boolean): Verdict {
  const unusedLetters = tables.numbers.unused;
  return unusedLetters.length > 0 ? { proven: false, unusedLetters } : { proven: isFinished };
}

function failure(
  problem: FillProblem,
  reason: Blame["reason"],
  blamed: readonly GridSlot[],
  isFinished = true,
): FillResult {
  const slots = blamed.toSorted((a, b) => a.number - b.number).map(({ name }) => name);
  return { grid: null, entries: [], ...verdict(problem, isFinished), blame: { reason, slots } };
}
