// The Wordle solver beside Alex Selby's, and the quality of its advice.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { seededRandom } from "../src/base/random.ts";
import { Mark } from "../src/games/marks.ts";
import { Difficulty } from "../src/games/wordle/difficulty.ts";
import { scoreGuess } from "../src/library/marks.ts";
import { solveWordle } from "../src/library/solve.ts";
import { loadWordleWords } from "../src/library/words.ts";
import { median, peakMemory, printTable, runProcess, timeProcesses, wordwright } from "./measure.ts";
import { pick } from "./random.ts";

interface Case {
  readonly clue?: string;
  readonly next?: string;
  readonly difficulty?: "hard" | "strict";
  readonly maxGuesses?: number;
}

type Row = Record<string, string | number>;

const { Hard, Strict } = Difficulty;
const STANDARD_CASES: readonly Case[] = [
  { next: "salet" },
  { next: "crane" },
  { next: "adieu" },
  { clue: "adieu=ybbbb" },
  { clue: "audio=ybbbb" },
  { difficulty: Hard, next: "salet" },
  { difficulty: Hard, clue: "adieu=ybbbb" },
  { difficulty: Hard, maxGuesses: 5, next: "palet" },
  { difficulty: Strict, next: "salet" },
  { difficulty: Hard, next: "raise" },
];
const USUAL_OPENERS = ["adieu", "arise", "audio", "crane", "house", "raise", "slate", "stare", "train", "trace"];

/** The milliseconds after which the peer is stopped. It takes minutes on the largest positions. */
const PEER_LIMIT = 45_000;

const peer = process.env.PEER_WORDLE;
const folder = process.env.WORDWRIGHT_REFERENCE_DATA;
const ANSWERS = join(folder ?? "", "wordle/answers-2315.txt");
const ALLOWED = join(folder ?? "", "wordle/allowed-12972.txt");

const readAnswers = (): string[] => readFileSync(ANSWERS, "utf8").trimEnd().split("\n");
const COLOURS = { [Mark.Exact]: "g", [Mark.Misplaced]: "y", [Mark.Absent]: "b" };
const clueFor = (guess: string, answer: string): string =>
  `${guess}=${scoreGuess(guess, answer)
    .map((mark) => COLOURS[mark])
    .join("")}`;

/** First clues of ten random games that leave 200 answers or more, and at most `most`. */
function randomCases(most: number): Case[] {
  const answers = readAnswers();
  const random = seededRandom("solver");
  const clues = new Set<string>();
  while (clues.size < 10) {
    const guess = pick(answers, random);
    const clue = clueFor(guess, pick(answers, random));
    const left = answers.filter((answer) => clueFor(guess, answer) === clue).length;
    if (left >= 200 && left <= most) clues.add(clue);
  }
  return Array.from(clues, (clue) => ({ clue }));
}

function ownArguments({ clue, next, difficulty, maxGuesses }: Case): string[] {
  const options = [
    difficulty && `--${difficulty}`,
    maxGuesses && `--max-guesses=${maxGuesses}`,
    next && `--next=${next}`,
  ];
  return [...options, clue].filter((word) => typeof word === "string");
}

const nameOf = (each: Case): string => ownArguments(each).join(" ");

function peerArguments({ clue, next, difficulty, maxGuesses = 6 }: Case): string[] {
  const start = next ?? `${clue}`.replace(/=(.*)/, (_, marks) => `.${marks.toUpperCase()}`);
  const mode = difficulty ? [{ [Hard]: "-H", [Strict]: "-U" }[difficulty]] : [];
  return ["-h", ANSWERS, "-a", ALLOWED, `-g${maxGuesses}`, "-w", start, ...mode];
}

export async function benchSolver(): Promise<void> {
  if (!folder) return console.log("\nSkipped the solver: WORDWRIGHT_REFERENCE_DATA is not set.");
  if (!peer) console.log("\nSkipped the peer solver: PEER_WORDLE is not set.");
  // Small positions are the worst case for the ratio, since starting up is then much of the time.
  const samples = { "200 or more answers": randomCases(Infinity), "200 to 400 answers": randomCases(400) };
  const rows = new Map<string, Row>();
  for (const each of [STANDARD_CASES, ...Object.values(samples)].flat()) {
    if (!rows.has(nameOf(each))) rows.set(nameOf(each), measureCase(each));
  }
  printTable("Proving a Wordle strategy: whole process, one thread", [...rows.values()]);
  if (!peer) return;
  const summary = Object.entries(samples).map(([sample, cases]) => {
    const ratios = [...STANDARD_CASES, ...cases].map((each) => Number(rows.get(nameOf(each))?.ratio));
    const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
    return { "ten standard positions, and ten random of": sample, "geometric mean": mean, least: Math.min(...ratios) };
  });
  printTable("Speed against the peer", summary);
}

