import { Command } from "commander";
import { version } from "../../package.json" with { type: "json" };
import { printable } from "../base/printable.ts";
import { Exit } from "./output.ts";

/** A top-level command, with the product's version and its exit code for bad arguments. */
export function createProgram(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .version(version)
    .configureOutput({ outputError: (message, write) => write(printable(message)) })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : Exit.Failure));
}
