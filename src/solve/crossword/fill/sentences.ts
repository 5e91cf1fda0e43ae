import { counted, listed } from "../../../base/phrases.ts";
import type { Blame } from "./blame.ts";
import type { FilledEntry, FillResult } from "./fill.ts";

const MAX_NAMED = 20;
const WEAKEST_NAMED = 5;

/** How good a fill is, or why there is none. */
export function describeFill({ entries, blame, proven, minScore = 0, foreignLetters }: FillResult): string {
  if (!blame) return describeEntries(entries);
  if (foreignLetters)
    return `${describeBlame(blame, proven)} No entry has ${some(foreignLetters, "or")}: check the language.`;
  const limit = minScore > 0 && blame.reason !== "repeat" ? ` The minimum score was ${minScore}.` : "";
  return describeBlame(blame, proven) + limit;
}

export function describeUnused(letters: readonly string[]): string {
  return `The filler takes only a list's 32 commonest letters, so entries with ${some(letters, "or")} were not used.`;
}

function describeBlame({ reason, slots }: Blame, proven: boolean): string {
  if (reason === "no-entry") return `There is no fill: nothing left in the word list fits ${some(slots, "or")}.`;
  if (reason === "repeat") return `There is no fill without a repeat: ${some(slots)} have the same entry.`;
  if (reason === "conflict") return `There is no fill: ${some(slots)} cannot all be filled together.`;
  const verdict = proven ? "There is no fill." : "No fill was found, but there may be one.";
  return `${verdict} The search failed most often at ${some(slots)}.`;
}

function describeEntries(entries: readonly FilledEntry[]): string {
  const all = counted(entries.length, "entry", "entries");
  const scored = entries.flatMap(({ score, ...entry }) => (score === null ? [] : { ...entry, score }));
  if (new Set(scored.map(({ score }) => score)).size < 2) return `${all}.`;
  const mean = scored.reduce((sum, { score }) => sum + score, 0) / scored.length;
  const weakest = scored.sort((a, b) => a.score - b.score).slice(0, WEAKEST_NAMED);
  const named = weakest.map(({ slot, word, score }) => `${slot} ${word} (${score})`);
  return `${all}, scoring ${mean.toFixed(1)} on average. The lowest: ${listed(named)}.`;
}

function some(items: readonly string[], conjunction = "and"): string {
  const more = items.length - MAX_NAMED;
  return listed(more > 1 ? [...items.slice(0, MAX_NAMED), `${more} others`] : items, conjunction);
}
