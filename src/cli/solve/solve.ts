import type { Command } from "commander";
import { addExamples } from "../command.ts";
import { define as defineHangman } from "./hangman.ts";
import { define as defineWordle } from "./wordle.ts";

export function define(command: Command): void {
  defineWordle(command.command("wordle").description("get the best next guess in Wordle"));
  defineHangman(command.command("hangman").description("get the best next letter in Hangman"));
  addExamples(command, {
    "solve wordle crane=bygbb": "The best guess after CRANE, with R misplaced and A exact.",
    "solve hangman th__e --not r": "The best letter after R missed.",
  });
}
