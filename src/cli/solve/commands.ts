import type { CommandEntry } from "../command.ts";

export const solveCommands: CommandEntry[] = [];
