// Hangman levels. Length is a poor guide (`jazz` is harder than `relationship`), so each word is played by two simple
// guessers, and the levels are the thirds of the list by their misses.
import { countWordsWith, groupBy, maxBy } from "../../base/groups.ts";
import { type OptionSchemas, oneOf } from "../../base/options.ts";
import type { Letters } from "../../words/letters.ts";

export const Level = {
  /** Built-in words and hints for ages 6 to 10. The other levels are thirds of any list. */
  Children: "children",
  Easy: "easy",
  Medium: "medium",
  Hard: "hard",
} as const;
export type Level = (typeof Level)[keyof typeof Level];

export const THIRDS = [Level.Easy, Level.Medium, Level.Hard] as const;
export type Third = (typeof THIRDS)[number];

/** Every built-in language has words on each of these. */
export const THEMES = [
  "animals",
  "body",
  "clothes",
  "colours",
  "countries",
  "food",
  "home",
  "jobs",
  "music",
  "nature",
  "school",
  "sea",
  "space",
  "sports",
  "transport",
  "weather",
] as const;
export type Theme = (typeof THEMES)[number];

/** Which words to deal from. */
export interface SecretOptions {
  readonly level?: Level;
  readonly theme?: Theme;
}

export const SECRET_OPTIONS: OptionSchemas<SecretOptions> = {
  level: oneOf(Object.values(Level)),
  theme: oneOf(THEMES),
};

interface Trial {
  readonly tiles: readonly string[];
  /** The letters that the expert has still to find, with `""` in place of the others. */
  readonly hidden: string[];
  misses: number;
}

/** The novice misses several times as often as the expert, and would otherwise decide alone. */
const NOVICE_WEIGHT = 1 / 3;

/** Long words such as `arbitration` come out with few misses, but only for a player who knows them. */
const SHORT_WORD = 7;
const MISSES_PER_LETTER = 1;

/** How hard each word is, in wrong guesses. */
export function measureDifficulty(words: readonly string[], letters: Letters): number[] {
  const trials = words.map((word) => letters.of(word)).map((tiles) => ({ tiles, hidden: [...tiles], misses: 0 }));
  for (const group of groupBy(trials, ({ tiles }) => tiles.length).values()) playExpert(group);
  playNovice(trials);
  return trials.map(({ misses }) => misses);
}

/** A third of `words`, by measured difficulty. It is empty only if `words` is. */
export function wordsAtLevel(words: readonly string[], level: Third, letters: Letters): string[] {
  const third = THIRDS.indexOf(level);
  const misses = measureDifficulty(words, letters).map(
    (count, at) => count + MISSES_PER_LETTER * Math.max(0, letters.of(words[at]).length - SHORT_WORD),
  );
  const order = [...words.keys()].sort((a, b) => misses[a] - misses[b]);
  const start = Math.floor((words.length * third) / 3);
  const end = Math.max(start + 1, Math.floor((words.length * (third + 1)) / 3));
  return order.slice(start, end).map((index) => words[index]);
}

/**
 * The expert knows the list, and tries the letter that most of the fitting words have. Words that look alike so far get
 * the same guess, so one walk down the tree of games plays them all.
 */
function playExpert(group: readonly Trial[]): void {
  if (group.length < 2) return;
  const counts = countWordsWith(group.map(({ hidden }) => hidden));
  counts.delete("");
  const [letter] = maxBy(counts, ([, count]) => count) ?? [];
  if (!letter) return;
  const outcomes = groupBy(group, (trial) => {
    let places = "";
    for (let at = trial.hidden.indexOf(letter); at >= 0; at = trial.hidden.indexOf(letter, at)) {
      trial.hidden[at] = "";
      places += `${at} `;
    }
    if (!places) trial.misses++;
    return places;
  });
  for (const outcome of outcomes.values()) playExpert(outcome);
}

/** The novice knows no words, and tries the letters from the commonest down. */
function playNovice(trials: readonly Trial[]): void {
  const counts = [...countWordsWith(trials.map(({ tiles }) => tiles))].sort((a, b) => b[1] - a[1]);
  const turnOf = new Map(counts.map(([letter], index) => [letter, index + 1]));
  for (const trial of trials) {
    const turns = trial.tiles.reduce((last, letter) => Math.max(last, turnOf.get(letter) ?? 0), 0);
    trial.misses += NOVICE_WEIGHT * (turns - new Set(trial.tiles).size);
  }
}
