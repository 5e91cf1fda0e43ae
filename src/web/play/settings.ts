import * as v from "valibot";
import { BOARD_COUNTS } from "../../games/boards/boards.ts";
import { Level, THEMES } from "../../games/hangman/levels.ts";
import { WORDLE_LENGTHS } from "../../games/vocabulary.ts";
import { Difficulty } from "../../games/wordle/difficulty.ts";
import { WORD_CHOICES } from "../lists/source.ts";
import { remembered } from "../shell/store.ts";

/** 0 is no limit. */
export const GUESS_LIMITS = [3, 4, 5, 6, 7, 8, 10, 0];
export const LIVES = [3, 4, 5, 6, 7, 8, 10, 12];

const Length = v.picklist(WORDLE_LENGTHS);
const flag = v.fallback(v.boolean(), false);
const words = v.fallback(v.picklist(WORD_CHOICES), "");

const ChoicesSchema = v.object({
  length: v.fallback(Length, 5),
  boards: v.fallback(v.picklist(BOARD_COUNTS), 4),
  dailyLength: v.fallback(v.optional(Length), undefined),
  difficulty: v.fallback(v.enum(Difficulty), Difficulty.Normal),
  maxGuesses: v.fallback(v.picklist(GUESS_LIMITS), 6),
  anyGuess: flag,
  wordleAdversary: flag,
  wordleWords: words,
  level: v.fallback(v.union([v.enum(Level), v.literal("any")]), "any"),
  theme: v.fallback(v.picklist(["any", ...THEMES]), "any"),
  lives: v.fallback(v.picklist(LIVES), 6),
  hangmanAdversary: flag,
  hangmanWords: words,
});

/** Version 1 of the storage had one length for the daily and for other words. */
export const SettingsSchema = v.pipe(
  ChoicesSchema,
  v.transform((chosen) => ({ ...chosen, dailyLength: chosen.dailyLength ?? chosen.length })),
);

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const settings = remembered("settings", SettingsSchema, v.parse(SettingsSchema, {}));
