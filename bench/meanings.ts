// How well and how fast the finder answers real clues.
import { sample, seededRandom } from "../src/base/random.ts";
import type { Match } from "../src/find/matches.ts";
import { keyOf } from "../src/find/meaning/key.ts";
import { keysOf } from "../src/find/meaning/words.ts";
import { loadDictionary, loadEnglish } from "../src/library/find.ts";
import { median, peakMemory, printTable, timeProcesses, wordwright } from "./measure.ts";
import { PUZZLES_VARIABLE, readClues, YEARS } from "./puzzles.ts";
import { SEED } from "./random.ts";

const CLUES = 2000;
const PATTERNS: Record<string, (answer: string) => string> = {
  "The 1st, 3rd, 5th… letters": (answer) => answer.replace(/(.)./g, "$1?"),
  "The 2nd, 4th, 6th… letters": (answer) => answer.replace(/.(.?)/g, "?$1"),
  "The length only": (answer) => "?".repeat(answer.length),
};

/** Every clue counts, and an answer that the lexicon lacks is a failure. */
export async function benchClues(): Promise<void> {
  const all = readClues(YEARS.measuring);
  if (!all) return console.log(`\nSkipped real clues: set ${PUZZLES_VARIABLE} to a copy of doshea/nyt_crosswords.`);
  const [lexicon, dictionary] = await Promise.all([loadEnglish(), loadDictionary()]);
  const percent = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
    (100 * items.filter(test).length) / items.length;
  printTable(`The answers of ${YEARS.measuring.join(" and ")}`, [
    {
      Entries: String(lexicon.size),
      Answers: String(all.length),
      "In the lexicon (%)": percent(all, ({ answer }) => lexicon.has(answer)),
    },
  ]);

  const clues = sample(all, CLUES, seededRandom(String(SEED)));
  const rows = Object.entries(PATTERNS).map(([Known, patternOf]) => {
    const runs = clues.map(({ clue, answer }) => {
      const start = performance.now();
      const means = keysOf(clue).length > 0 ? dictionary.meaning(clue) : undefined;
      const matches = lexicon.find(patternOf(answer), { means, limit: 10 });
      const ms = performance.now() - start;
      const placeIn = (found: readonly Match[]): number => found.findIndex(({ word }) => keyOf(word) === answer);
      return { ms, place: placeIn(matches), unaided: placeIn(lexicon.find(patternOf(answer), { limit: 10 })) };
    });
    const times = runs.map(({ ms }) => ms).sort((a, b) => a - b);
    return {
      Known,
      "First (%)": percent(runs, ({ place }) => place === 0),
      "In the first ten (%)": percent(runs, ({ place }) => place >= 0),
      "Without the clue (%)": percent(runs, ({ unaided }) => unaided >= 0),
      "Median (ms)": median(times),
      "99th percentile (ms)": times[Math.floor(0.99 * times.length)],
    };
  });
  printTable(`${CLUES} real clues`, rows);
}

export function benchMeanings(): void {
  const commands = [
    ["define", "tiger"],
    ["find", "?e??n", "--means", "fruit"],
    ["find", "h?m?e?", "--means", "tool for driving nails", "--define"],
    ["find", "??????", "--means", "tool for driving nails", "--limit", "20"],
    ["find", "--means", "person", "--limit", "20"],
  ];
  const processes = commands.map((args) => wordwright(...args));
  const [node, ...times] = timeProcesses([{ command: [process.execPath, "-e", "0"] }, ...processes]);
  printTable(
    "Meanings, whole process",
    commands.map((args, at) => ({
      Command: args.join(" "),
      ms: times[at],
      "Times node -e 0": times[at] / node,
      MB: peakMemory(processes[at]),
    })),
  );
}
