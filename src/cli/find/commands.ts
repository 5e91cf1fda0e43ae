import type { CommandEntry } from "../command.ts";

export const findCommands: CommandEntry[] = [
  { name: "find", summary: "find words by pattern, anagram or meaning", load: () => import("./find.ts") },
  { name: "anagram", summary: "make sets of words from a phrase's letters", load: () => import("./anagram.ts") },
  {
    name: "equation",
    summary: "find sets of words with shared parts, as in AB;BA",
    load: () => import("./equation.ts"),
  },
  { name: "define", summary: "show what a word means", load: () => import("./define.ts") },
  { name: "words", summary: "show how a word list is understood", load: () => import("./words.ts") },
  { name: "helper", summary: "narrow a partly known word in a dialogue", load: () => import("./helper.ts") },
];
