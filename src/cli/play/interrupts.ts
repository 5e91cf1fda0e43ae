// A game has to save before it ends, so it turns signals and a lost terminal into a request to stop.
import { constants } from "node:os";
import { isatty } from "node:tty";
import { onOutputError } from "../output.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export interface Interrupts {
  /** Aborts when the game should stop. */
  readonly signal: AbortSignal;
  /** Acts as if the signal had come. In raw mode Ctrl-C is only a key. */
  raise(name: (typeof SIGNALS)[number]): void;
}

export function watchInterrupts(): Interrupts {
  const controller = new AbortController();
  const stop = (): void => controller.abort();
  const raise: Interrupts["raise"] = (name) => {
    process.exitCode = 128 + constants.signals[name];
    stop();
  };
  for (const name of SIGNALS) process.on(name, raise);
  process.stdin.on("error", stop);
  process.stderr.on("error", stop);
  onOutputError(stop);

  // On exit Node restores each terminal's settings, and aborts if the terminal has gone. Dying by the signal skips that.
  const terminals = [0, 1, 2].filter(isatty);
  process.on("exit", () => {
    if (terminals.every(isatty)) return;
    process.removeAllListeners("SIGHUP");
    process.kill(process.pid, "SIGHUP");
  });
  return { signal: controller.signal, raise };
}
