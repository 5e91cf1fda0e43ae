// The set that the teacher is working on.

import * as v from "valibot";
import { WordwrightError } from "../../base/errors.ts";
import type { ClassroomSet, SetWord } from "../../make/class-set.ts";
import { SET_GAMES } from "../../make/class-set.ts";
import type { Source } from "../lists/source.ts";
import { keepStorage, remembered, Store } from "../shell/store.ts";
import { games } from "../workers/clients.ts";
import type { SetReading } from "./engine.ts";

const DraftSchema = v.object({
  title: v.string(),
  game: v.picklist(SET_GAMES),
  lang: v.string(),
  words: v.array(v.object({ word: v.string(), hint: v.string() })),
});

const EMPTY: ClassroomSet = { title: "", game: "hangman", lang: "en", words: [] };

export const draft = remembered<ClassroomSet>("set", DraftSchema, EMPTY);

/** What became of the rest of the text that was last read. */
export const leftovers = new Store<SetReading | undefined>(undefined);

/** Whether the dictionary is being asked for hints, or could not be. */
export const hinting = new Store<"busy" | "failed" | undefined>(undefined);

/** Adds the words of a list or a text to the set. */
export async function readIntoDraft(source: Source): Promise<void> {
  const reading = await games.call((api) => api.readSet(source, draft.value.lang));
  if (reading.taken.length === 0)
    throw new WordwrightError("no-words", `${source.name} has no word that suits a lesson.`);
  leftovers.set(reading);
  addWords(reading.taken);
}

export function addWords(words: readonly SetWord[]): void {
  const old = draft.value.words;
  const added = words.filter(({ word }) => !old.some((other) => other.word === word));
  draft.patch({ words: [...old, ...added] });
  keepStorage();
  fillHints(added);
}

export function changeWord(word: string, changes: Partial<SetWord>): void {
  draft.patch({ words: draft.value.words.map((each) => (each.word === word ? { ...each, ...changes } : each)) });
}

export function removeWord(word: string): void {
  draft.patch({ words: draft.value.words.filter((each) => each.word !== word) });
}

/** The words show at once, and their hints follow. One that the teacher has edited meanwhile is left alone. */
export async function fillHints(words: readonly SetWord[]): Promise<void> {
  hinting.set("busy");
  try {
    const hints = await games.call((api) => api.suggestHints(words, draft.value.lang));
    const filled = draft.value.words.map((now) => {
      const at = words.findIndex(({ word, hint }) => word === now.word && hint === now.hint);
      return at < 0 ? now : { ...now, hint: hints[at] };
    });
    draft.patch({ words: filled });
    hinting.set(undefined);
  } catch {
    hinting.set("failed");
  }
}
