// The Wordle solver's results as text.
import { counted } from "../../base/phrases.ts";
import { printable } from "../../base/printable.ts";
import type { Advice } from "../../solve/wordle/advice.ts";
import type { Review } from "../../solve/wordle/review.ts";
import type { Rating } from "../../solve/wordle/solver.ts";
import { paint, print, printSentence, tell } from "../output.ts";

/** The words left that a terminal shows. */
const SAMPLE = 30;

/** A rating's figures, as in `total 827, average 2.912, worst 4`. */
export function describeRating({ total, average, worst, wins }: Rating): string {
  if (average !== null) return `total ${total}, average ${average.toFixed(3)}, worst ${worst}`;
  if (wins === null) return "no strategy found in the time";
  return wins === 0 ? "none is left" : `the best strategy found wins only ${wins}`;
}

export function printAdvice(advice: Advice, fixed = false): void {
  const { remaining, candidates, guess, total, proven } = advice;
  if (advice.widened) tell("No usual answer fits, so every accepted word is considered.");
  if (total === 0) {
    printSentence(`Solved: ${guess}`);
    return;
  }
  const shown = process.stdout.isTTY ? candidates.slice(0, SAMPLE) : candidates;
  const rest = shown.length < remaining ? " … (pipe the output to see them all)" : "";
  const probe = ({ possible }: Rating): string => (possible ? "" : " (not a possible answer)");
  const title = fixed ? "Next guess" : total === null ? "Best try" : "Best guess";
  print(`${title}: ${paint(["bold", "cyan"], printable(guess))}${probe(advice)}`);
  printSentence(`Guesses to come: ${describeRating(advice)}`);
  if (total === null)
    printSentence(
      proven ? "Proven: no strategy wins every word in time." : "Not proven: a longer search may win them all.",
    );
  else printSentence(proven ? "Proven: no strategy does better." : "Not proven: a longer search may do better.");
  for (const other of advice.alternatives) printSentence(`Or: ${other.guess}${probe(other)}, ${describeRating(other)}`);
  printSentence(`${counted(remaining, "word")} left: ${shown.join(" ")}${rest}`);
}

export function printReview({ answer, expected, turns }: Review): void {
  const fixed = (value: number): string => (Math.abs(value) < 0.005 ? 0 : value).toFixed(2);
  const signed = (value: number): string => fixed(value).replace(/^(?!-)/, "+");
  turns.forEach(({ guess, marks, before, after, best, cost, luck, sentence }, index) => {
    const figures = `${before} → ${after}, cost ${fixed(cost)}, luck ${signed(luck)}, best ${best}`;
    print(`${index + 1}. ${paint("bold", printable(guess))} ${marks.join("")}  ${paint("dim", printable(figures))}`);
    printSentence(sentence, "   ");
  });
  const sum = (key: "cost" | "luck"): number => turns.reduce((total, turn) => total + turn[key], 0);
  printSentence(`The answer was ${answer}. Best play takes ${fixed(expected)} guesses on average.`);
  print(
    `Your choices cost ${fixed(sum("cost"))}, and luck ${sum("luck") < 0 ? "cost" : "saved"} ${fixed(Math.abs(sum("luck")))}.`,
  );
}
