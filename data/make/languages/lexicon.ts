// Chooses and scores a language's words. Its sources hold millions of forms, and a pack has room for the likeliest.
import type { Entry } from "../../../src/words/entry.ts";
import { type Recipe, readArray, readHunspell, readRanked } from "./sources.ts";

const SIZE = 160_000;
/** Longer forms are made only by a dictionary's first affix, which is enough for those that are in use. */
const FULLY_EXPANDED = 7;
/** The rank of a word that one corpus has and the other lacks. */
const UNRANKED = 120_000;
/** Two words are taken to be related if they differ only in endings of at most this length. */
const MAX_ENDING = 3;
const MIN_ROOT = 4;

const WORD = /^\p{L}\p{Ll}*(?:-\p{Ll}+)*$/u;

/** How common each lower-case word is, from about 38 to 100. Speech counts for more than Wikipedia. */
function scoreRanked(recipe: Recipe): Map<string, number> {
  const [spoken, written] = (["commonWords", "wikipedia"] as const).map(
    (list) => new Map(readRanked(recipe, list).map((word, at) => [word, at + 1])),
  );
  const scoreOf = (word: string): number => {
    const [inSpeech, inWriting] = [spoken, written].map((ranks) => Math.log10(ranks.get(word) ?? UNRANKED));
    return Math.min(100, 133 - 19 * (0.65 * inSpeech + 0.35 * inWriting));
  };
  return new Map([...spoken.keys(), ...written.keys()].map((word) => [word, scoreOf(word)]));
}

function rootsOf(word: string): string[] {
  const count = Math.min(MAX_ENDING, word.length - MIN_ROOT) + 1;
  return Array.from({ length: Math.max(0, count) }, (_, cut) => word.slice(0, word.length - cut));
}

/** Every correctly spelled form, some of them more than once. */
export function* readForms(recipe: Recipe): Generator<string> {
  const sources = [
    readArray(recipe.forms),
    readHunspell(recipe, { maxLength: FULLY_EXPANDED }),
    readHunspell(recipe, {}),
  ];
  const whole = new Set([...readHunspell(recipe, { stemsOnly: true }), ...readRanked(recipe, "commonWords")]);
  const isWhole = (form: string): boolean => !recipe.fragments?.test(form) || whole.has(form);
  for (const forms of sources) for (const form of forms) if (WORD.test(form) && isWhole(form)) yield form;
}

export interface Scoring {
  readonly recipe: Recipe;
  /** Words that were read and found familiar. They are kept, whatever the sources say. */
  readonly familiar: ReadonlySet<string>;
  readonly capitalisesNouns: boolean;
}

/** The best entries among `forms`, in no order. */
export function makeLexicon(forms: Iterable<string>, { recipe, familiar, capitalisesNouns }: Scoring): Entry[] {
  const ranked = scoreRanked(recipe);
  const roots = new Map<string, number>();
  for (const [word, score] of ranked) {
    for (const root of rootsOf(word)) roots.set(root, Math.max(score, roots.get(root) ?? 0));
  }
  const stems = new Set(readHunspell(recipe, { stemsOnly: true }));

  /** A form that neither corpus has scores under 38: more if it is short, a stem, or close to a common word. */
  const estimate = (form: string, lower: string): number => {
    const related = Math.max(0, ...rootsOf(lower).map((root, cut) => (roots.get(root) ?? 0) - 8 * cut));
    return Math.min(37, 15 + related / 4 + (stems.has(form) ? 11 : 0) - 0.6 * form.length);
  };
  const scores = new Map<string, number>();
  for (const form of forms) {
    const lower = form.toLowerCase();
    // A name is worth its room only if it is in use.
    const score = ranked.get(lower) ?? (form === lower || capitalisesNouns ? estimate(form, lower) : 0);
    if (score >= 8) scores.set(form, form.length === 1 ? 5 : score);
  }
  for (const word of familiar) scores.set(word, Math.max(55, scores.get(word) ?? 0));

  const firstNames = new Set(readRanked(recipe, "firstnames"));
  const toEntry = ([word, score]: [string, number]): Entry => {
    const lower = word.toLowerCase();
    if (word === lower) return { word, score };
    const isName = !capitalisesNouns || (firstNames.has(lower) && !familiar.has(word));
    // The corpora ignore case, so a rank that two spellings share goes to the one in lower case.
    const isShadowed = scores.has(lower) && !familiar.has(word);
    return { word, score: isShadowed ? score / 2 : score, kind: isName ? "name" : "word" };
  };
  return [...scores]
    .map(toEntry)
    .sort((a, b) => b.score - a.score || (a.word < b.word ? -1 : 1))
    .slice(0, SIZE)
    .map((entry) => ({ ...entry, score: Math.round(entry.score) }));
}
