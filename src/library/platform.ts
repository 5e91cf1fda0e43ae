// What the core has passed in, as every JavaScript runtime provides it.
import { type DataSource, Language } from "../languages/language.ts";
import type { Clock } from "../solve/budget.ts";
import { type LanguageOptions, lettersOf } from "../words/letters.ts";
import { allData } from "./data.ts";

export const clock: Clock = {
  now: () => performance.now(),
  pause: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
};

/** The language that `options` name, reading its words from `data`. */
export function languageFrom(data: DataSource, options: LanguageOptions): Language {
  return Language.open(lettersOf(options), data);
}

/** The language that `options` name, with all of its built-in data. */
export function languageOf(options: LanguageOptions = {}): Language {
  return languageFrom(allData, options);
}

/** `crypto.randomUUID` is missing from a page that is served over plain HTTP. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
