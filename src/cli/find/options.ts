import { type Command, InvalidArgumentError } from "commander";
import { listed } from "../../base/phrases.ts";
import { KINDS, type Kind } from "../../words/entry.ts";
import { anyNumber } from "../command.ts";

/** The options that choose which entries a search may use. */
export function addEntryOptions(command: Command): Command {
  return command
    .option("--kind <kind>", `only this kind of entry: ${listed(KINDS, "or")}; can be repeated`, addKind)
    .option("--min-score <n>", "leave out rarer entries (built-in scores go from 0 to 100)", anyNumber)
    .option("--offensive", "include slurs");
}

function addKind(name: string, earlier: readonly Kind[] = []): Kind[] {
  const kind = KINDS.find((each) => each === name);
  if (!kind) throw new InvalidArgumentError(`It must be ${listed(KINDS, "or")}.`);
  return [...earlier, kind];
}
