// The set that the teacher is working on.

import * as v from "valibot";
import { WordwrightError } from "../../base/errors.ts";
import { isHangmanWord } from "../../games/vocabulary.ts";
import { type ClassroomSet, isSameWord, MAX_SET_WORDS, SET_GAMES, type SetWord } from "../../make/class-set.ts";
import type { Source } from "../lists/source.ts";
import { language } from "../shell/language.ts";
import { keepStorage, remembered, Store } from "../shell/store.ts";
import { games } from "../workers/clients.ts";
import { type DraftWord, DraftWordSchema, needsHint, respelled, withoutLookup } from "./draft-word.ts";

const WordSchema = v.object({ word: v.string(), hint: v.string() });

const DraftSchema = v.object({
  title: v.string(),
  game: v.picklist(SET_GAMES),
  lang: v.string(),
  words: v.array(DraftWordSchema),
});

interface Draft extends ClassroomSet {
  readonly words: readonly DraftWord[];
}

const EMPTY: Draft = { title: "", game: "hangman", lang: language.value, words: [] };

export const draft = remembered<Draft>("set", DraftSchema, EMPTY);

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
    if (all.length < MAX_SET_WORDS && !hasWord({ ...old, words: all }, each.word))
      all.push({ ...each, origin: "pending" });
  }
  draft.patch({ words: all });
  keepStorage();
  fillHints();
}

/** Changes a word's spelling. Gives the reason if it cannot. */
export function respell(word: string, typed: string): string | undefined {
  const spelled = typed.trim().replace(/\s+/g, " ").normalize();
  const others = draft.value.words.filter((each) => each.word !== word);
  if (!isHangmanWord(spelled)) return `A word needs a letter, so "${word}" stays.`;
  if (hasWord({ ...draft.value, words: others }, spelled)) return `"${spelled}" is in the set already.`;
  changeWords((each) => (each.word === word ? respelled(each, spelled) : each));
  fillHints();
  leftovers.patch({ words: leftovers.value.words.filter((each) => each.word !== word) });
  return undefined;
}

export function clearSet(): void {
  draft.patch({ title: "", words: [] });
  leftovers.set(NO_LEFTOVERS);
}

export function changeLanguage(lang: string): void {
  draft.patch({ lang, words: draft.value.words.map(withoutLookup) });
  fillHints();
}

export function writeHint(word: string, hint: string): void {
  changeWords((each) => (each.word === word ? { word, hint, origin: "teacher" } : each));
}

function changeWords(change: (entry: DraftWord) => DraftWord): void {
  draft.patch({ words: draft.value.words.map(change) });
}

export function removeWord(word: string): void {
  draft.patch({ words: draft.value.words.filter((each) => each.word !== word) });
}

let lastFilling = 0;

/** The words show at once, and their hints follow. One that the teacher has edited meanwhile is left alone. */
export async function fillHints(): Promise<void> {
  const filling = ++lastFilling;
  const { lang } = draft.value;
  const asked = draft.value.words.filter((each) => needsHint(each, lang));
  hinting.set(asked.length > 0 ? "busy" : undefined);
  if (asked.length === 0) return;
  const hinted = await games.call((api) => api.suggestHints(asked, lang)).catch(() => undefined);
  // A later call has asked for all that is still wanted.
  if (filling !== lastFilling) return;
  // Another tab may have changed the language.
  if (hinted && draft.value.lang === lang) {
    changeWords((now) => {
      const at = asked.findIndex(
        ({ word, hint, origin }) => word === now.word && hint === now.hint && origin === now.origin,
      );
      return at < 0 ? now : hinted[at];
    });
  }
  hinting.set(hinted ? undefined : "failed");
}
