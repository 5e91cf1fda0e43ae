// The sentences of advice and reviews that the terminal and the web app share.
import { counted, formatNumber } from "../../base/phrases.ts";
import { GameStatus } from "../../games/game.ts";
import type { Rating } from "./rating.ts";
import type { TurnFigures } from "./turn-figures.ts";

/** A chance, as in `45%` or `0.3%`. Only a certainty is shown as 0% or 100%. */
export function percent(chance: number): string {
  const share = 100 * chance;
  if (chance <= 0 || chance >= 1 || (share >= 0.95 && share < 99)) return `${Math.round(share)}%`;
  return share < 1 ? `${Number(share.toPrecision(1))}%` : `${Math.floor(10 * share) / 10}%`;
}

export const isMasked = (word: string): boolean => word.includes("*");
export const MASKED_WORD = "That word is offensive, so it is not spelled out.";

/** What is known of a guess that has no strategy to win every candidate. */
export function describeRisk({ wins, proven }: Rating): string {
  if (wins === null) return "no strategy was found in the time";
  if (wins === 0) return "it cannot win";
  return `${proven ? "no sure win" : "no sure win found in the time"}; the best play found wins ${counted(wins, "word")}`;
}

/** What a proven rating shows. `fixed` says that the player chose the guess. */
export function describeProof({ total }: Rating, fixed: boolean): string {
  const subject = fixed ? "no play after it" : "no strategy";
  return `Proven: ${subject} ${total === null ? "wins every word in time" : "does better"}.`;
}

export function describeRareWords(count: number): string {
  return `${counted(count, "rarer word fits", "rarer words fit")} too, with under a 2% chance${count > 1 ? " each" : ""}.`;
}

/** The likeliest of `count` words, with their chances unless those are all the same. */
export function listWords(chances: Readonly<Record<string, number>>, count: number, most: number): string {
  const all = Object.entries(chances);
  const even = all.every(([, chance]) => chance === all[0][1]);
  const shown = (even ? all.sort() : all)
    .slice(0, most)
    .map(([word, chance]) => (even ? word : `${word} ${percent(chance)}`));
  return [...shown, ...(count > most ? ["…"] : [])].join(even ? " " : ", ");
}

/** The words that a turn left. A list that is cut short already shows that there are more. */
export function describeLeft({ left, after, rare }: TurnFigures, most: number): string {
  return `Left: ${listWords(left, after, most)}${after <= most && rare > 0 ? ` (and ${formatNumber(rare)} rarer)` : ""}`;
}

interface ReviewedGame {
  readonly status: GameStatus;
  readonly turns: readonly unknown[];
  readonly coach: readonly string[];
  readonly answer: string;
  readonly adversary: boolean;
  readonly unlisted: boolean;
}

export const ADVERSARY_LUCK =
  "The adversary chose the word as you played, so the luck here was its doing and not chance.";

export function describeResult({ status, turns }: ReviewedGame): string {
  if (status === GameStatus.Won) return `You won in ${turns.length}.`;
  if (status === GameStatus.Lost) return `The game was lost, which counts as ${turns.length + 1} guesses.`;
  return `The game was unfinished after ${counted(turns.length, "guess", "guesses")}.`;
}

export function describeCoachGame({ coach, answer, adversary, unlisted }: ReviewedGame): string {
  const result = coach.at(-1) === answer ? `won in ${coach.length}` : "lost";
  if (unlisted) return `With the answer added to its word list, the coach would have ${result}`;
  return `${adversary ? "With that word fixed from the start, the" : "The"} coach would have ${result}`;
}
