// `solve wordle` for several boards.
import type { SolveBoardsOptions } from "../../app/coach/boards.ts";
import { WordwrightError } from "../../base/errors.ts";
import { counted } from "../../base/phrases.ts";
import { printable } from "../../base/printable.ts";
import { solveWordle } from "../../library/solve.ts";
import type { BoardsAdvice } from "../../solve/boards/advice.ts";
import {
  describeBoardsProof,
  describeOutlook,
  describeRole,
  describeWordsLeft,
  nameBoards,
} from "../../solve/boards/sentences.ts";
import { Exit, paint, print, printJson, printSentence, tell } from "../output.ts";
import { runDialogue } from "./dialogue.ts";
import { withProgress } from "./progress.ts";

type Options = SolveBoardsOptions & { readonly boards: number };

/** How many of a board's words are shown. */
const SAMPLE = 6;

const HELP = `After each guess, type its marks on the open boards: g exact, y misplaced, b absent, as in bygbb bbbbb.
If you played another word, type it first: crane bygbb bbbbb. Or type undo, or quit.`;

const advise = (options: Options): Promise<BoardsAdvice> =>
  withProgress((hooks) => solveWordle({ ...options, ...hooks }));

export async function solveBoards(options: Options, flags: { json?: boolean; all?: boolean }): Promise<void> {
  try {
    const advice = await advise(options);
    if (flags.json) printJson(advice);
    else printBoardsAdvice(advice, { fixed: options.next !== undefined, all: flags.all });
  } catch (error) {
    if (!(error instanceof WordwrightError && error.code === "no-fit")) throw error;
    if (flags.json) printJson({ guess: null, boards: [], expected: null, proven: false });
    tell(error.message);
    process.exitCode = Exit.NoResult;
  }
}

/** Guides a player through a game, a guess at a time. */
export async function guideBoards(options: Options): Promise<void> {
  const stepFor = async (clues: string[]): Promise<{ clues: string[]; advice: BoardsAdvice }> => ({
    clues,
    advice: await advise({ ...options, clues }),
  });
  const openIn = ({ boards }: BoardsAdvice): number[] => boards.flatMap(({ solved }, at) => (solved ? [] : at + 1));
  await runDialogue(await stepFor([]), {
    help: HELP,
    show: ({ advice }) => printBoardsAdvice(advice),
    isOver: ({ advice }) => advice.guess === null || advice.guessesLeft === 0,
    prompt({ clues, advice }) {
      const open = openIn(advice);
      return `Marks for guess ${clues.length + 1} on ${open.length > 1 ? "boards" : "board"} ${open.join(", ")}: `;
    },
    async next({ clues, advice }, reply) {
      const open = openIn(advice);
      const pieces: string[] = reply.match(/[^\s,=]+/g) ?? [];
      const guess = pieces.length === open.length + 1 ? pieces.shift() : advice.guess;
      if (pieces.length !== open.length) {
        throw new WordwrightError("bad-clue", `Give marks for ${counted(open.length, "board")}, with spaces between.`);
      }
      return stepFor([...clues, `${guess}=${advice.boards.map(({ solved }) => (solved ? "" : pieces.shift()))}`]);
    },
  });
}

function printBoardsAdvice(advice: BoardsAdvice, { fixed = false, all = false } = {}): void {
  const { guess, proven } = advice;
  if (guess === null) {
    print("Every board is solved.");
    return;
  }
  print(`${fixed ? "Next" : "Best"} guess: ${paint(["bold", "cyan"], printable(guess))}`);
  printSentence(`${describeRole(advice)} ${describeOutlook(advice)}`);
  printSentence(proven ? describeBoardsProof(fixed) : "Not proven: these are estimates from games played out.");
  for (const { name, board } of nameBoards(advice))
    printSentence(`${name}: ${describeWordsLeft(board, all ? Infinity : SAMPLE)}`);
}
