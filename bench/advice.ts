// The quality of the Wordle solver's advice, with the built-in words and the default budget.
import { groupBy } from "../src/base/groups.ts";
import { seededRandom } from "../src/base/random.ts";
import { solveWordle } from "../src/library/solve.ts";
import { loadWordleWords } from "../src/library/words.ts";
import { median, printTable, runProcess, wordwright } from "./measure.ts";
import { pick, SEED } from "./random.ts";
import { clueFor, readClassicAnswers } from "./solver.ts";

const OPENERS = {
  "in the book": "adieu arise audio crane house raise slate stare train trace".split(" "),
  "not in the book": "alert canoe dream earth ghost media mouse react share table".split(" "),
};

/** A process for each position, so that no search gains from an earlier one. */
function solve(...args: string[]): { ms: number; total: number | null; proven: boolean } {
  const { ms, stdout } = runProcess(wordwright("solve", "wordle", "--json", ...args));
  return { ms, ...JSON.parse(stdout) };
}

export async function benchAdvice(): Promise<void> {
  const { answers } = await loadWordleWords(5);
  const random = seededRandom(`advice ${SEED}`);
  const secondMoves = Object.entries(OPENERS).map(([openers, words]) => {
    const advice = Array.from({ length: 50 }, () => solve(clueFor(pick(words, random), pick(answers, random))));
    const times = advice.map(({ ms }) => ms);
    return {
      openers,
      proven: advice.filter(({ proven }) => proven).length,
      "median ms": median(times),
      "most ms": Math.max(...times),
    };
  });
  printTable("The second move in 50 random games: whole process", secondMoves);

  const reviews: number[] = [];
  for (const opener of OPENERS["in the book"]) {
    reviews.push(runProcess(wordwright("review", ...(await followAdvice(pick(answers, random), [opener])))).ms);
  }
  printTable("Review of 10 games: whole process", [{ "median ms": median(reviews), "most ms": Math.max(...reviews) }]);

  const classic = readClassicAnswers();
  if (classic.length === 0) return console.log("\nSkipped the classic answers: WORDWRIGHT_REFERENCE_DATA is not set.");
  const lengths: number[] = [];
  for (const answer of classic) lengths.push((await followAdvice(answer, [])).length);
  const average = (lengths.reduce((sum, length) => sum + length) / lengths.length).toFixed(3);
  printTable("Following the advice on the 2,315 classic answers", [
    { lost: lengths.filter((length) => length > 6).length, "average, with a loss as 7": average },
  ]);
}

/** Hard mode's worst positions: the five largest groups after each opener. */
export async function benchHardMode(): Promise<void> {
  const { answers, plausible } = await loadWordleWords(5);
  const rows = Object.entries(OPENERS).map(([openers, words]) => {
    const clues = words.flatMap((guess) => {
      const groups = [...groupBy([...answers, ...plausible], (answer) => clueFor(guess, answer))];
      return groups
        .sort(([, a], [, b]) => b.length - a.length)
        .slice(0, 5)
        .map(([clue]) => clue);
    });
    const unwon = clues.filter((clue) => solve("--hard", clue).total === null);
    const longer = unwon.map((clue) => solve("--hard", clue, "--time=15"));
    return {
      openers,
      positions: clues.length,
      "given up": longer.filter(({ total }) => total !== null).length,
      "no sure win exists": longer.filter(({ total, proven }) => total === null && proven).length,
      "open after 15 s": longer.filter(({ total, proven }) => total === null && !proven).length,
    };
  });
  printTable("Sure wins in hard mode", rows);
}

const advised = new Map<string, string>();

/** The guesses of a game played by the advice, up to seven. */
async function followAdvice(answer: string, opening: readonly string[]): Promise<string[]> {
  const guesses = [...opening];
  while (guesses.at(-1) !== answer && guesses.length < 7) {
    const clues = guesses.map((guess) => clueFor(guess, answer));
    const guess = advised.get(`${clues}`) ?? (await solveWordle({ clues })).guess;
    advised.set(`${clues}`, guess);
    guesses.push(guess);
  }
  return guesses;
}
