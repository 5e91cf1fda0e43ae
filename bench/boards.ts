// Games of several boards on the classic lists: the solver's advice beside a greedy baseline, on the same answers.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sample, seededRandom } from "../src/base/random.ts";
import { adviseOnBoards } from "../src/solve/boards/advice.ts";
import { parseBoardClues } from "../src/solve/boards/clues.ts";
import { type Candidates, findSureWord, type Position } from "../src/solve/boards/position.ts";
import { Budget } from "../src/solve/budget.ts";
import { Splitter } from "../src/solve/wordle/search/splitter.ts";
import { Solver } from "../src/solve/wordle/solver.ts";
import { Letters } from "../src/words/letters.ts";
import { median, printTable } from "./measure.ts";
import { SEED } from "./random.ts";

const GAMES = Number(process.env.BENCH_GAMES ?? 2000);
const BASELINE_OPENER = "salet";

/** Gives the next guess, from the clues as a user would type them or from the candidates. */
type Player = (clues: readonly string[], position: Position) => number | Promise<number>;

const cpuMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
/** The advice gets its usual second, of processor time, so that other work on the machine does not change it. */
const clock = { now: cpuMs, pause: async () => {} };
const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b) / values.length;

export async function benchBoards(): Promise<void> {
  const folder = process.env.WORDWRIGHT_REFERENCE_DATA;
  if (!folder) return console.log("\nSkipped several boards: WORDWRIGHT_REFERENCE_DATA is not set.");
  const [words, allowed] = ["answers-2315", "allowed-12972"].map((name) =>
    readFileSync(join(folder, `wordle/${name}.txt`), "utf8")
      .trim()
      .split("\n"),
  );
  const solver = new Solver({
    length: 5,
    letters: new Letters(),
    tiers: [{ words, weight: 1, likely: true }],
    allowed,
  });
  for (const boards of [2, 4, 8]) {
    const random = seededRandom(`${SEED} ${boards}`);
    const times: number[] = [];
    const players = [baseline(solver), advised(solver, boards, times)];
    const [theirs, ours]: number[][] = [[], []];
    for (let game = 0; game < GAMES; game++) {
      const answers = sample(solver.words.answers, boards, random);
      theirs.push(await play(solver, answers, players[0]));
      ours.push(await play(solver, answers, players[1]));
    }
    const gains = theirs.map((guesses, game) => guesses - ours[game]);
    const gain = mean(gains);
    const lost = (games: readonly number[]): number => games.filter((guesses) => guesses > boards + 5).length;
    printTable(`${boards} boards, ${GAMES} paired games`, [
      {
        baseline: mean(theirs).toFixed(3),
        advice: mean(ours).toFixed(3),
        gain: gain.toFixed(3),
        "standard error": Math.sqrt(mean(gains.map((each) => (each - gain) ** 2)) / GAMES).toFixed(3),
        "lost, baseline": lost(theirs),
        "lost, advice": lost(ours),
        "most guesses": Math.max(...ours),
        "median ms": median(times),
        "mean ms": mean(times),
        "slowest ms": Math.max(...times),
      },
    ]);
  }
}

/** The guesses that `player` takes to find all the answers, however many that is. */
async function play(solver: Solver, answers: readonly number[], player: Player): Promise<number> {
  const { words, search } = solver;
  const clues: string[] = [];
  let open = answers.map((answer) => ({ answer, candidates: words.answers }));
  while (open.length > 0) {
    const guess = await player(
      clues,
      open.map(({ candidates }) => candidates),
    );
    const marksOn = (answer: number): string =>
      open.some((board) => board.answer === answer) ? solver.marks(guess, answer).join("") : "";
    clues.push(`${words.word(guess)}=${answers.map(marksOn)}`);
    const fits = (answer: number) => (word: number) =>
      search.terms.pattern(guess, word) === search.terms.pattern(guess, answer);
    open = open
      .filter(({ answer }) => answer !== guess)
      .map(({ answer, candidates }) => ({ answer, candidates: candidates.filter(fits(answer)) }));
  }
  return clues.length;
}

function advised(solver: Solver, boards: number, times: number[]): Player {
  let opener: number | undefined;
  return async (clues, position) => {
    // The advice is always to play a sure word, so there is no need to wait for its figures.
    const sure = findSureWord(position);
    if (sure !== undefined) return sure;
    if (clues.length === 0 && opener !== undefined) return opener;
    const budget = Budget.from(clock, {});
    const query = { ...parseBoardClues(clues, boards, solver.lists.letters), maxGuesses: boards + 5 };
    const guess = solver.words.id((await adviseOnBoards(solver, query, budget)).guess ?? "");
    times.push(budget.elapsed);
    opener ??= guess;
    return guess;
  };
}

/** Plays a sure word, and else the guess with the most entropy summed over the boards. A candidate wins a tie. */
function baseline({ words, search }: Solver): Player {
  const splitter = new Splitter(search.terms, words.encoded.weights);
  const sizes = new Int32Array(3 ** 5);
  // What one more word adds to n log n, for a group of n.
  const growth = Float64Array.from(words.answers, (n) => (n + 1) * Math.log2(n + 1) - n * Math.log2(n || 1));
  function bitsLeft(guess: number, count: number): number {
    const patterns = splitter.mark(guess);
    let sum = 0;
    for (let row = 0; row < count; row++) sum += growth[sizes[patterns[row]]++];
    for (let row = 0; row < count; row++) sizes[patterns[row]] = 0;
    return sum / count;
  }
  function rateAll(candidates: Candidates): Float64Array {
    splitter.focus(candidates);
    const bits = new Float64Array(words.allowed.length);
    for (let guess = 0; guess < bits.length; guess++) bits[guess] = bitsLeft(guess, candidates.length);
    for (const word of candidates) bits[word] -= 1e-9;
    return bits;
  }
  const afterOpener = new Map<number, Float64Array>();
  return (clues, position) => {
    const known = clues.length === 0 ? words.id(BASELINE_OPENER) : findSureWord(position);
    if (known !== undefined) return known;
    const bits = new Float64Array(words.allowed.length);
    for (const candidates of position) {
      const own = (clues.length === 1 && afterOpener.get(candidates[0])) || rateAll(candidates);
      if (clues.length === 1) afterOpener.set(candidates[0], own);
      for (let guess = 0; guess < bits.length; guess++) bits[guess] += own[guess];
    }
    return bits.reduce((best, own, guess) => (own < bits[best] ? guess : best), 0);
  };
}
