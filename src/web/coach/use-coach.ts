import { proxy, type Remote } from "comlink";
import { useMemo, useState } from "preact/hooks";
import { BUILT_IN_LANGUAGES } from "../../languages/packs.ts";
import type { Progress } from "../../solve/budget.ts";
import { Letters } from "../../words/letters.ts";
import { collection, loadCollection } from "../lists/collection.ts";
import { type Collection, type Words, wordsFor } from "../lists/source.ts";
import type { Params } from "../shell/address.ts";
import { language } from "../shell/language.ts";
import { Store, useStore } from "../shell/store.ts";
import { coach } from "../workers/clients.ts";
import type { CoachApi } from "../workers/coach.worker.ts";
import { type Outcome, useTask } from "../workers/use-task.ts";

/** About as long as a new worker takes to load its words. */
const RESTART_AFTER_MS = 400;
/** `prove` makes a long search go on from a stored result that is not proven. */
const LIMITS = { usual: {}, long: { time: 60, prove: true } };

/** How far the exact search has come. It changes too often to redraw a whole page for. */
export const proofProgress = new Store<number | undefined>(undefined);

interface CoachRequest {
  readonly words: Words;
  readonly limits: { readonly time?: number; readonly prove?: boolean };
  onProgress(progress: Progress): void;
}

export interface Coaching<Result> extends Outcome<Result> {
  /** Whether the search was given long enough for most proofs. */
  readonly long: boolean;
  setLong(long: boolean): void;
}

/** The review of a game names that game's language, which need not be the chosen one. */
function wordsAt({ words, lang = "" }: Params, lists: Collection): Words {
  return wordsFor(words ? "own" : "", lists, BUILT_IN_LANGUAGES.includes(lang) ? lang : language.value);
}

/** Asks the solver whenever the address changes. `prepare` loads what `ask` needs, and is never superseded. */
export function useCoach<Result>(
  params: Params,
  ask: ((api: Remote<CoachApi>, request: CoachRequest) => Promise<Result>) | undefined,
  prepare?: (api: Remote<CoachApi>, words: Words) => Promise<void>,
): Coaching<Result> {
  const question = JSON.stringify(params);
  const { version } = useStore(collection);
  const [longFor, setLongFor] = useState<string>();
  const long = longFor === question;
  const outcome = useTask(
    async (superseded) => {
      if (!ask) return undefined;
      const words = wordsAt(params, await loadCollection());
      if (prepare) await coach.call((api) => prepare(api, words));
      proofProgress.set(undefined);
      const onProgress = proxy(({ proving, done }: Progress) => proofProgress.set(proving ? done : undefined));
      const limits = long ? LIMITS.long : LIMITS.usual;
      return coach.search(superseded, RESTART_AFTER_MS, (api) => ask(api, { words, limits, onProgress }));
    },
    [question, long, version],
  );
  return { ...outcome, long, setLong: (wanted) => setLongFor(wanted ? question : undefined) };
}

/** The letter rules of the words that the address asks for. */
export function useLetters(params: Params): Letters {
  const { lang } = wordsAt(params, useStore(collection));
  return useMemo(() => new Letters(lang), [lang]);
}
