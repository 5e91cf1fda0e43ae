// Filling and solving crosswords, as whole processes. Times are CPU seconds, which a busy machine changes least.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { sample, seededRandom } from "../src/base/random.ts";
import { BLOCK, type Grid, OPEN, slotName, slotsOf } from "../src/make/grid/grid.ts";
import { parseRows } from "../src/make/grid/text.ts";
import { writeIpuz } from "../src/make/grid/write-ipuz.ts";
import type { CrosswordHints } from "../src/solve/crossword/hints/report.ts";
import { Letters } from "../src/words/letters.ts";
import { median, type Process, printTable, runProcess, scratch, scratchFile, wordwright } from "./measure.ts";
import { PUZZLES_VARIABLE, type PublishedPuzzle, plainClue, readPuzzles, YEARS } from "./puzzles.ts";
import { SEED } from "./random.ts";

const LIMIT_SECONDS = 30;
const PUZZLES = 20;
const letters = new Letters();
/** The full paths of the peers' programs. A peer whose variable is not set is left out. */
const { QXW, INGRID, ORCA, WORDWRIGHT_REFERENCE_DATA: REFERENCE } = process.env;

interface Measurement {
  readonly seconds: number;
  readonly megabytes: number;
  readonly stdout: string;
  /** Whether it ended by itself, with exit code 0. */
  readonly succeeded: boolean;
}

/** A process that is stopped at the limit counts as having taken that long. */
function measure({ command }: Process): Measurement {
  const report = join(scratch, "time.txt");
  // Orca writes a file into the current folder. Bash's own `time` gives milliseconds, and GNU's the memory.
  const script = `cd "${scratch}"; ulimit -t ${LIMIT_SECONDS}; TIMEFORMAT='%3U %3S'
    time command time --format=%M --output="${report}" "$@" 2>/dev/null; true`;
  const { stdout, stderr } = runProcess({ command: ["bash", "-c", script, "-", ...command] });
  const [user, system] = stderr.split(" ").map(Number);
  const lines = readFileSync(report, "utf8").trim().split("\n");
  const seconds = lines[0].includes("terminated by signal") ? LIMIT_SECONDS : user + system;
  return { seconds, megabytes: Number(lines.at(-1)) / 1024, stdout, succeeded: lines.length === 1 };
}

