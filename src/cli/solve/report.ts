// The Wordle solver's results as text.
import { counted } from "../../base/phrases.ts";
import { printable } from "../../base/printable.ts";
import { GameStatus } from "../../games/game.ts";
import type { Advice } from "../../solve/wordle/advice.ts";
import type { Rating } from "../../solve/wordle/rating.ts";
import type { Review } from "../../solve/wordle/review.ts";
import {
  ADVERSARY_LUCK,
  describeCoachGame,
  describeLeft,
  describeProof,
  describeRareWords,
  describeResult,
  describeRisk,
  isMasked,
  listWords,
  MASKED_WORD,
  percent,
} from "../../solve/wordle/sentences.ts";
import { sumOver } from "../../solve/wordle/turn-figures.ts";
import { paint, print, printSentence, tell } from "../output.ts";

/** How many of the words left are shown after advice, and after a turn of a review. */
const SAMPLE = { advice: 20, review: 6 };

/** A rating's figures, as in `total 827, average 2.912, worst 4`. Where answers are weighted, `expected` leads. */
export function describeRating(rating: Rating, weighted: boolean): string {
  const { expected, total, average, worst, wins, winChance } = rating;
  if (!wins) return describeRisk(rating);
  if (average === null) return `${percent(winChance ?? 0)} chance of winning, ${describeRisk(rating)}`;
  const figures = `total ${total}, average ${average.toFixed(3)}, worst ${worst}`;
  return weighted ? `expected ${expected?.toFixed(3)} (${figures})` : figures;
}

export function printAdvice(advice: Advice, { fixed = false, all = false } = {}): void {
  const { remaining, guess, total, proven, weighted, rare } = advice;
  if (total === 0) {
    printSentence(`Solved: ${guess}`);
    return;
  }
  if (advice.warning) tell(advice.warning);
  if (advice.widened) tell(`No usual answer fits, so these are rarer words. ${advice.slip?.message ?? ""}`.trim());
  if (advice.guessesLeft === 0)
    printSentence("No guess is left, so the game is lost. If yours allows more, add --max-guesses.");
  else {
    const role = ({ possible, fits }: Rating): string =>
      possible ? "" : fits ? " (an unlikely answer)" : " (not a possible answer)";
    const title = fixed ? "Next guess" : total === null ? "Best try" : "Best guess";
    print(`${title}: ${paint(["bold", "cyan"], printable(guess))}${role(advice)}`);
    printSentence(`${total === null ? "Outlook" : "Guesses to come"}: ${describeRating(advice, weighted)}`);
    const hope = total === null ? "win every word" : "do better";
    printSentence(proven ? describeProof(advice, fixed) : `Not proven: a longer search may ${hope}.`);
    for (const other of advice.alternatives)
      printSentence(`Or: ${other.guess}${role(other)}, ${describeRating(other, weighted)}`);
  }
  const most = all ? Infinity : SAMPLE.advice;
  const rest = remaining > most ? " (--all lists them all)" : "";
  printSentence(`${counted(remaining, "word")} left: ${listWords(advice.chances, remaining, most)}${rest}`);
  if (rare > 0 && remaining <= SAMPLE.advice) printSentence(describeRareWords(rare));
  if (isMasked(guess)) printSentence(MASKED_WORD);
}

export function printReview(review: Review): void {
  const { expected, turns, scores, status } = review;
  const fixed = (value: number): string => (Math.abs(value) < 0.005 ? 0 : value).toFixed(2);
  const signed = (value: number): string => fixed(value).replace(/^(?!-)/, "+");
  turns.forEach((turn, index) => {
    const { guess, marks, before, after, best, cost, luck, scores, sentence } = turn;
    const figures = `${before} → ${after}, cost ${fixed(cost)}, luck ${signed(luck)}, best ${best}`;
    print(`${index + 1}. ${paint("bold", printable(guess))} ${marks.join("")}  ${paint("dim", printable(figures))}`);
    printSentence(`Skill ${scores.skill}, luck ${scores.luck}. ${sentence}`, "   ");
    if (status !== GameStatus.Won || index < turns.length - 1) printSentence(describeLeft(turn, SAMPLE.review), "   ");
  });
  printSentence(`The answer was ${review.answer}. ${describeResult(review)}`);
  printSentence(
    `Skill ${scores.skill} and luck ${scores.luck}, out of 99. Best play takes ${fixed(expected)} guesses on average.`,
  );
  const [cost, luck] = [sumOver(turns, "cost"), sumOver(turns, "luck")];
  printSentence(`Your choices cost ${fixed(cost)}, and luck ${luck < 0 ? "cost" : "saved"} ${fixed(Math.abs(luck))}.`);
  if (review.adversary) printSentence(ADVERSARY_LUCK);
  printSentence(`${describeCoachGame(review)}: ${review.coach.join(" ")}`);
  const estimates = turns.flatMap(({ proven }, index) => (proven ? [] : index + 1));
  if (estimates.length > 0) {
    tell(`Not proven: the figures for ${estimates.length > 1 ? "guesses" : "guess"} ${estimates.join(", ")}.`);
  }
}
