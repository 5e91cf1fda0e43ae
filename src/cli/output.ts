import { once } from "node:events";
import { styleText } from "node:util";
import { type Need, WordwrightError } from "../base/errors.ts";
import { printable } from "../base/printable.ts";
import { loadLayout, screenColumns, wrap } from "./layout.ts";

export enum Exit {
  NoResult = 1,
  Failure = 2,
}

export type Style = Parameters<typeof styleText>[0];

/** `text` in colour, where standard output is a terminal that wants colour. */
export function paint(style: Style, text: string): string {
  const colour = process.stdout.isTTY && !process.env.NO_COLOR && process.stdout.hasColors();
  return colour ? styleText(style, text, { validateStream: false }) : text;
}

/** Writes a line of results. Text from a user must have passed through `printable` or the list reader. */
export function print(line = ""): void {
  process.stdout.write(`${line}\n`);
}

/** Writes a sentence: one line in a pipe, and on a terminal as many as it needs. */
export function printSentence(text: string, indent = ""): void {
  const lines = process.stdout.isTTY ? wrap(text, screenColumns() - indent.length) : [printable(text)];
  for (const line of lines) print(indent + line);
}

/** Writes any number of pieces of text in bounded memory, at the pace of the reader. */
export async function printAll(pieces: Iterable<string>, ending = "\n"): Promise<void> {
  let batch = "";
  try {
    for (const piece of pieces) {
      batch += piece + ending;
      if (batch.length < 1 << 16) continue;
      const isFull = !process.stdout.write(batch);
      batch = "";
      if (isFull) await once(process.stdout, "drain");
    }
  } finally {
    // A search that gives up still shows what it has found.
    process.stdout.write(batch);
  }
}

export function printJson(value: unknown): void {
  print(printable(JSON.stringify(value)));
}

/** Writes a message to standard error. */
export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

const REMEDIES: Readonly<Record<Need, string>> = {
  answers: "Add --answers FILE, which is to the solver what --dict is to the games.",
  encoding: "If it is an older Western file, add --encoding windows-1252. Otherwise name its own encoding.",
  length: "Choose a length, as with --length 5.",
  "utf-16": "If it is UTF-16 without a byte order mark, add --encoding utf-16le.",
  words: "Add --dict FILE.",
};

/** An error's message, with the option that would get past it. */
function describeError({ message, needs }: WordwrightError): string {
  return needs ? `${message} ${REMEDIES[needs]}` : message;
}

/** Tells the user about bad input, so that a dialogue can go on. Any other error is thrown again. */
export function tellError(error: unknown): void {
  if (!(error instanceof WordwrightError)) throw error;
  tell(describeError(error));
}

let endProgram = (): void => process.exit();

/** Has `stop` called where the program would otherwise exit at once because its output cannot be written. */
export function onOutputError(stop: () => void): void {
  endProgram = stop;
}

/** Runs a program, and turns whatever it throws into a message and an exit code. */
export async function runProgram(main: () => Promise<unknown>): Promise<void> {
  let failed = false;
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A closed pipe or terminal means only that nobody is reading any more.
    if (!failed && error.code !== "EPIPE" && !process.stdout.isTTY) {
      tell(`Cannot write the results: ${error.message}.`);
      process.exitCode = Exit.Failure;
    }
    failed = true;
    endProgram();
  });
  try {
    if (process.stdout.isTTY) await loadLayout();
    await main();
  } catch (error) {
    tell(
      error instanceof WordwrightError
        ? describeError(error)
        : `This is a bug in Wordwright: ${(error as Error).stack}`,
    );
    process.exitCode = Exit.Failure;
  }
}
