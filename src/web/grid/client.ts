import type { Remote } from "comlink";
import { useMemo } from "preact/hooks";
import { Letters } from "../../words/letters.ts";
import type { SearchWords } from "../find/engine.ts";
import { bannedWords, chosenWords, wordChoice } from "../find/use-finder.ts";
import { collection } from "../lists/collection.ts";
import { wordsFor } from "../lists/source.ts";
import { language } from "../shell/language.ts";
import { useStore } from "../shell/store.ts";
import type { GridsApi } from "../workers/grids.worker.ts";
import { WorkerClient } from "../workers/worker-client.ts";

/** It is apart from the other workers, so that only those who open a grid download it. */
export const grids = new WorkerClient<GridsApi>(
  () => new Worker(new URL("../workers/grids.worker.ts", import.meta.url), { type: "module" }),
);

/** A new worker would have to load its words again, which takes longer than any search here. */
const PATIENCE_MS = 20_000;

/** Runs a search with the chosen words, after any earlier one, unless it is superseded first. */
export async function search<Result>(
  superseded: AbortSignal,
  forHints: boolean,
  task: (api: Remote<GridsApi>, words: SearchWords) => Promise<Result>,
): Promise<Result> {
  const words = await chosenWords();
  await grids.call((api) => api.prepare(words, forHints));
  return grids.search(superseded, PATIENCE_MS, (api) => task(api, words));
}

/** The letter rules of the chosen words, and a key that changes whenever the words do. */
export function useWords(): { letters: Letters; key: string } {
  const lists = useStore(collection);
  const { choice, lang } = wordsFor(useStore(wordChoice), lists, language.value);
  const key = JSON.stringify([choice, lang, lists.version, useStore(bannedWords)]);
  return { letters: useMemo(() => new Letters(lang), [lang]), key };
}
