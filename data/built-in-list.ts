// The built-in lexicon as text: a line `entry;score` for a word, with a letter after the score for any other kind.
import { type Entry, KINDS, type Kind } from "../src/words/entry.ts";
import { Lines } from "../src/words/lines.ts";
import { WordList } from "../src/words/word-list.ts";

const mark = (kind: Kind): string => (kind === "word" ? "" : kind[0]);

export function formatEntry({ word, score, kind = "word" }: Entry): string {
  return `${word};${score}${mark(kind)}`;
}

/** The built-in list from its lines, with the slurs marked. */
export function builtInList(lines: readonly string[], slurs: readonly string[]): WordList {
  const [hidden, marks] = [new Set(slurs), KINDS.map(mark)];
  const [scores, kinds] = [new Uint8Array(lines.length), new Uint8Array(lines.length)];
  const offensive = new Set<number>();
  const words = lines.map((line, id) => {
    const end = line.indexOf(";");
    const word = line.slice(0, end);
    scores[id] = Number.parseInt(line.slice(end + 1), 10);
    kinds[id] = Math.max(0, marks.indexOf(line[line.length - 1]));
    if (hidden.has(word)) offensive.add(id);
    return word;
  });
  return new WordList(Lines.of(words), { scores, kinds, offensive });
}
