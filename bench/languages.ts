// Each built-in language: its size, its start-up, and how often the solver's advice wins its own five-letter answers.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { BUILT_IN_LANGUAGES } from "../src/languages/packs.ts";
import { scoreGuess } from "../src/library/marks.ts";
import { languageOf } from "../src/library/platform.ts";
import { solveWordle } from "../src/library/solve.ts";
import { printTable, scratch, timeProcesses, wordwright } from "./measure.ts";

const MAX_GUESSES = 6;

/** The guesses that the advice takes for each answer. A position that two games share is solved once. */
async function followAdvice(lang: string): Promise<number[]> {
  const language = languageOf({ lang });
  const advised = new Map<string, string>();
  const counts: number[] = [];
  for (const answer of (await language.wordleWords(5)).answers) {
    const clues: string[] = [];
    while (!clues.at(-1)?.endsWith("!!!!!") && clues.length < MAX_GUESSES) {
      const guess = advised.get(`${clues}`) ?? (await solveWordle({ lang, clues })).guess;
      advised.set(`${clues}`, guess);
      clues.push(`${guess}=${scoreGuess(guess, answer, { lang }).join("")}`);
    }
    counts.push(clues.at(-1)?.endsWith("!!!!!") ? clues.length : Infinity);
  }
  return counts;
}

function downloadSize(lang: string): number {
  const folder = `dist/web/data/${languageOf({ lang }).checkHasWords().folder}`;
  return readdirSync(folder).reduce((sum, name) => sum + gzipSync(readFileSync(`${folder}/${name}`)).length, 0);
}

export async function benchLanguages(): Promise<void> {
  const time = (...args: string[]): number[] =>
    timeProcesses(
      BUILT_IN_LANGUAGES.map((lang) => ({ ...wordwright(...args, "--lang", lang), env: { WORDWRIGHT_HOME: scratch } })),
      9,
    );
  const [find, play, solve] = [time("find", "c?r?e"), time("wordle"), time("solve", "wordle")];
  const rows = BUILT_IN_LANGUAGES.map((lang, at) => ({
    Language: lang,
    "Download, MB": downloadSize(lang) / 1e6,
    "find, ms": find[at],
    "wordle, ms": play[at],
    "solve wordle, ms": solve[at],
  }));
  printTable("Languages", rows);
  const results = [];
  // The default language's advice is measured in solver.ts.
  for (const lang of BUILT_IN_LANGUAGES.slice(1)) {
    const counts = await followAdvice(lang);
    const wins = counts.filter(Number.isFinite);
    const average = wins.reduce((sum, count) => sum + count) / wins.length;
    const opener = (await solveWordle({ lang })).guess;
    results.push({ Language: lang, Opener: opener, Won: `${wins.length} of ${counts.length}`, Guesses: average });
  }
  printTable("Following the advice", results);
}
