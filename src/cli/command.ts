import { type Command, InvalidArgumentError } from "commander";
import type { Difficulty } from "../games/wordle/difficulty.ts";

/** A command's row in the help, and its module, which loads only when that command is run. */
export interface CommandEntry {
  readonly name: string;
  readonly summary: string;
  readonly load: () => Promise<{ define(command: Command): void }>;
}

/** Gives a command subcommands, of which only the one that is run gets loaded. */
export function addSubcommands(command: Command, entries: readonly CommandEntry[]): void {
  for (const { name, summary } of entries) command.command(name).description(summary);
  command.helpCommand(false).hook("preSubcommand", async (_, subcommand) => {
    (await entries.find(({ name }) => name === subcommand.name())?.load())?.define(subcommand);
  });
}

/** Ends a command's help with examples, each a command line without the program's name, and what it does. */
export function addExamples(command: Command, examples: Readonly<Record<string, string>>): Command {
  const rows = Object.entries(examples).map(([line, effect]) => `  wordwright ${line}\n      ${effect}`);
  return command.addHelpText("after", `\nExamples:\n${rows.join("\n")}`);
}

/** An option parser for a whole number in a range. */
export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

/** An option parser for an option that can be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** The mode that `--hard` or `--strict` asks for, if either is given. */
export function difficultyOf({ hard, strict }: { hard?: boolean; strict?: boolean }): Difficulty | undefined {
  return strict ? "strict" : hard ? "hard" : undefined;
}

/** An option parser for a number of any size or sign. */
export function anyNumber(text: string): number {
  if (text.trim() !== "" && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Give a number.");
}

/** An option parser for a length of time. */
export function seconds(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Give a number of seconds above 0.");
}
