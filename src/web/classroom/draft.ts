// The set that the teacher is working on.

import * as v from "valibot";
import { WordwrightError } from "../../base/errors.ts";
import { isHangmanWord } from "../../games/vocabulary.ts";
import { type ClassroomSet, isSameWord, MAX_SET_WORDS, SET_GAMES, type SetWord } from "../../make/class-set.ts";
import type { Source } from "../lists/source.ts";
import { language } from "../shell/language.ts";
import { keepStorage, remembered, Store } from "../shell/store.ts";
import { games } from "../workers/clients.ts";

const WordSchema = v.object({ word: v.string(), hint: v.string() });

const DraftSchema = v.object({
  title: v.string(),
  game: v.picklist(SET_GAMES),
  lang: v.string(),
  words: v.array(WordSchema),
});

const EMPTY: ClassroomSet = { title: "", game: "hangman", lang: language.value, words: [] };

export const draft = remembered<ClassroomSet>("set", DraftSchema, EMPTY);

/** Whether the set is handed out as a spelling test, and not as its game. */
export const isSpellingTest = remembered("set-is-test", v.boolean(), false);

const LeftoversSchema = v.object({
  prose: v.boolean(),
  note: v.string(),
  words: v.array(WordSchema),
  /** How many more words were read than are kept here. */
  unlisted: v.number(),
  skipped: v.object({
    count: v.number(),
    first: v.array(v.object({ text: v.string(), reason: v.string(), line: v.optional(v.number()) })),
  }),
});
const NO_LEFTOVERS = { prose: false, note: "", words: [], unlisted: 0, skipped: { count: 0, first: [] } };
const MAX_LEFTOVERS = 1200;

/** All the words that have been read for this set, whether or not they are in it, and what was last skipped. */
export const leftovers = remembered<v.InferOutput<typeof LeftoversSchema>>(
  "set-leftovers",
  LeftoversSchema,
  NO_LEFTOVERS,
);

/** Whether the dictionary is being asked for hints, or could not be. */
export const hinting = new Store<"busy" | "failed" | undefined>(undefined);

/** Adds the words of a list or a text to the set. */
export async function readIntoDraft(source: Source): Promise<void> {
  const reading = await games.call((api) => api.readSet(source, draft.value.lang));
  if (reading.taken.length === 0)
    throw new WordwrightError("no-words", `${source.name} has no word that suits a lesson.`);
  const { prose, note, taken, spare, skipped } = reading;
  const earlier = draft.value.words.length > 0 ? leftovers.value.words : [];
  const words = [...taken, ...spare.first, ...earlier];
  const isFirst = ({ word }: SetWord, at: number): boolean => words.findIndex((other) => other.word === word) === at;
  leftovers.set({
    prose,
    note,
    words: words.filter(isFirst).slice(0, MAX_LEFTOVERS),
    unlisted: spare.count - spare.first.length,
    skipped: { ...skipped, first: skipped.first.map((each) => ({ ...each, text: each.text.slice(0, 100) })) },
  });
  addWords(taken);
}

function hasWord({ words, lang }: ClassroomSet, word: string): boolean {
  return words.some((other) => isSameWord(other.word, word, lang));
}

/** Adds those words that the set lacks, while it has room. */
export function addWords(words: readonly SetWord[]): void {
  const old = draft.value;
  const all = [...old.words];
  for (const each of words) {
    if (all.length < MAX_SET_WORDS && !hasWord({ ...old, words: all }, each.word)) all.push(each);
  }
  draft.patch({ words: all });
  keepStorage();
  fillHints(all.slice(old.words.length));
}

/** Changes a word's spelling. Gives the reason if it cannot. */
export function respell(word: string, typed: string): string | undefined {
  const spelled = typed.trim().replace(/\s+/g, " ").normalize();
  const others = draft.value.words.filter((each) => each.word !== word);
  if (!isHangmanWord(spelled)) return `A word needs a letter, so "${word}" stays.`;
  if (hasWord({ ...draft.value, words: others }, spelled)) return `"${spelled}" is in the set already.`;
  changeWord(word, { word: spelled });
  leftovers.patch({ words: leftovers.value.words.filter((each) => each.word !== word) });
  return undefined;
}

export function clearSet(): void {
  draft.patch({ title: "", words: [] });
  leftovers.set(NO_LEFTOVERS);
}

export function changeWord(word: string, changes: Partial<SetWord>): void {
  draft.patch({ words: draft.value.words.map((each) => (each.word === word ? { ...each, ...changes } : each)) });
}

export function removeWord(word: string): void {
  draft.patch({ words: draft.value.words.filter((each) => each.word !== word) });
}

/** The words whose hints could not be loaded. Only they are tried again, so that a hint that was cleared stays so. */
let unhinted: readonly SetWord[] = [];

/** The words show at once, and their hints follow. One that the teacher has edited meanwhile is left alone. */
export async function fillHints(added: readonly SetWord[] = []): Promise<void> {
  const words = [...unhinted, ...added];
  unhinted = [];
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
    unhinted = words;
    hinting.set("failed");
  }
}
