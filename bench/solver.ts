// The Wordle solver beside Alex Selby's, and the quality of its advice.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { solveWordle } from "../src/english/solver.ts";
import { loadWordleWords } from "../src/english/wordle-words.ts";
import { Difficulty } from "../src/games/difficulty.ts";
import { Mark, scoreGuess } from "../src/games/marks.ts";
import { type Random, seededRandom } from "../src/games/random.ts";
import { median, peakMemory, printTable, runProcess, timeProcesses, wordwright } from "./measure.ts";

interface Case {
  readonly clue?: string;
  readonly next?: string;
  readonly difficulty?: Difficulty.Hard | Difficulty.Strict;
  readonly maxGuesses?: number;
}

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

const folder = process.env.WORDWRIGHT_REFERENCE_DATA;
const ANSWERS = join(folder ?? "", "wordle/answers-2315.txt");
const ALLOWED = join(folder ?? "", "wordle/allowed-12972.txt");

const readAnswers = (): string[] => readFileSync(ANSWERS, "utf8").trimEnd().split("\n");
const pick = (words: readonly string[], random: Random): string => words[Math.floor(random() * words.length)];
const COLOURS = { [Mark.Exact]: "g", [Mark.Misplaced]: "y", [Mark.Absent]: "b" };
const clueFor = (guess: string, answer: string): string =>
  `${guess}=${scoreGuess(guess, answer)
    .map((mark) => COLOURS[mark])
    .join("")}`;

/** First clues of random games that leave 200 to 400 answers. Above that, the peer takes minutes for each. */
function randomCases(count: number): Case[] {
  const answers = readAnswers();
  const random = seededRandom("solver");
  const clues = new Set<string>();
  while (clues.size < count) {
    const guess = pick(answers, random);
    const clue = clueFor(guess, pick(answers, random));
    const left = answers.filter((answer) => clueFor(guess, answer) === clue).length;
    if (left >= 200 && left <= 400) clues.add(clue);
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

function peerArguments({ clue, next, difficulty, maxGuesses = 6 }: Case): string[] {
  const start = next ?? `${clue}`.replace(/=(.*)/, (_, marks) => `.${marks.toUpperCase()}`);
  const mode = difficulty ? [{ [Hard]: "-H", [Strict]: "-U" }[difficulty]] : [];
  return ["-h", ANSWERS, "-a", ALLOWED, `-g${maxGuesses}`, "-w", start, ...mode];
}

export async function benchSolver(): Promise<void> {
  const peer = process.env.PEER_WORDLE;
  if (!folder) return console.log("\nSkipped the solver: WORDWRIGHT_REFERENCE_DATA is not set.");
  if (!peer) console.log("\nSkipped the peer solver: PEER_WORDLE is not set.");
  const rows = [...STANDARD_CASES, ...randomCases(10)].map((each) => {
    const lists = ["--answers", ANSWERS, "--allowed", ALLOWED];
    const own = wordwright("solve", "wordle", ...ownArguments(each), ...lists, "--prove", "--threads=1", "--json");
    const { remaining, total, proven } = JSON.parse(runProcess(own).stdout);
    const position = ownArguments(each).join(" ");
    if (!proven) throw new Error(`${position} was not proven.`);
    const [ms] = timeProcesses([own], 5);
    const row = { position, answers: `${remaining}`, total: `${total ?? "none"}`, MB: peakMemory(own), ms };
    if (!peer) return { ...row, ratio: Number.NaN };
    const theirs = { command: [resolve(peer), ...peerArguments(each)] };
    const first = runProcess(theirs);
    if (readPeerTotal(first.stdout) !== total) throw new Error(`The solvers disagree on ${position}:\n${first.stdout}`);
    const peerMs = first.ms > 2000 ? first.ms : timeProcesses([theirs], 3)[0];
    return { ...row, "peer ms": peerMs, ratio: peerMs / ms };
  });
  printTable("Proving a Wordle strategy: whole process, one thread", rows);
  if (!peer) return;
  const ratios = rows.map(({ ratio }) => ratio);
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  printTable("Speed against the peer", [{ "geometric mean": mean, least: Math.min(...ratios) }]);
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
