// What the user is told of a reading: the doubts of each stage, an entry that looks misread, and what was left out.
import { counted } from "../../base/phrases.ts";
import type { Applied, LostHint } from "./apply.ts";
import type { Guess } from "./guess/guess.ts";
import { describeOddities } from "./oddities.ts";
import type { Note, Parsed, ReadingChoice, Skipped, SkipReason } from "./reading.ts";
import { shortened } from "./tidy.ts";

export function gatherNotes(parsed: Parsed, guess: Guess, applied: Applied, choice: ReadingChoice): Note[] {
  const { asIs, columns, keepLines = [] } = choice;
  const { isTyped = false, isData, lineDoubt, notes: layoutDoubts = [] } = parsed;
  const notes = [...(columns ? [] : layoutDoubts), ...(lineDoubt ? [lineDoubt] : []), ...guess.notes];
  // Entries with scores come from a program, and a doubt about the layout already covers any odd entries.
  const isTrusted = asIs || columns || isData || guess.reading.columns.includes("score") || layoutDoubts.length > 0;
  const oddity = isTrusted ? undefined : describeOddities(applied, guess.reading, isTyped);
  const [oddLine] = oddity?.otherwise?.skipLines ?? [];
  const isKnown = keepLines.includes(oddLine) || notes.some(({ otherwise }) => otherwise?.skipLines?.includes(oddLine));
  if (oddity && !isKnown) notes.push(oddity);
  const isPlain = isTyped && applied.format === "plain";
  return [...notes, ...describeLostHints(applied.lostHints), ...describeSkipped(applied.skipped, isPlain)];
}

function describeLostHints(lost: readonly LostHint[]): Note[] {
  if (lost.length === 0) return [];
  const [{ word, line, keptLine }] = lost;
  const more = lost.length > 1 ? `, like ${counted(lost.length - 1, "other")}` : "";
  const message = `"${shortened(word)}" on line ${line} repeats line ${keptLine} with another hint, which was left out${more}.`;
  const otherwise = { when: `For the hint on line ${line}`, skipLines: [keptLine] };
  return [{ message, isPartial: more !== "", ...(line !== keptLine && { otherwise }) }];
}

/** Nobody meant these as words, so they are listed but get no message. */
const EXPECTED: readonly SkipReason[] = ["comment", "header", "duplicate", "grammar note", "unticked"];

/** `isPlain` says that lines hold nothing but their entry. Only then would it help to take each as it is. */
function describeSkipped(skipped: readonly Skipped[], isPlain: boolean): Note[] {
  const doubtful = skipped.filter(({ reason }) => !EXPECTED.includes(reason)).sort((a, b) => a.line - b.line);
  if (doubtful.length === 0) return [];
  const [{ text, line, reason }] = doubtful;
  const more = doubtful.length > 1 ? `, and ${counted(doubtful.length - 1, "other piece")}` : "";
  const note = { message: `Left out "${shortened(text)}" on line ${line} (${reason})${more}.`, isPartial: more !== "" };
  const guessed = doubtful.filter((each) => each.reason === "title" || each.reason === "outside the list");
  if (guessed.length === 0) return [note];
  if (isPlain) return [{ ...note, otherwise: { when: "If every line is an entry", asIs: true } }];
  const [{ line: first }] = guessed;
  return [{ ...note, otherwise: { when: `If line ${first} holds entries`, keepLines: [first] } }];
}
