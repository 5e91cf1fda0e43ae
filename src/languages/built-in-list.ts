import { Lines } from "../words/lines.ts";
import { WordList } from "../words/word-list.ts";

/** The built-in list from its `entry;score` lines, with the slurs marked. */
export function builtInList(lines: readonly string[], slurs: readonly string[]): WordList {
  const words = lines.map((line) => line.slice(0, line.lastIndexOf(";")));
  const scores = lines.map((line, id) => Number(line.slice(words[id].length + 1)));
  const hidden = new Set(slurs);
  const offensive = new Set<number>();
  for (const [id, word] of words.entries()) if (hidden.has(word)) offensive.add(id);
  return new WordList(Lines.of(words), { scores, offensive });
}
