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

/** An id has to be unique, but not secret. Loading `crypto` would add a tenth to the time that a game takes to start. */
export function newId(): string {
  return [Date.now(), Math.random() * 2 ** 53, Math.random() * 2 ** 53]
    .map((part) => Math.floor(part).toString(36))
    .join("-");
}
