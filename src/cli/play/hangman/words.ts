import { WordSource } from "../../../app/word-source.ts";
import { counted } from "../../../base/phrases.ts";
import { languageOf } from "../../../library/platform.ts";
import { openPrompter } from "../../input.ts";
import { tell } from "../../output.ts";
import type { PlayOptions } from "../options.ts";

/** The words of a text. Where it has none, a terminal asks for another, and a pipe gets the built-in words. */
export async function loadText(name: string, options: PlayOptions): Promise<WordSource> {
  const { HangmanDictionary } = await import("../../../node/hangman-dictionary.ts");
  const { entries, skipped, fallbackReason } = await HangmanDictionary.open(name, { encoding: options.encoding });
  if (skipped.length > 0) {
    const words = `${counted(skipped.length, "word")} that could not be decoded, such as "${skipped[0].text.slice(0, 30)}"`;
    tell(`Skipped ${words} on line ${skipped[0].line}. If it is an older Western file, add --encoding windows-1252.`);
  }
  if (!fallbackReason) return new WordSource(languageOf(options), { entries });
  tell(fallbackReason);
  const other = process.stdin.isTTY ? await askForName() : undefined;
  if (other) return loadText(other, options);
  tell("Playing the built-in words.");
  return new WordSource(languageOf(languageOf(options).hasWords ? options : {}));
}

async function askForName(): Promise<string | undefined> {
  const prompter = openPrompter();
  const name = await prompter.ask("Another file or URL (Enter for the built-in words): ");
  prompter.close();
  // Ctrl-C or Ctrl-D here means "stop", not "start a game".
  if (name === undefined) process.exit();
  return name.trim();
}
