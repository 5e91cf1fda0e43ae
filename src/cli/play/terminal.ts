// The terminal in raw mode, on its alternate screen. However the program ends, the terminal is put back.

import { EventEmitter, on } from "node:events";
import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { screenColumns } from "../layout.ts";
import type { Size } from "./face.ts";
import type { Interrupts } from "./interrupts.ts";

/** The alternate screen, no cursor, and no wrapping, which would push a board apart on a narrow terminal. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l";
/** How long to wait for the rest of a sequence that starts like Esc. Node's half a second feels like a hang. */
const ESCAPE_MS = 50;
const TICK_MS = 1000;

/** A typed character, a named key, or one of: `quit` (end the program), `resize`, `tick` (a second has passed). */
export type Input =
  | { readonly name: "character"; readonly text: string }
  | { readonly name: "enter" | "backspace" | "clear" | "tab" | "escape" | "quit" | "resize" | "tick" };

export class Terminal {
  readonly #events = new EventEmitter();
  readonly #inputs = on(this.#events, "input");
  readonly #cleanUps: (() => void)[] = [];
  #shown: string | undefined;
  #entered = false;

  constructor(readonly interrupts: Interrupts) {
    emitKeypressEvents(process.stdin, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
    this.#listen(process.stdin, "keypress", (text: string | undefined, key: Key) => this.#onKey(text, key));
    this.#listen(process.stdin, "end", () => this.#send({ name: "quit" }));
    this.#listen(process.stdout, "resize", () => this.#repaint());
    this.#listen(process, "exit", () => this.#leave());
    interrupts.signal.addEventListener("abort", () => this.#send({ name: "quit" }));
    const ticker = setInterval(() => this.#send({ name: "tick" }), TICK_MS);
    this.#cleanUps.push(() => clearInterval(ticker));
    process.stdin.resume();
    this.#enter();
  }

  get size(): Size {
    return { columns: screenColumns(), rows: process.stdout.rows || 24 };
  }

  /** The next input. Keys that are typed while the game is busy wait their turn. */
  async next(): Promise<Input> {
    return (await this.#inputs.next()).value[0];
  }

  draw(lines: readonly string[]): void {
    const frame = lines.map((line, row) => `\x1b[${row + 1}H\x1b[2K${line}`).join("");
    if (frame !== this.#shown) process.stdout.write(`\x1b[${lines.length}H\x1b[J${frame}`);
    this.#shown = frame;
  }

  /** Runs `work` on the ordinary screen, so that what it prints stays there. */
  async onOrdinaryScreen<Result>(work: () => Promise<Result>): Promise<Result> {
    process.stdout.write(LEAVE);
    this.#entered = false;
    const result = await work();
    this.#enter();
    return result;
  }

  close(): void {
    this.#leave();
    for (const cleanUp of this.#cleanUps) cleanUp();
    process.stdin.pause();
  }

  #enter(): void {
    process.stdin.setRawMode(true);
    process.stdout.write(ENTER);
    this.#entered = true;
    this.#shown = undefined;
  }

  #leave(): void {
    if (this.#entered) process.stdout.write(LEAVE);
    this.#entered = false;
    process.stdin.setRawMode(false);
  }

  #onKey(text: string | undefined, { name, ctrl, meta }: Key): void {
    if (ctrl) this.#onControl(name);
    else if (name === "return" || name === "enter") this.#send({ name: "enter" });
    else if (name === "backspace" || name === "tab" || name === "escape") this.#send({ name });
    else if (text && !meta && !/\p{Cc}/u.test(text)) this.#send({ name: "character", text });
  }

  /** Raw mode turns off the terminal's own control keys. */
  #onControl(name: string | undefined): void {
    if (name === "c") this.interrupts.raise("SIGINT");
    else if (name === "d") this.#send({ name: "quit" });
    else if (name === "u" || name === "w") this.#send({ name: "clear" });
    else if (name === "l") this.#repaint();
    else if (name === "z" && this.#entered && process.platform !== "win32") {
      this.#leave();
      // As the terminal would, stop the whole job, so that the shell comes back under `npm start` too.
      process.kill(0, "SIGTSTP");
      this.#enter();
      this.#repaint();
    }
  }

  #repaint(): void {
    this.#shown = undefined;
    this.#send({ name: "resize" });
  }

  #send(input: Input): void {
    this.#events.emit("input", input);
  }

  #listen(source: EventEmitter, event: string, listener: Parameters<EventEmitter["on"]>[1]): void {
    source.on(event, listener);
    this.#cleanUps.push(() => source.off(event, listener));
  }
}
