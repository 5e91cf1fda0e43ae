import type { CommandEntry } from "../command.ts";

export const findCommands: CommandEntry[] = [];