function measureCase(each: Case): Row {
  const lists = ["--answers", ANSWERS, "--allowed", ALLOWED];
  const own = wordwright("solve", "wordle", ...ownArguments(each), ...lists, "--prove", "--threads=1", "--json");
  const { remaining, total, proven } = JSON.parse(runProcess(own).stdout);
  if (!proven) throw new Error(`${nameOf(each)} was not proven.`);
  const [ms] = timeProcesses([own], 3);
  const row = { position: nameOf(each), answers: `${remaining}`, total: `${total ?? "none"}`, MB: peakMemory(own), ms };
  if (!peer) return row;
  const runPeer = (): number => {
    const start = performance.now();
    const options = { timeout: PEER_LIMIT, maxBuffer: 2 ** 28, encoding: "utf8" } as const;
    const { error, stdout } = spawnSync(resolve(peer), peerArguments(each), options);
    if (error && performance.now() - start >= PEER_LIMIT) return PEER_LIMIT;
    if (error || readPeerTotal(stdout) !== total) {
      throw new Error(`The peer differs on ${row.position}: ${error ?? stdout.slice(-500)}`);
    }
    return performance.now() - start;
  };
  const first = runPeer();
  const peerMs = first > 2000 ? first : median([first, runPeer(), runPeer()]);
  const note = first === PEER_LIMIT ? "peer stopped: the ratio is a lower bound" : "";
  return { ...row, "peer ms": peerMs, ratio: peerMs / ms, note };
}

/** The peer shows a lost position as a total of a thousand million. */
function readPeerTotal(output: string): number | null {
  const total = Number(/^Best first guess score\D*(\d+)/m.exec(output)?.[1]);
  return total >= 1e9 ? null : total;
}

export async function benchAdvice(): Promise<void> {
  const { answers } = await loadWordleWords(5);
  const random = seededRandom("advice");
  const games = Array.from({ length: 100 }, () => ({
    opener: pick(USUAL_OPENERS, random),
    answer: pick(answers, random),
  }));
  const solve = (...args: string[]): { ms: number; total: number; proven: boolean } => {
    const { ms, stdout } = runProcess(wordwright("solve", "wordle", "--json", ...args));
    return { ms, ...JSON.parse(stdout) };
  };
  // A process for each game, so that no search gains from an earlier one.
  const advice = games.map(({ opener, answer }) => {
    const quick = solve(clueFor(opener, answer));
    return { ...quick, optimal: quick.proven || quick.total === solve(clueFor(opener, answer), "--prove").total };
  });
  printTable("Advice after a usual opener in 100 games: whole process, default budget", [
    {
      optimal: advice.filter(({ optimal }) => optimal).length,
      proven: advice.filter(({ proven }) => proven).length,
      "median ms": median(advice.map(({ ms }) => ms)),
      "most ms": Math.max(...advice.map(({ ms }) => ms)),
    },
  ]);

  const reviews: number[] = [];
  for (const { opener, answer } of games.slice(0, 10)) {
    reviews.push(runProcess(wordwright("review", ...(await followAdvice(answer, [opener])))).ms);
  }
  printTable("Review of 10 games: whole process", [{ "median ms": median(reviews), "most ms": Math.max(...reviews) }]);

  if (!folder) return console.log("\nSkipped the classic answers: WORDWRIGHT_REFERENCE_DATA is not set.");
  const lengths: number[] = [];
  for (const answer of readAnswers()) lengths.push((await followAdvice(answer, [])).length);
  const wins = lengths.filter((length) => length <= 6).length;
  const average = (lengths.reduce((sum, length) => sum + length) / lengths.length).toFixed(3);
  printTable("Following the advice on the 2,315 classic answers, with the built-in lists", [
    { "won in six": `${wins} (${((100 * wins) / lengths.length).toFixed(2)}%)`, "average guesses": average },
  ]);
}

const advised = new Map<string, string | undefined>();

/** The guesses of a game played by the advice. One whose answer the lists lack counts as ten. */
async function followAdvice(answer: string, opening: readonly string[]): Promise<string[]> {
  const guesses = [...opening];
  while (guesses.at(-1) !== answer && guesses.length < 10) {
    const clues = guesses.map((guess) => clueFor(guess, answer));
    const key = clues.join();
    if (!advised.has(key)) advised.set(key, (await solveWordle({ clues }).catch(() => undefined))?.guess);
    guesses.push(advised.get(key) ?? guesses[0]);
  }
  return guesses;
}
