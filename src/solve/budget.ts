import type { Work } from "./work.ts";

/** The clock is passed in, so that the solver runs anywhere and tests can control time. */
export interface Clock {
  /** In milliseconds. */
  now(): number;
  /** Resolves after a delay, in which the event loop handles other work. */
  pause(milliseconds: number): Promise<void>;
}

export interface Limits {
  /** Seconds to search for. Default: 1. */
  readonly time?: number;
  /** Search until the result is proven, or `time` runs out if that is given. */
  readonly prove?: boolean;
  /** Ends the search early. The call then gives the best that it has found. */
  readonly signal?: AbortSignal;
}

export interface Progress {
  /** Whether the search is the exact one, which is the last and by far the longest. */
  readonly proving: boolean;
  /** How much of that search is done, from 0 to 1. It does not fall while one position is searched. */
  readonly done: number;
  /** The best guess so far, and its total if it wins every answer. */
  readonly guess: string | null;
  readonly total: number | null;
  /** In Wordle, the guesses to expect with it, if it wins every answer. With weights, this falls while `total` may rise. */
  readonly expected?: number | null;
}

/** The milliseconds between pauses, in which signals, messages and progress get through. */
const SLICE = 100;

/** Runs work in slices until its time is up. */
export class Budget {
  /** Whether any work was cut short. */
  spent = false;
  /** Called at each pause. */
  onPause: (() => void) | undefined;
  /** While this returns true, the work continues even after the deadline or an abort. */
  overtime: (() => boolean) | undefined;
  readonly #clock: Clock;
  readonly #signal: AbortSignal | undefined;
  readonly #start: number;
  /** When the next pause is due. Shares of a budget have one such time, or many short ones would never pause. */
  #pauseDue: { at: number };

  constructor(
    clock: Clock,
    readonly milliseconds: number,
    signal?: AbortSignal,
  ) {
    this.#clock = clock;
    this.#signal = signal;
    this.#start = clock.now();
    this.#pauseDue = { at: this.#start + SLICE };
  }

  /** The budget that `limits` ask for, multiplied by `times`. It starts now. */
  static from(clock: Clock, { prove, time = prove ? Infinity : 1, signal }: Limits, times = 1): Budget {
    return new Budget(clock, 1000 * time * times, signal);
  }

  get elapsed(): number {
    return this.#clock.now() - this.#start;
  }

  get isOver(): boolean {
    return this.#isOver(this.#clock.now());
  }

  /** A budget for a fraction of the time that is left, and at most `milliseconds`. */
  share(fraction: number, milliseconds = Infinity): Budget {
    const share = new Budget(
      this.#clock,
      Math.min((this.milliseconds - this.elapsed) * fraction, milliseconds),
      this.#signal,
    );
    share.#pauseDue = this.#pauseDue;
    return share;
  }

  /** This budget, or if it is shorter, one of `milliseconds` from now. */
  atLeast(milliseconds: number): Budget {
    return milliseconds > this.milliseconds - this.elapsed ? new Budget(this.#clock, milliseconds, this.#signal) : this;
  }

  /** The result of `work`, or `undefined` if the time ran out first. */
  async run<Result>(work: Work<Result>): Promise<Result | undefined> {
    for (;;) {
      const now = this.#clock.now();
      if (now >= this.#pauseDue.at) await this.#pause(0);
      if (this.#isOver(now)) return undefined;
      const step = work.next();
      if (step.done) return step.value;
    }
  }

  /** Waits for work that runs elsewhere, or until the time runs out. */
  async wait(work: Promise<unknown>): Promise<void> {
    const done = work.then(() => true);
    while (!(await Promise.race([done, this.#pause(SLICE)])) && !this.#isOver(this.#clock.now()));
  }

  async #pause(milliseconds: number): Promise<void> {
    this.onPause?.();
    await this.#clock.pause(milliseconds);
    this.#pauseDue.at = this.#clock.now() + SLICE;
  }

  #isOver(now: number): boolean {
    if (now - this.#start >= this.milliseconds || this.#signal?.aborted) this.spent ||= !this.overtime?.();
    return this.spent;
  }
}
