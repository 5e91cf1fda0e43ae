// How long a player waits: with no history and a long one, and for the words of a long book.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import wordListPath from "word-list";
import { seededRandom } from "../src/base/random.ts";
import { addDays, localDate } from "../src/games/calendar.ts";
import { makeDailyId } from "../src/games/history/ids.ts";
import { type GameRecord, makeRecord } from "../src/games/history/record.ts";
import { Wordle } from "../src/games/wordle/wordle.ts";
import { FileHistory } from "../src/node/history.ts";
import { type Process, printTable, scratch, scratchFile, timeProcesses, wordwright } from "./measure.ts";

const GAMES = 100_000;
/** Ten years of them, a word a day. */
const DAILIES = 3650;

export async function benchGames(): Promise<void> {
  await benchHistory();
  benchBook();
}

async function benchHistory(): Promise<void> {
  await new FileHistory(join(scratch, "long", "history")).add(pastGames());
  const work: Record<string, Process> = {
    "start Wordle": wordwright("wordle"),
    "start the daily": wordwright("wordle", "--daily"),
    "start Hangman": wordwright("hangman"),
    "win and save a game": { ...wordwright("wordle", "--answer", "crane"), input: "crane\n" },
    "give up the daily, and see the streak": {
      ...wordwright("wordle", "--daily", "--length", "4"),
      input: "word\nq\n",
    },
    stats: wordwright("stats"),
  };
  const rows = Object.entries(work).map(([name, each]) => {
    const homes = ["none", "long"].map((home) => ({ ...each, env: { WORDWRIGHT_HOME: join(scratch, home) } }));
    const [bare, none, long] = timeProcesses([{ command: [process.execPath, "-e", "0"] }, ...homes], 11);
    return { work: name, "node -e 0, ms": bare, "no games, ms": none, "100,000 games, ms": long, ratio: long / none };
  });
  printTable("Games and the history", rows);
}

function pastGames(): GameRecord[] {
  const now = new Date();
  const game = new Wordle({ answer: "crane" });
  for (const guess of ["slate", "round", "brace", "crane"]) game.guess(guess);
  return Array.from({ length: GAMES }, (_, age) => {
    const date = addDays(localDate(now), -1 - age);
    const id = age < DAILIES ? makeDailyId({ date, length: 5, archive: false, variant: "" }) : crypto.randomUUID();
    return makeRecord(game, id, new Date(now.getTime() - age * 60_000));
  });
}

function benchBook(): void {
  const rows = [50_000, 500_000, 5_000_000].map((length) => {
    const path = scratchFile("book.txt", makeBook(length));
    const modes = [[], ["--level", "hard"], ["--adversary"]];
    const games = modes.map((mode) => ({
      ...wordwright("hangman", "--text", path, ...mode),
      input: "e\n",
      env: { WORDWRIGHT_HOME: scratch },
    }));
    const [plain, level, adversary] = timeProcesses(games, 3);
    return {
      words: length.toLocaleString("en"),
      "--text, ms": plain,
      "--level, ms": level,
      "--adversary, ms": adversary,
    };
  });
  printTable("A round of Hangman on a book", rows);
}

/** Sentences whose words follow Zipf's law, over a vocabulary larger than any novel's. */
function makeBook(length: number): string {
  const random = seededRandom("book");
  const all = readFileSync(wordListPath, "utf8").split("\n");
  const vocabulary = Array.from({ length: 60_000 }, () => all[Math.floor(random() * all.length)]);
  const word = (): string => vocabulary[Math.floor(vocabulary.length ** random()) - 1];
  return Array.from({ length: length / 10 }, () => `The ${Array.from({ length: 9 }, word).join(" ")}.`).join("\n");
}
