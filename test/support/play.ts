import { spawn } from "node:child_process";
import { once } from "node:events";
import { vi } from "vitest";
import { binary, run } from "./cli.ts";

/** Variables that set a child's clock to a local time, from which it runs on. */
export function clockAt(time, TZ = "UTC") {
  const code = `const Real = Date, shift = new Real("${time}") - Real.now();
    globalThis.Date = class extends Real {
      constructor(...parts) { parts.length ? super(...parts) : super(Real.now() + shift) }
      static now() { return Real.now() + shift }
    }`;
  return { TZ, NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}` };
}

/** Plays a game through a pipe, a move a line. */
export const play = (args, moves, options = {}) =>
  run(args, { ...options, input: moves.map((move) => `${move}\n`).join("") });

/** The marks of each `Guess #N` line. */
export const marksIn = ({ stdout }) => [...stdout.matchAll(/status: \d+ \d+ \d+ (\S+)/g)].map((match) => match[1]);

/** Starts a piped game that a test can answer a move at a time. */
export function startGame(args, { home, env = {} }) {
  const child = spawn(process.execPath, [binary(), ...args], {
    env: { ...process.env, WORDWRIGHT_HOME: home, ...env },
  });
  const closed = once(child, "close");
  let stdout = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    stdout += text;
  });
  return {
    child,
    send: (move) => child.stdin.write(`${move}\n`),
    sees: (text) => vi.waitUntil(() => stdout.includes(text), 120_000),
    async end() {
      child.stdin.end();
      await closed;
      return { stdout };
    },
  };
}
