/** How well the best strategy found does after one guess. Its figures count the guesses still to come. */
export interface Rating {
  readonly guess: string;
  /** Whether the guess is one of the candidates. If not, it is a probe. */
  readonly possible: boolean;
  /** Whether it could be the answer at all. A probe can, if it is a word too rare to be a candidate. */
  readonly fits: boolean;
  /** The guesses to expect, by the candidates' chances. A lost game counts as one guess more than the limit. */
  readonly expected: number | null;
  readonly winChance: number | null;
  /** The guesses summed over the candidates, or `null` unless every one of them is won in time. */
  readonly total: number | null;
  readonly average: number | null;
  /** The most guesses that any candidate takes. */
  readonly worst: number | null;
  /** How many of the candidates are won in time, or `null` if the time ran out before any strategy was found. */
  readonly wins: number | null;
  /** Whether no play after the guess does better or, where `total` is `null`, none wins every candidate. */
  readonly proven: boolean;
}

export interface Ranking {
  /** Best first. */
  readonly openers: readonly Rating[];
  /** Whether every rating is proven, and no other opener belongs among these. */
  readonly proven: boolean;
  /** Whether likelier answers count for more. */
  readonly weighted: boolean;
}

/** Smaller differences between two figures come from rounding. */
export const EPSILON = 1e-7;

/** Negative if `a` is the better: it wins every candidate, or else more often, and then takes fewer guesses. */
export function compareRatings(a: Rating, b: Rating): number {
  const differences = [
    Number(a.total === null) - Number(b.total === null),
    (b.winChance ?? -1) - (a.winChance ?? -1),
    (a.expected ?? 0) - (b.expected ?? 0),
  ];
  return differences.find((difference) => Math.abs(difference) > EPSILON) ?? 0;
}

/** The best rating of each guess, best first. */
export function bestOfEach(ratings: readonly Rating[]): Rating[] {
  const sorted = ratings.toSorted((a, b) => compareRatings(a, b) || Number(b.proven) - Number(a.proven));
  return sorted.filter(({ guess }, at) => sorted.findIndex((other) => other.guess === guess) === at);
}
