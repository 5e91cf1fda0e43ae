// How tight and how quick the puzzles of `make` are, on lists of everyday words drawn at random.
import { readFileSync } from "node:fs";
import { makeCrossword, makeWordSearch } from "wordwright/puzzles";
import { sample, seededRandom } from "../src/base/random.ts";
import { EVERYDAY_SCORE } from "../src/words/entry.ts";
import { printTable } from "./measure.ts";
import { SEED } from "./random.ts";

const CASES = [
  { count: 20, shortest: 3, longest: 12, lists: 20 },
  { count: 20, shortest: 4, longest: 6, lists: 20 },
  { count: 100, shortest: 3, longest: 12, lists: 5 },
];

const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b) / values.length;

/** The results, and the processor time that one took on average, in milliseconds. */
async function timeEach<List, Puzzle>(
  lists: List[],
  make: (list: List) => Promise<Puzzle>,
): Promise<[Puzzle[], number]> {
  const start = process.cpuUsage();
  const puzzles = await Promise.all(lists.map(make));
  const { user, system } = process.cpuUsage(start);
  return [puzzles, (user + system) / 1000 / lists.length];
}

export async function benchMake(): Promise<void> {
  const everyday = readFileSync("data/english/lexicon.txt", "utf8")
    .split("\n")
    .flatMap((line) => {
      const [, word, score] = /^([a-z]+);(\d+)$/.exec(line) ?? [];
      return Number(score) >= EVERYDAY_SCORE ? word : [];
    });
  const rows = [];
  for (const { count, shortest, longest, lists } of CASES) {
    const random = seededRandom(String(SEED));
    const pool = everyday.filter(({ length }) => length >= shortest && length <= longest);
    const samples = Array.from({ length: lists }, () => sample(pool, count, random));
    const unhinted = samples.map((words) => words.map((word) => ({ word, hint: "" })));
    const [crosswords, crosswordTime] = await timeEach(unhinted, (words) => makeCrossword(words, { random }));
    const [searches, searchTime] = await timeEach(unhinted, (words) => makeWordSearch(words, { random }));
    const crossings = crosswords.map(({ grid, entries }) => {
      const letters = entries.map(({ word }) => word).join("").length;
      return (letters - grid.join("").replaceAll("#", "").length) / count;
    });
    rows.push({
      list: `${count} words of ${shortest} to ${longest} letters`,
      "left out": crosswords.flatMap(({ leftOut }) => leftOut).length,
      "crossings a word": mean(crossings),
      fewest: Math.min(...crossings),
      "longer side": mean(crosswords.map(({ grid }) => Math.max(grid.length, grid[0].length))),
      "crossword, CPU ms": crosswordTime,
      "word search's side": mean(searches.map(({ grid }) => grid.length)),
      "word search, CPU ms": searchTime,
    });
  }
  printTable("Puzzles from a list", rows);
}
