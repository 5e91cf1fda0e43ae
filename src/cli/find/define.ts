import type { Command } from "commander";
import { openDictionary, openSenses } from "../../app/meanings.ts";
import { WordwrightError } from "../../base/errors.ts";
import type { Sense } from "../../find/meaning/dictionary.ts";
import { languageOf } from "../../library/platform.ts";
import { addExamples } from "../command.ts";
import { screenColumns, wrap } from "../layout.ts";
import { Exit, paint, print, printJson, tell } from "../output.ts";

/** Longer lines are hard to read, however wide the terminal. */
const MAX_WIDTH = 100;
const INDENT = "     ";

export function define(command: Command): void {
  command
    .argument("<word...>", "a word or phrase, in any form")
    .option("--lang <code>", "the word's language: es, fr, de and pt have English meanings for a basic vocabulary")
    .option("--all", "on a terminal, show every sense and not only a screenful")
    .option("--json", "print the senses as JSON")
    .action(run);
  addExamples(command, {
    "define tiger": "The senses of a word, the most used first.",
    "define went": "An inflected form leads to its lemma.",
    "define ice cream": "A phrase needs no quotes.",
  });
}

interface Options {
  readonly lang?: string;
  readonly all?: boolean;
  readonly json?: boolean;
}

async function run(words: string[], { lang, all, json }: Options): Promise<void> {
  const word = words.join(" ").trim();
  if (!word) throw new WordwrightError("bad-word", "Give a word to define, as in: wordwright define tiger");
  const language = languageOf({ lang });
  const { name, words: builtIn } = language.pack;
  if (!builtIn) throw new WordwrightError("no-words", `There is no built-in dictionary for ${name}.`);
  const senses = (await openSenses(language))(word);
  if (json) printJson({ word, senses });
  else if (process.stdout.isTTY) showEntry(senses, all ? Number.POSITIVE_INFINITY : process.stdout.rows || 24);
  else for (const { lemma, partOfSpeech, text } of senses) print(`${lemma} (${partOfSpeech}): ${text}`);
  if (senses.length > 0) return;
  if (builtIn.hasDictionary) {
    const suggestion = (await openDictionary(language)).suggest(word);
    tell(`"${word}" is not in the dictionary.${suggestion ? ` Did you mean "${suggestion}"?` : ""}`);
  } else tell(`"${word}" is not in the basic vocabulary, which is all that is defined in ${name}.`);
  process.exitCode = Exit.NoResult;
}

/** Prints as many senses as fit in `rows`, as a dictionary sets them: numbered, under their lemma. */
function showEntry(senses: readonly Sense[], rows: number): void {
  const width = Math.max(20, Math.min(screenColumns(), MAX_WIDTH)) - INDENT.length;
  // The note about the rest and the prompt need a line each.
  let room = rows - 2;
  for (const [place, { lemma, partOfSpeech, text, synonyms }] of senses.entries()) {
    const [first, ...rest] = wrap(`${partOfSpeech} ${text}`, width);
    const lines = [
      ...(lemma === senses[place - 1]?.lemma ? [] : [paint("bold", lemma)]),
      `${`${place + 1}. `.padStart(INDENT.length)}${paint("cyan", partOfSpeech)}${first.slice(partOfSpeech.length)}`,
      ...rest.map((line) => INDENT + line),
      ...wrap(synonyms.length > 0 ? `also: ${synonyms.join(", ")}` : "", width).map(
        (line) => INDENT + paint("dim", line),
      ),
    ];
    room -= lines.length;
    if (room < 0 && place > 0) {
      tell(`${senses.length - place} more: add --all to see every sense.`);
      return;
    }
    print(lines.join("\n"));
  }
}
