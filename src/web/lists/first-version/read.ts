// Version 0.1.0 kept a list in the browser as the bare file, and understood it anew on each visit. This folder is how it
// did so, mistakes included, so that such a list keeps exactly the entries that its owner knows. It must not be improved,
// and it loads only for such a list.
import { printable } from "../../../base/printable.ts";
import { DEFAULT_SCORE } from "../../../words/entry.ts";
import { Lines } from "../../../words/lines.ts";
import { decodeText, unifyLineEnds } from "../../../words/read/decode.ts";
import { readProse } from "../../../words/read/prose.ts";
import { objectionTo } from "../../../words/read/tidy.ts";
import { WordList } from "../../../words/word-list.ts";
import type { Source } from "../source.ts";
import { chooseLayout } from "./layouts.ts";
import { type Layout, type Row, splitRows } from "./rows.ts";
import { countTitles, isHeading } from "./titles.ts";

/** The layout is judged on the first lines of the file, and on some from all over the rest. */
const [HEAD_LINES, SAMPLE_LINES] = [100, 200];

/** The entries of a stored list, or `undefined` for a Hunspell dictionary, whose own rules say what they are. */
export function readAsFirstVersion(bytes: Uint8Array, { name, encoding, prose }: Source): WordList | undefined {
  const text = unifyLineEnds(decodeText(bytes, { name, encoding, lenient: prose })).normalize();
  if (prose) return readProse(text).list;
  const lines = text.split("\n").slice(0, -1);
  const step = Math.ceil(lines.length / SAMPLE_LINES);
  const sample = lines.flatMap((line, at) =>
    at < HEAD_LINES || (at - HEAD_LINES) % step === 0 ? splitRows(line, at + 1) : [],
  );
  if (/^\d+$/.test(sample[0]?.text) && sample.some((row) => /^[^\s/]+\/[^\s/]+(\s|$)/.test(row.text))) return undefined;
  const layout = chooseLayout(sample);
  if (!layout) return readProse(text).list;
  const rows = lines.flatMap((line, at) => splitRows(line, at + 1));
  return collect(rows, layout, countTitles([...layout.read(sample)]));
}

function collect(rows: readonly Row[], layout: Layout, titleCount: number): WordList {
  const words: string[] = [];
  const scores: number[] = [];
  const definitions = new Map<number, string>();
  let titlesLeft = titleCount;
  for (const piece of layout.read(rows)) {
    const word = tidy(piece.word.replace(/\*{1,3}$/, ""));
    if (titlesLeft-- > 0 || piece.header || objectionTo(word) || (!piece.definition && isHeading(word))) continue;
    if (piece.definition) definitions.set(words.length, printable(tidy(piece.definition)));
    scores.push(piece.score ?? (layout.scale === "ratings" ? DEFAULT_SCORE : 0));
    words.push(word);
  }
  const lines = Lines.of(words);
  return new WordList(lines, { scores: layout.scale && scores, definitions }).fuse(lines.inLowerCase().repeats());
}

/** Single spaces, and no quotes around the whole. */
function tidy(text: string): string {
  const spaced = text.replace(/\s+/g, " ").trim();
  return spaced.replace(/^["“]([^"”]*)["”]$/, "$1").trim();
}
