// What the games say about their words. The dictionary is large, so it loads only when a word is looked up.
import type { Dictionary } from "../find/meaning/dictionary.ts";
import type { Game, MoveResult } from "../games/game.ts";
import type { Hangman } from "../games/hangman/hangman.ts";
import { blankOut } from "../words/blank-out.ts";
import { couldBeEnglish, loadSlurs } from "./games.ts";

async function dictionaryFor({ answer, letters }: Game): Promise<Dictionary | undefined> {
  return couldBeEnglish(answer, letters) ? (await import("../library/find.ts")).loadDictionary() : undefined;
}

function hasAny(text: string, words: ReadonlySet<string>): boolean {
  return text
    .toLowerCase()
    .split(/\P{L}+/u)
    .some((word) => words.has(word));
}

/**
 * Gives the next Hangman hint. The clue is `definition`, which is the list's own or the sentence that the word came
 * from, with the word blanked. Without one, it comes from the dictionary.
 */
export async function hangmanHint(game: Hangman, definition?: string): Promise<MoveResult> {
  if (game.hintsUsed > 0) return game.hint();
  const usable = definition && !hasAny(definition, await loadSlurs(game.letters));
  return game.hint(usable ? blankOut(definition, game.answer) : (await dictionaryFor(game))?.hint(game.answer));
}

/** The meaning of a game's answer, to show when it is over: `definition` if the list has one, or the dictionary's. */
export async function explainAnswer(game: Game, definition?: string): Promise<string | undefined> {
  if (definition) return definition;
  const sense = (await dictionaryFor(game))?.define(game.answer).find(({ mild }) => mild);
  return sense && `(${sense.partOfSpeech}) ${sense.text}`;
}
