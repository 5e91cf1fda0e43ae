/** A computation that yields now and then, so that its caller can look at a clock, or stop. */
export type Work<Result> = Generator<void, Result, void>;

/** Does all the work at once. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
