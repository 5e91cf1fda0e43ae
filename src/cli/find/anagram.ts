import type { Command } from "commander";
import { printable } from "../../base/printable.ts";
import { MAX_ANAGRAM_WORDS } from "../../find/anagram/anagrams.ts";
import type { AnagramOptions } from "../../find/options.ts";
import { printColumns, printRest, screenful } from "../columns.ts";
import { addExamples, wholeNumber } from "../command.ts";
import { addDictOption, addReadingOptions, lettersFor } from "../lists.ts";
import { Exit, print, printJson, tell } from "../output.ts";
import { type LexiconOptions, lexiconFor } from "./lexicon.ts";
import { addEntryOptions } from "./options.ts";
import { streamResults } from "./results.ts";

interface Options extends LexiconOptions, AnagramOptions {
  readonly count?: boolean;
  readonly limit?: number;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .argument("<phrase...>", "the letters to use, all of them")
    .option("--max-words <n>", "the most words in a set (default: 3)", wholeNumber(1, MAX_ANAGRAM_WORDS))
    .option("--min-length <n>", "the fewest letters in a word (default: 1)", wholeNumber(1))
    .option("--with <word>", "a word that every set has; can be repeated", (word: string, earlier: string[] = []) => [
      ...earlier,
      printable(word),
    ])
    .option("--limit <n>", "stop after this many", wholeNumber(1))
    .option("--count", "print only the number of sets")
    .option("--json", "print JSON")
    .action(anagram);
  addReadingOptions(addDictOption(addEntryOptions(command)));
  addExamples(command, {
    "anagram dormitory": "Sets of up to three words, best first.",
    'anagram "Clint Eastwood" --with action': "Only sets with this word.",
  });
}

async function anagram(pieces: string[], options: Options): Promise<void> {
  const { maxWords, minLength, kind, minScore, offensive } = options;
  const lexicon = await lexiconFor(options, lettersFor(options).of(pieces.join(" ")).length);
  const sets = lexicon.anagrams(pieces.join(" "), {
    maxWords,
    minLength,
    kind,
    minScore,
    offensive,
    with: options.with,
  });
  const onScreen = process.stdout.isTTY && !options.json && !options.count;
  const limit = options.limit ?? (onScreen ? screenful() : Infinity);
  const wanted = first(limit, sets);
  const toLine = (set: string[]): string => set.join(" ");
  let count = 0;
  if (options.count) {
    for (const _ of wanted) count++;
    if (options.json) printJson({ count, anagrams: [] });
    else print(String(count));
  } else if (onScreen) {
    const lines: string[] = [];
    let shown: number;
    try {
      for (const set of wanted) count = lines.push(toLine(set));
    } finally {
      // A search that gives up still shows what it has found.
      shown = printColumns(lines, options.limit !== undefined);
    }
    if (shown < count) printRest(shown, count < limit ? count : undefined);
  } else count = await streamResults([wanted], options.json ? { name: "anagrams", toJson: (set) => set } : { toLine });

  if (count > 0) return;
  process.exitCode = Exit.NoResult;
  if (!options.json && !options.count) tell("No anagrams. A higher --max-words may find some.");
}

/** Stops without asking for one more, which could take long to find. */
function* first<Item>(count: number, items: Iterable<Item>): Generator<Item> {
  for (const item of items) {
    yield item;
    if (--count === 0) return;
  }
}
