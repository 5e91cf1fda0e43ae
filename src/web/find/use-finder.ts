import type { Remote } from "comlink";
import * as v from "valibot";
import { collection, loadCollection } from "../lists/collection.ts";
import { WORD_CHOICES, wordsFor } from "../lists/source.ts";
import { language } from "../shell/language.ts";
import { remembered, useStore } from "../shell/store.ts";
import { finder } from "../workers/clients.ts";
import type { FinderApi } from "../workers/finder.worker.ts";
import { type Outcome, useTask } from "../workers/use-task.ts";

import type { SearchWords } from "./engine.ts";
import { usePaging, useScrollPlace } from "./place.ts";

export const wordChoice = remembered("finder-words", v.picklist(WORD_CHOICES), "");

/** The words that searches leave out. */
export const bannedWords = remembered("finder-banned", v.array(v.string()), []);

export async function chosenWords(): Promise<SearchWords> {
  return { ...wordsFor(wordChoice.value, await loadCollection(), language.value), banned: bannedWords.value };
}

/** How long to wait for an outdated search before replacing the worker: about the time that a new one needs to start. */
const PATIENCE_MS = 1000;

export interface Finding<Result> extends Outcome<Result> {
  readonly limit: number;
  showMore(): void;
}

/** Searches whenever `request` changes, a page of results at a time. Without one, it only gets the words ready. */
export function useFinder<Request extends object, Result>(
  request: Request | undefined,
  find: (api: Remote<FinderApi>, words: SearchWords, request: Request, limit: number) => Promise<Result>,
): Finding<Result> {
  const choice = useStore(wordChoice);
  const { version } = useStore(collection);
  const banned = useStore(bannedWords);
  const key = JSON.stringify(request ?? null);
  const { limit, showMore } = usePaging(key);
  const outcome = useTask(
    async (superseded) => {
      const words = await chosenWords();
      const ready = finder.call((api) => api.prepare(words));
      if (!request) return void ready.catch(() => {});
      await ready;
      return finder.search(superseded, PATIENCE_MS, (api) => find(api, words, request, limit));
    },
    [key, limit, choice, version, banned],
  );
  useScrollPlace(key, outcome.result !== undefined);
  return { ...outcome, limit, showMore };
}
