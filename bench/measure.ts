// Timing whole processes, and printing what was measured.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const WORDWRIGHT = fileURLToPath(new URL("../dist/cli/wordwright.js", import.meta.url));

/** A folder that lasts as long as the benchmark. */
export const scratch = mkdtempSync(join(tmpdir(), "wordwright-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function scratchFile(name: string, text: string): string {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

export interface Process {
  readonly command: readonly string[];
  readonly input?: string;
  readonly env?: NodeJS.ProcessEnv;
}

/** `NODE_*` variables can add much to Node's own start-up, which would flatter every ratio. */
const plainEnv = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("NODE_")));

export const wordwright = (...args: string[]): Process => ({ command: [process.execPath, WORDWRIGHT, ...args] });

/** A shell holds the clock, since starting a process from one as large as this would add to every time. */
const TIMED = 'start=$EPOCHREALTIME; "$@"; code=$?; echo "$start $EPOCHREALTIME" >&3; exit $code';

/** Runs a process to its end. Exit code 1 only means "no result". */
export function runProcess({ command, input, env }: Process): { ms: number; stdout: string; stderr: string } {
  const options = { input, env: { ...plainEnv, ...env }, maxBuffer: 2 ** 29, encoding: "utf8" } as const;
  const run = spawnSync("bash", ["-c", TIMED, "-", ...command], {
    ...options,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
  if (run.status !== 0 && run.status !== 1) throw new Error(`${command.join(" ")} failed: ${run.error ?? run.stderr}`);
  const [start, end] = `${run.output[3]}`.replaceAll(",", ".").split(" ").map(Number);
  return { ms: 1000 * (end - start), stdout: run.stdout, stderr: run.stderr };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median milliseconds of each process. They take turns, so that the machine's load falls on all alike. */
export function timeProcesses(processes: readonly Process[], runs = 15): number[] {
  const rounds = Array.from({ length: runs }, () => processes.map((each) => runProcess(each).ms));
  return processes.map((_, at) => median(rounds.map((round) => round[at])));
}

/** The peak resident memory of a process in MB, by GNU time. */
export function peakMemory({ command, ...rest }: Process): number {
  const { stderr } = runProcess({ ...rest, command: ["time", "--format=%M", ...command] });
  return Number(/(\d+)\s*$/.exec(stderr)?.[1]) / 1024;
}

/** Prints a Markdown table, with numbers to three significant digits. */
export function printTable(title: string, rows: readonly Record<string, string | number>[]): void {
  const names = Object.keys(rows[0]);
  const cell = (value: string | number): string => String(typeof value === "number" ? +value.toPrecision(3) : value);
  const lines = [names, names.map(() => "---"), ...rows.map((row) => names.map((name) => cell(row[name] ?? "")))];
  console.log(`\n## ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}
