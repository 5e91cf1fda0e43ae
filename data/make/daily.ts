import { createHash } from "node:crypto";

/**
 * The order of the daily words. A published schedule keeps its length and every word that is still an answer, so
 * that no other day changes. A word that is gone gives its place to an answer that has no day, or, when all have
 * one, to the word that is half a cycle away.
 */
export function makeSchedule(answers: readonly string[], published?: readonly string[]): string[] {
  const hashes = new Map(answers.map((word) => [createHash("sha256").update(`daily ${word}`).digest("hex"), word]));
  const shuffled = [...hashes.keys()].sort().map((hash) => hashes.get(hash) as string);
  if (!published) return shuffled;
  const [current, scheduled] = [new Set(answers), new Set(published)];
  const spare = shuffled.filter((word) => !scheduled.has(word));
  const farFrom = (day: number): string => {
    const opposite = (day + (published.length >> 1)) % published.length;
    return [...published.slice(opposite), ...published, ...shuffled].find((word) => current.has(word)) as string;
  };
  return published.map((word, day) => (current.has(word) ? word : (spare.shift() ?? farFrom(day))));
}
