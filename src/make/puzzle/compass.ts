// The directions of a word search, and the levels that choose among them.

/** The step down and the step right of each direction. */
export const STEPS = {
  e: [0, 1],
  s: [1, 0],
  se: [1, 1],
  ne: [-1, 1],
  w: [0, -1],
  n: [-1, 0],
  nw: [-1, -1],
  sw: [1, -1],
} as const;

export type CompassPoint = keyof typeof STEPS;
export const COMPASS_POINTS = Object.keys(STEPS) as CompassPoint[];

export const SEARCH_LEVELS = ["easy", "medium", "hard"] as const;
export type SearchLevel = (typeof SEARCH_LEVELS)[number];
export const DEFAULT_SEARCH_LEVEL: SearchLevel = "medium";

export interface LevelRules {
  readonly directions: readonly CompassPoint[];
  /** Whether two words may share a square, or are made to wherever they can. */
  readonly overlap: "never" | "allowed" | "sought";
}

export const LEVEL_RULES: Readonly<Record<SearchLevel, LevelRules>> = {
  easy: { directions: ["e", "s"], overlap: "never" },
  medium: { directions: ["e", "s", "se", "ne"], overlap: "allowed" },
  hard: { directions: COMPASS_POINTS, overlap: "sought" },
};

/** Where a word starts, counted from 0, and the way that it runs. */
export interface Line {
  readonly row: number;
  readonly column: number;
  readonly direction: CompassPoint;
}

/** The line that starts `count` squares further along. */
export function advanced({ row, column, direction }: Line, count: number): Line {
  const [down, right] = STEPS[direction];
  return { row: row + count * down, column: column + count * right, direction };
}

/** The squares of a word of `length` letters, as indexes into a grid of `size` squares a side. */
export function squaresAlong(line: Line, length: number, size: number): number[] {
  return Array.from({ length }, (_, at) => advanced(line, at)).map(({ row, column }) => row * size + column);
}

export function reversed(line: Line): Line {
  return { ...line, direction: COMPASS_POINTS[(COMPASS_POINTS.indexOf(line.direction) + 4) % 8] };
}
