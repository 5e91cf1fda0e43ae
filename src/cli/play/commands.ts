import type { CommandEntry } from "../command.ts";

export const playCommands: CommandEntry[] = [];
