// Finds the best openers for the built-in lists: `npm run openers`, or `npm run openers -- 60 5` for 60 seconds in each
// mode and for five letters only. Each result is saved at once, and the search starts from those saved before.
import { readFileSync, writeFileSync } from "node:fs";
import { type BookLine, fingerprint, parseBooks } from "../../src/app/coach/opening-book.ts";
import { loadBuiltInLists } from "../../src/app/coach/solver-lists.ts";
import { WORDLE_LENGTHS } from "../../src/games/vocabulary.ts";
import { Difficulty } from "../../src/games/wordle/difficulty.ts";
import { languageOf } from "../../src/library/platform.ts";
import { rankOpeners } from "../../src/library/solve.ts";
import { workerThreads } from "../../src/node/solver/threads.ts";

const FILE = "data/english/openers.txt";
const [TOP, MAX_GUESSES] = [10, 6];
const [time = 120, ...lengths] = process.argv.slice(2).map(Number);

for (const length of lengths.length > 0 ? lengths : WORDLE_LENGTHS) {
  const lists = await loadBuiltInLists(languageOf(), length);
  for (const difficulty of Object.values(Difficulty)) {
    const options = { length, difficulty, maxGuesses: MAX_GUESSES, top: TOP, time, prove: true };
    const { openers, proven } = await rankOpeners({ ...options, threads: workerThreads() });
    const found: BookLine = { length, difficulty, maxGuesses: MAX_GUESSES, lists: fingerprint(lists), proven, openers };
    const others = parseBooks(readFileSync(FILE, "utf8")).filter(
      (book) => book.length !== length || book.difficulty !== difficulty,
    );
    const lines = [...others, found].map((book) => `${JSON.stringify(book)}\n`);
    writeFileSync(FILE, lines.sort().join(""));
    console.log(length, difficulty, proven ? "proven" : "not proven", openers[0]);
  }
}
