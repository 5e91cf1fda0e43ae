// The Wordle solver beside Alex Selby's, on the original lists with all answers equally likely.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { seededRandom } from "../src/base/random.ts";
import { Mark } from "../src/games/marks.ts";
import { Difficulty } from "../src/games/wordle/difficulty.ts";
import { scoreGuess } from "../src/library/marks.ts";
import { median, printTable, runProcess, wordwright } from "./measure.ts";
import { pick, SEED } from "./random.ts";

interface Case {
  readonly clue?: string;
  readonly next?: string;
  readonly difficulty: Difficulty;
}

type Row = Record<string, string | number>;

/** The peer is stopped once it has taken this many times as long. */
const MAX_RATIO = 40;
/** Larger positions favour this solver, but take the peer minutes. */
const ANSWERS_LEFT = { min: 200, max: 500 };
const CLUES_PER_MODE = 4;

const peer = process.env.PEER_WORDLE;
const folder = process.env.WORDWRIGHT_REFERENCE_DATA;
const ANSWERS = join(folder ?? "", "wordle/answers-2315.txt");
const ALLOWED = join(folder ?? "", "wordle/allowed-12972.txt");

const LISTS = ["--answers", ANSWERS, "--allowed", ALLOWED];

const COLOURS = { [Mark.Exact]: "g", [Mark.Misplaced]: "y", [Mark.Absent]: "b" };

export function clueFor(guess: string, answer: string): string {
  const colours = scoreGuess(guess, answer).map((mark) => COLOURS[mark]);
  return `${guess}=${colours.join("")}`;
}

/** The 2,315 original answers, or none without the reference data. */
export const readClassicAnswers = (): string[] => (folder ? readFileSync(ANSWERS, "utf8").trimEnd().split("\n") : []);

/** For each mode: first clues of random games that leave many answers, and a random good opener. */
function drawCases(): Case[] {
  const answers = readClassicAnswers();
  const openers = readFileSync(join(folder ?? "", "wordle/optimal-hard.txt"), "utf8").match(/[a-z]{5}/g) ?? [];
  const random = seededRandom(`solver ${SEED}`);
  return Object.values(Difficulty).flatMap((difficulty) => {
    const clues = new Set<string>();
    while (clues.size < CLUES_PER_MODE) {
      const guess = pick(answers, random);
      const clue = clueFor(guess, pick(answers, random));
      const left = answers.filter((answer) => clueFor(guess, answer) === clue).length;
      if (left >= ANSWERS_LEFT.min && left <= ANSWERS_LEFT.max) clues.add(clue);
    }
    return [...Array.from(clues, (clue) => ({ clue, difficulty })), { next: pick(openers, random), difficulty }];
  });
}

function ownArguments({ clue, next, difficulty }: Case): string[] {
  return [...(difficulty === Difficulty.Normal ? [] : [`--${difficulty}`]), clue ?? `--next=${next}`];
}

function peerArguments({ clue, next, difficulty }: Case): string[] {
  const start = next ?? `${clue}`.replace(/=(.*)/, (_, marks) => `.${marks.toUpperCase()}`);
  const mode = { normal: [], hard: ["-H"], strict: ["-U"] }[difficulty];
  return ["-h", ANSWERS, "-a", ALLOWED, "-g6", "-w", start, ...mode];
}

export function benchSolver(): void {
  if (!folder) {
    console.log("\nSkipped the solver: WORDWRIGHT_REFERENCE_DATA is not set.");
    return;
  }
  if (!peer) console.log("\nSkipped the peer solver: PEER_WORDLE is not set.");
  const rows = drawCases().map(measureCase);
  printTable("Proving a Wordle strategy: whole process, one thread", rows);
  if (!peer) return;
  const ratios = rows.map(({ ratio }) => Number(ratio));
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  printTable("Speed against the peer", [{ "geometric mean": mean, least: Math.min(...ratios) }]);
}

function measureCase(each: Case): Row {
  const position = ownArguments(each).join(" ");
  const own = wordwright("solve", "wordle", ...ownArguments(each), ...LISTS, "--prove", "--threads=1", "--json");
  const runs = Array.from({ length: 3 }, () => runProcess(own));
  const { remaining, total, proven } = JSON.parse(runs[0].stdout);
  if (!proven) throw new Error(`${position} was not proven.`);
  const ms = median(runs.map((run) => run.ms));
  const row = { position, answers: `${remaining}`, total: `${total ?? "none"}`, ms };
  if (!peer) return row;
  const timeout = Math.ceil(MAX_RATIO * ms);
  const start = performance.now();
  const { error, stdout } = spawnSync(resolve(peer), peerArguments(each), {
    timeout,
    maxBuffer: 2 ** 28,
    encoding: "utf8",
  });
  const peerMs = Math.min(timeout, performance.now() - start);
  if (peerMs < timeout && (error || readPeerTotal(stdout) !== total)) {
    throw new Error(`The peer differs on ${position}: ${error ?? stdout.slice(-500)}`);
  }
  return { ...row, "peer ms": peerMs, ratio: peerMs / ms, note: peerMs < timeout ? "" : "peer stopped" };
}

/** The peer shows a lost position as a total of a thousand million. */
function readPeerTotal(output: string): number | null {
  const total = Number(/^Best first guess score\D*(\d+)/m.exec(output)?.[1]);
  return total >= 1e9 ? null : total;
}

/** The proof that one opener is the best of all, on every core. */
export function benchOpeners(): void {
  if (!folder) {
    console.log("\nSkipped the openers: WORDWRIGHT_REFERENCE_DATA is not set.");
    return;
  }
  const rows = [[], ["--hard"]].map((mode) => {
    const { command } = wordwright("openers", ...mode, ...LISTS, "--top=1", "--prove", "--json");
    const { ms, stdout, stderr } = runProcess({ command: ["time", "--format=%M", ...command] });
    const { openers, proven } = JSON.parse(stdout);
    if (!proven) throw new Error("The best opener was not proven.");
    const [{ guess, total }] = openers;
    return { mode: mode[0] ?? "normal", best: guess, total: `${total}`, seconds: ms / 1000, MB: Number(stderr) / 1024 };
  });
  printTable("Proving the best of all openers: whole process", rows);
}
