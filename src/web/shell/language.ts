import * as v from "valibot";
import { BUILT_IN_LANGUAGES } from "../../languages/packs.ts";
import { DEFAULT_LANGUAGE } from "../../words/letters.ts";
import { remembered } from "./store.ts";

/** The first of the browser's languages that has built-in words. */
function firstChoice(): string {
  const preferred = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  return preferred.find((lang) => BUILT_IN_LANGUAGES.includes(lang)) ?? DEFAULT_LANGUAGE;
}

/** Those who played before there was a choice have a streak in the default language, and so start with that. */
function hasPlayedBefore(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("wordwright-game-"));
  } catch {
    return false;
  }
}

/** The language of the built-in words, on every screen. */
export const language = remembered("language", v.picklist(BUILT_IN_LANGUAGES), firstChoice());

// The upgrade removes the sign of earlier play, so the choice is saved now.
if (hasPlayedBefore()) language.set(DEFAULT_LANGUAGE);
