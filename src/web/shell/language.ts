import * as v from "valibot";
import { BUILT_IN_LANGUAGES } from "../../languages/packs.ts";
import { DEFAULT_LANGUAGE } from "../../words/letters.ts";
import { remembered } from "./store.ts";

/** The first of the browser's languages that has built-in words. */
function firstChoice(): string {
  const preferred = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  return preferred.find((lang) => BUILT_IN_LANGUAGES.includes(lang)) ?? DEFAULT_LANGUAGE;
}

/** The names of what the app has saved in this browser, or nothing where storage is blocked. */
function listSaved(): string[] | undefined {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith("wordwright-"));
  } catch {
    return undefined;
  }
}

const saved = listSaved();

/**
 * The language of the built-in words, on every screen. Those who came before there was a choice have their streak in
 * the default language, and so start with that.
 */
export const language = remembered(
  "language",
  v.picklist(BUILT_IN_LANGUAGES),
  saved?.length ? DEFAULT_LANGUAGE : firstChoice(),
);

// Saved at once, or the next visit could not tell a new player from one of those.
if (saved && !saved.includes("wordwright-language")) language.set(language.value);
