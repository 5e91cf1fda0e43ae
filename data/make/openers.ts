// Writes the opening book: `npm run openers`, or `npm run openers -- 60 5 hard` for at most 60 s of processor time a search, five
// letters and hard mode only. A code such as `fr` among those chooses the language. Each result is saved at once, and
// a later run searches only what is not yet proven.
import { readFileSync, writeFileSync } from "node:fs";
import { loadBuiltInLists } from "../../src/app/coach/built-in-lists.ts";
import { fingerprint, readBook, writeEntry } from "../../src/app/coach/opening-book.ts";
import { WORDLE_LENGTHS } from "../../src/games/vocabulary.ts";
import { Difficulty } from "../../src/games/wordle/difficulty.ts";
import { BUILT_IN_LANGUAGES } from "../../src/languages/packs.ts";
import { clock, languageOf } from "../../src/library/platform.ts";
import { workerThreads } from "../../src/node/solver/threads.ts";
import { BOOK_MAX_GUESSES, type BookEntry } from "../../src/solve/wordle/book.ts";
import { parseClue } from "../../src/solve/wordle/clues.ts";
import { findBestMoves, rateMove } from "../../src/solve/wordle/moves.ts";
import { bestOfEach, type Rating } from "../../src/solve/wordle/rating.ts";
import { withRun } from "../../src/solve/wordle/request.ts";
import { type GameState, Solver } from "../../src/solve/wordle/solver.ts";
import { readList } from "./sources.ts";

const TOP = 10;
/** When the words have changed, this many of the former best openers are rated again. */
const FORMER = 2;
/** With fewer candidates than this, a second move is proven at once without the book. */
const MIN_CANDIDATES = 80;

/** Counts processor time, so that a busy machine does not make a worse book. */
const processorClock = { ...clock, now: () => process.cpuUsage().user / 1000 };

const time = Number(process.argv[2] ?? 3600);
const chosen = <Choice>(all: readonly Choice[]): readonly Choice[] => {
  const named = all.filter((choice) => process.argv.slice(3).includes(String(choice)));
  return named.length > 0 ? named : all;
};

const language = languageOf({ lang: chosen(BUILT_IN_LANGUAGES)[0] });
/** The first guesses that many players use are known only for the default language. */
const usualOpeners = language === languageOf() ? [...readList("openers")] : [];

for (const length of chosen(WORDLE_LENGTHS)) {
  const file = `data/${language.checkHasWords().folder}/openers-${length}.txt`;
  const lists = await loadBuiltInLists(language, length);
  const stamp = `${fingerprint(lists)}`;
  const mayOpen = new Set([...lists.allowed, ...lists.tiers.flatMap(({ words, likely }) => (likely ? words : []))]);
  const former = readBook(readFileSync(file, "utf8"));
  const readLines = (): string[] => {
    const [first, ...lines] = readFileSync(file, "utf8").trimEnd().split("\n");
    return first === stamp ? lines : [];
  };
  const get = (key: string): BookEntry | undefined => readBook(`\n${readLines().join("\n")}\n`).get(key);
  const solver = new Solver(lists, { exact: true, get });
  const save = (key: string, entry: BookEntry): void => {
    const lines = [...readLines().filter((line) => !line.startsWith(`${key}\t`)), writeEntry(key, entry)];
    writeFileSync(file, `${[stamp, ...lines.sort()].join("\n")}\n`);
    console.log(length, key, entry.ratings[0].guess, `${entry.proven} proven`);
  };

  for (const difficulty of chosen(Object.values(Difficulty))) {
    const options = { difficulty, time, prove: true, threads: workerThreads() };
    const start = solver.start(difficulty, BOOK_MAX_GUESSES);
    const findBest = async (state: GameState, top: number): Promise<BookEntry> => {
      const wanted = { top, alternatives: state !== start };
      const { moves, proven } = await withRun(options, processorClock, (run) =>
        findBestMoves(solver, state, run, wanted),
      );
      return { ratings: moves.map(({ rating }) => rating), ranked: top, proven: proven ? top : 0 };
    };
    /** Adds first guesses to the book. Each keeps its best rating. */
    const addOpeners = (ratings: readonly Rating[], proven = 0): void => {
      const earlier = get(start.key);
      save(start.key, {
        ratings: bestOfEach([...ratings, ...(earlier?.ratings ?? [])]),
        ranked: TOP,
        proven: Math.max(proven, earlier?.proven ?? 0),
      });
    };

    const rate = async (guess: number): Promise<void> =>
      addOpeners([(await withRun(options, processorClock, (run) => rateMove(solver, start, guess, run))).rating]);

    // Where the search of all guesses cannot finish, it does less for each than a search of that guess alone.
    const known = get(start.key)?.ratings.slice(0, TOP) ?? former.get(start.key)?.ratings.slice(0, FORMER) ?? [];
    for (const { guess } of known) if (mayOpen.has(guess)) await rate(solver.words.id(guess));
    // The proof of the best one is far quicker than that of all ten.
    for (const top of [1, TOP]) {
      const { ratings, proven } = await findBest(start, top);
      addOpeners(ratings, proven);
    }

    const usual = difficulty === Difficulty.Strict ? [] : usualOpeners.filter((word) => word.length === length);
    for (const opener of new Set([get(start.key)?.ratings[0].guess ?? "", ...usual])) {
      const guess = solver.words.id(opener);
      for (const { marks, size } of solver.groups(start, guess)) {
        const state = solver.after(start, parseClue({ guess: opener, marks }, lists.letters));
        if (state && size >= MIN_CANDIDATES && !get(state.key)?.proven) save(state.key, await findBest(state, 1));
      }
      await rate(guess);
    }
  }
}