const geometricMean = (values: readonly number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** Qxw takes a list of slots, each as the names of its squares. */
function qxwDeck(path: string): string {
  const slots = slotsOf(parseRows(readFileSync(path, "utf8").split("\n"), letters));
  return scratchFile("deck.qxd", slots.map(({ squares }) => `${squares.map((at) => `s${at}`).join(" ")}\n`).join(""));
}

export async function benchFill(): Promise<void> {
  if (!REFERENCE) return console.log("\nSkipped filling: WORDWRIGHT_REFERENCE_DATA is not set.");
  const folder = resolve(REFERENCE, "grids");
  const dict = join(folder, "fill.dict");
  const entries = readFileSync(dict, "utf8");
  const words = scratchFile("words.txt", entries.replace(/;.*/g, ""));
  const shapes = readdirSync(folder).filter((name) => name.startsWith("shape-"));
  const programs: Record<string, (shape: string) => Measurement> = {
    Wordwright(shape) {
      const runs = [1, 2, 3, 4, 5].map((run) =>
        measure(wordwright("fill", shape, "--dict", dict, "--seed", `${SEED} ${run}`)),
      );
      const megabytes = Math.max(...runs.map((run) => run.megabytes));
      return { ...runs[0], seconds: median(runs.map(({ seconds }) => seconds)), megabytes };
    },
    ...(QXW && { Qxw: (shape) => measure({ command: [QXW, "-b", "-d", words, qxwDeck(shape)] }) }),
    ...(INGRID && {
      Ingrid: (shape) => measure({ command: [INGRID, "--wordlist", dict, "--min-score", "0", shape] }),
    }),
  };
  const names = Object.keys(programs);
  // The programs take turns at each shape, so that a change in the machine's load falls on all alike.
  const results = shapes.map((shape) => names.map((name) => programs[name](join(folder, shape))));
  printTable(
    "The first fill, in seconds",
    results.map((row, at) => ({
      Shape: shapes[at],
      ...Object.fromEntries(row.map(({ seconds }, column) => [names[column], seconds])),
    })),
  );
  const columns = names.map((_, column) => results.map((row) => row[column]));
  const means = columns.map((runs) => geometricMean(runs.map(({ seconds }) => seconds)));
  printTable(
    "The first fill, over all shapes",
    columns.map((runs, at) => ({
      Program: names[at],
      "Geometric mean (s)": means[at],
      "Times Wordwright's": means[at] / means[0],
      Filled: runs.filter(({ succeeded }) => succeeded).length,
      "Most memory (MB)": Math.max(...runs.map(({ megabytes }) => megabytes)),
    })),
  );

  const first = scratchFile("first.dict", `${entries.split("\n", 45_000).join("\n")}\n`);
  const open = ".....\n".repeat(5);
  const { seconds, stdout } = measure(wordwright("fill", scratchFile("open.txt", open), "--dict", first, "--count"));
  const orca = ["fill", scratchFile("open.grid", `5 5\n${open}`), first, "--disallow-shared-substring", "0"];
  printTable("Counting the fills of an open 5 by 5", [
    {
      Fills: stdout.trim(),
      "Wordwright (s)": seconds,
      ...(ORCA && { "Orca (s)": measure({ command: [ORCA, ...orca] }).seconds }),
    },
  ]);
}

export async function benchCrosswords(): Promise<void> {
  const all = readPuzzles(YEARS.measuring);
  if (!all) return console.log(`\nSkipped crosswords: set ${PUZZLES_VARIABLE} to a copy of doshea/nyt_crosswords.`);
  const random = seededRandom(String(SEED));
  const isPlain = ({ dow, grid }: PublishedPuzzle): boolean =>
    /^(Mon|Tue|Wed)/.test(dow) && grid.every((square) => /^[A-Z.]$/.test(square));
  const puzzles = sample(all.filter(isPlain), PUZZLES, random);
  const mistake = (): string => "etaoinsr"[Math.floor(8 * random())];
  const starts: Record<string, (right: string) => string> = {
    "Half the squares": (right) => (random() < 0.5 ? right : OPEN),
    "Half, one in 20 of them replaced": (right) => (random() >= 0.5 ? OPEN : random() < 0.05 ? mistake() : right),
    None: () => OPEN,
    All: (right) => right,
    "All, one in 80 of them replaced": (right) => (random() < 1 / 80 ? mistake() : right),
  };
  const rows = Object.entries(starts).map(([name, enter]) => {
    const results = puzzles.map((puzzle) => solve(puzzle, enter));
    const sum = (field: keyof Outcome): number => results.reduce((total, result) => total + result[field], 0);
    return {
      Entered: name,
      "Open squares right (%)": sum("open") > 0 ? (100 * sum("right")) / sum("open") : "",
      "Wrong letters": sum("wrong"),
      "Pointed out": sum("caught"),
      "False alarms": sum("doubts") - sum("caught"),
      "Median (s)": median(results.map(({ seconds }) => seconds)),
      "Slowest (s)": Math.max(...results.map(({ seconds }) => seconds)),
      "Most memory (MB)": Math.max(...results.map(({ megabytes }) => megabytes)),
    };
  });
  printTable(`${puzzles.length} Monday to Wednesday puzzles`, rows);
}

type Outcome = Record<"open" | "right" | "wrong" | "doubts" | "caught" | "seconds" | "megabytes", number>;

function solve(puzzle: PublishedPuzzle, enter: (right: string) => string): Outcome {
  const solution = puzzle.grid.map((square) => (square === "." ? BLOCK : square.toLowerCase()));
  const squares = solution.map((square) => (square === BLOCK ? BLOCK : enter(square)));
  const grid: Grid = { width: puzzle.size.cols, height: puzzle.size.rows, squares };
  const clues = (["across", "down"] as const).flatMap((direction) =>
    puzzle.clues[direction].map((clue) => [slotName(Number.parseInt(clue, 10), direction), plainClue(clue)]),
  );
  const file = scratchFile("puzzle.ipuz", writeIpuz({ grid, clues: Object.fromEntries(clues) }, letters));
  const { seconds, megabytes, stdout } = measure(wordwright("solve", "crossword", file, "--json"));
  const hints: CrosswordHints = JSON.parse(stdout);
  const guessed = hints.grid.join("").toLowerCase();
  const open = [...squares.keys()].filter((at) => squares[at] === OPEN);
  const isWrong = (at: number): boolean => squares[at] !== OPEN && squares[at] !== solution[at];
  return {
    open: open.length,
    right: open.filter((at) => guessed[at] === solution[at]).length,
    wrong: [...squares.keys()].filter(isWrong).length,
    doubts: hints.doubts.length,
    caught: hints.doubts.filter(({ row, column }) => isWrong(row * grid.width + column)).length,
    seconds,
    megabytes,
  };
}
