// From the options of `hangman` to the words of a sitting.

import { WordwrightError } from "../../../base/errors.ts";
import { counted } from "../../../base/phrases.ts";
import { Deck, sample } from "../../../base/random.ts";
import { Hangman } from "../../../games/hangman/hangman.ts";
import { type Level, wordsAtLevel } from "../../../games/hangman/levels.ts";
import { hangmanWords, KNOWN_IN_ALL } from "../../../games/vocabulary.ts";
import { flagSlurs, loadHangmanWords } from "../../../library/games.ts";
import type { Entry } from "../../../words/entry.ts";
import { openPrompter } from "../../input.ts";
import { lettersFor } from "../../lists.ts";
import { tell } from "../../output.ts";
import { checkLanguageHasWords, loadOwnWords, type PlayOptions, randomFor } from "../options.ts";
import { type Rounds, recordedRound } from "../round.ts";
import type { GameHistory } from "../saving.ts";

export interface Options extends PlayOptions {
  readonly lives?: number;
  readonly word?: string;
  readonly text?: string;
  readonly level?: Level;
}

export async function hangmanRounds(options: Options, history: GameHistory): Promise<Rounds<Hangman>> {
  const { word, text, lives, level, adversary, rounds = Infinity } = options;
  const letters = lettersFor(options);
  if (word === undefined && text === undefined) checkLanguageHasWords(options);
  const { entries, english } = text === undefined ? await loadOwnWords(options) : await loadText(text, options);
  if (word !== undefined) {
    return { count: 1, deal: () => recordedRound(new Hangman({ answer: word, lives, letters }), history, entries) };
  }
  const own = hangmanWords(entries, letters);
  const all = english ? [...new Set([...own, ...(await loadHangmanWords())])] : own;
  if (all.length === 0) throw new WordwrightError("no-words", `There is no word to play in ${text ?? options.dict}.`);
  const random = randomFor(options);
  // Measuring a whole dictionary would take seconds, and a sample holds more words than any sitting.
  const words = level ? wordsAtLevel(sample(all, KNOWN_IN_ALL, random), level, letters) : all;
  const deck = new Deck(words, random);
  const rivals = adversary ? words : undefined;
  return {
    count: rounds,
    deal: () => recordedRound(new Hangman({ answer: deck.draw() ?? "", lives, letters, rivals }), history, entries),
  };
}

/** The words of a text. Where it has none, a terminal asks for another, and a pipe gets the built-in words. */
async function loadText(name: string, options: Options): Promise<{ entries: Entry[]; english: boolean }> {
  const { HangmanDictionary } = await import("../../../node/hangman-dictionary.ts");
  const { entries, skipped, fallbackReason } = await HangmanDictionary.open(name, { encoding: options.encoding });
  if (skipped.length > 0) {
    const words = `${counted(skipped.length, "word")} that could not be decoded, such as "${skipped[0].text.slice(0, 30)}"`;
    tell(`Skipped ${words} on line ${skipped[0].line}. If it is an older Western file, add --encoding windows-1252.`);
  }
  if (!fallbackReason) return { entries: await flagSlurs(entries, lettersFor(options)), english: false };
  tell(fallbackReason);
  const other = process.stdin.isTTY ? await askForName() : undefined;
  if (other) return loadText(other, options);
  tell("Playing the built-in words.");
  return { entries: [], english: true };
}

async function askForName(): Promise<string | undefined> {
  const prompter = openPrompter();
  const name = await prompter.ask("Another file or URL (Enter for the built-in words): ");
  prompter.close();
  // Ctrl-C or Ctrl-D here means "stop", not "start a game".
  if (name === undefined) process.exit();
  return name.trim();
}
