// The Grid screen's reading, writing, filling and solving, in a worker.
import type { EntryOptions } from "../../find/options.ts";
import { clock } from "../../library/platform.ts";
import type { Crossword } from "../../make/grid/crossword.ts";
import type { Grid } from "../../make/grid/grid.ts";
import { readCrossword } from "../../make/grid/read/read.ts";
import { type WrittenFormat, writeCrossword } from "../../make/grid/write.ts";
import { Filler, type FillProgress, type FillResult, type SlotEntries } from "../../solve/crossword/fill/fill.ts";
import type { CrosswordHints } from "../../solve/crossword/hints/report.ts";
import { Letters } from "../../words/letters.ts";
import { languageFor, openWords, type SearchWords } from "../find/engine.ts";
import { readBytes } from "../lists/source.ts";

const SECONDS = { searching: 120, improving: 3 };

export async function read(file: File, lang: string): Promise<Crossword> {
  return readCrossword(await readBytes(file, file.name), file.name, new Letters(lang));
}

export async function write(crossword: Crossword, format: WrittenFormat, lang: string): Promise<Blob> {
  return new Blob([writeCrossword(crossword, format, new Letters(lang)).slice()]);
}

/** Loads the words, and for hints the dictionary, so that the wait is not taken for a slow search. */
export async function prepare(words: SearchWords, forHints: boolean): Promise<void> {
  const language = languageFor(words, await openWords(words));
  if (forHints && language.pack.words?.hasDictionary)
    await (await import("../../app/meanings.ts")).openDictionary(language);
}

export async function entriesFor(
  words: SearchWords,
  grid: Grid,
  slot: string,
  options: EntryOptions,
  limit: number,
): Promise<SlotEntries> {
  return new Filler(await openWords(words), clock, Math.random).entriesFor(grid, slot, options, limit);
}

let filling = new AbortController();

/** Searches for a fill, and improves it for a few seconds more. */
export async function fill(
  words: SearchWords,
  grid: Grid,
  options: EntryOptions & { readonly region?: string },
  report: (progress: FillProgress) => void,
): Promise<FillResult> {
  const stop = new AbortController();
  filling = stop;
  let firstFillAt = Infinity;
  const onProgress = (progress: FillProgress): void => {
    if (progress.grid) firstFillAt = Math.min(firstFillAt, progress.seconds);
    if (progress.seconds > firstFillAt + SECONDS.improving) stop.abort();
    report(progress);
  };
  const filler = new Filler(await openWords(words), clock, Math.random);
  return filler.fill(grid, { ...options, time: SECONDS.searching, signal: stop.signal, onProgress });
}

export async function stopFill(): Promise<void> {
  filling.abort();
}

let latest: { readonly key: string; readonly hints: CrosswordHints } | undefined;

/** The last result is kept, because asking about another slot or square changes nothing. */
export async function hint(
  words: SearchWords,
  crossword: Pick<Crossword, "grid" | "clues">,
  onProgress: (done: number) => void,
): Promise<CrosswordHints> {
  const lexicon = await openWords(words);
  const key = JSON.stringify([words, crossword]);
  if (latest?.key !== key) {
    const { hintCrossword } = await import("../../app/crossword-hints.ts");
    const sources = { lexicon, language: languageFor(words, lexicon), clock };
    latest = { key, hints: await hintCrossword(crossword, sources, { onProgress: (done) => onProgress(done) }) };
  }
  return latest.hints;
}
