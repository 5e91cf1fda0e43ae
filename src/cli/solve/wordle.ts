import type { Command } from "commander";
import { WordwrightError } from "../../base/errors.ts";
import { solveWordle } from "../../library/solve.ts";
import { countBoards, MAX_BOARDS } from "../../solve/boards/clues.ts";
import { addExamples, wholeNumber } from "../command.ts";
import { Exit, printJson, tell } from "../output.ts";
import { addSolverOptions, resolveFlags, type SolverFlags } from "./options.ts";
import { withProgress } from "./progress.ts";
import { printAdvice } from "./report.ts";
import { checkStrategyPath, writeStrategy } from "./strategy-file.ts";

interface WordleFlags extends SolverFlags {
  readonly boards?: number;
  readonly next?: string;
  readonly tree?: string;
  readonly all?: boolean;
}

const MARKS_HELP = `
Marks, one for each letter, in either case:
  exact      g  2  !  🟩 🟧
  misplaced  y  1  ?  🟨 🟦
  absent     b  0  x  ⬛ ⬜  .  -

Several boards: a clue has marks for each board, with commas between. Leave
them empty for a board that is solved, as in moist=bbbyb,,gbbbb,bybbb.`;

const NOTHING_FITS = {
  remaining: 0,
  guess: null,
  expected: null,
  total: null,
  average: null,
  worst: null,
  proven: true,
  alternatives: [],
  candidates: [],
  chances: {},
};

export function define(command: Command): void {
  command
    .argument("[clue...]", "a guess and its marks, as in crane=bygbb; on a terminal, none starts a dialogue")
    .option("--boards <n>", "the number of boards, if the clues do not show it", wholeNumber(1, MAX_BOARDS))
    .option("--next <word>", "fix the next guess, and optimise the rest")
    .option("--all", "list all the words left")
    .option("--tree <file>", "write the strategy: a line of guesses for each remaining answer");
  addSolverOptions(command).addHelpText("after", MARKS_HELP).action(run);
  addExamples(command, {
    "solve wordle": "Be guided through a game, a guess at a time.",
    "solve wordle crane=bygbb": "The best guess after CRANE, with R misplaced and A exact.",
    "solve wordle --hard crane=bbbby --next spilt": "How good SPILT would be in hard mode.",
    "solve wordle crane=bygbb,bbbbb,gbbyb,ybbbb": "The best guess on four boards.",
    "solve wordle --next slate --prove --tree slate.txt": "Write the best strategy that opens with SLATE.",
  });
}

async function run(clues: string[], flags: WordleFlags): Promise<void> {
  const { next, tree: treeFile, json } = flags;
  const options = await resolveFlags(flags);
  const isDialogue = clues.length === 0 && !next && !treeFile && !json && process.stdin.isTTY && process.stdout.isTTY;
  const boards = flags.boards ?? countBoards(clues);
  if (boards > 1) {
    const { guideBoards, solveBoards } = await import("./boards.ts");
    const query = { ...options, boards, clues, next, tree: treeFile !== undefined };
    return isDialogue ? guideBoards(query) : solveBoards(query, flags);
  }
  if (isDialogue) return (await import("./wordle-dialogue.ts")).guide(options);
  // Checked before the search, so that a refusal does not waste a long proof.
  if (treeFile !== undefined)
    checkStrategyPath(
      treeFile,
      [flags.answers, flags.allowed, flags.exclude].flatMap((names) => names ?? []),
    );
  try {
    const advice = await withProgress((hooks) =>
      solveWordle({ ...options, ...hooks, clues, next, tree: treeFile !== undefined }),
    );
    const { groups, tree, ...summary } = advice;
    if (json) printJson(summary);
    else printAdvice(advice, { fixed: next !== undefined, all: flags.all });
    if (advice.total === null) process.exitCode = Exit.NoResult;
    if (treeFile === undefined) return;
    if (tree) writeStrategy(treeFile, tree);
    else tell(`No strategy was found in the time, so ${treeFile} was not written.`);
  } catch (error) {
    if (!(error instanceof WordwrightError && error.code === "no-fit")) throw error;
    if (json) printJson(NOTHING_FITS);
    tell(error.message);
    process.exitCode = Exit.NoResult;
  }
}
