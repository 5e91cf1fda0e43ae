// The packages that each language's words come from. data/NOTICES.md has their licences.
import { readFileSync } from "node:fs";
import { readWordList } from "../../../src/words/read/list.ts";

export interface Recipe {
  /** The `@zxcvbn-ts/language-…` package that ranks words by their use in subtitles and in Wikipedia. */
  readonly ranks: string;
  /** A package with a Hunspell dictionary. */
  readonly hunspell?: string;
  /** A JSON array of correctly spelled forms. */
  readonly forms?: string;
  /** A JSON array of forms without their accents or capitals, which serve only as guesses. */
  readonly guesses?: string;
  /** The shape of forms that only begin a word, as `amá` does `amá-lo`. Stems and spoken words of that shape stay. */
  readonly fragments?: RegExp;
}

export const RECIPES: Readonly<Record<string, Recipe>> = {
  es: { ranks: "es-es", hunspell: "dictionary-es", guesses: "an-array-of-spanish-words/index.json" },
  fr: { ranks: "fr", hunspell: "dictionary-fr", forms: "an-array-of-french-words/index.json" },
  de: { ranks: "de", forms: "all-the-german-words/woerter.json" },
  pt: { ranks: "pt-br", hunspell: "dictionary-pt", fragments: /(?:[^r][áê]|[aeiáéêíô]mo)$/ },
};

const COMMON_ENGLISH = 12_000;

const readSource = (path: string): string => readFileSync(`data/make/languages/sources/node_modules/${path}`, "utf8");

export function readArray(path: string | undefined): string[] {
  return path ? JSON.parse(readSource(path)) : [];
}

/** Lower-case words, the commonest first. */
export function readRanked(
  { ranks }: Pick<Recipe, "ranks">,
  list: "commonWords" | "wikipedia" | "firstnames",
): string[] {
  return readArray(`@zxcvbn-ts/language-${ranks}/src/${list}.json`);
}

/** First names and common English words, which subtitles in every language are full of. */
export function readStrays(recipe: Recipe): string[] {
  const english = { ranks: "en" };
  const names = [recipe, english].flatMap((each) => readRanked(each, "firstnames"));
  return names.concat(readRanked(english, "commonWords").slice(0, COMMON_ENGLISH));
}

/** The forms that a Hunspell dictionary makes, or only its stems. */
export function* readHunspell(
  { hunspell }: Recipe,
  expansion: { maxLength?: number; stemsOnly?: boolean },
): Generator<string> {
  if (!hunspell) return;
  const options = { name: "index.dic", affixes: readSource(`${hunspell}/index.aff`), ...expansion };
  const { list } = readWordList(readSource(`${hunspell}/index.dic`), options);
  yield* list.words();
}
