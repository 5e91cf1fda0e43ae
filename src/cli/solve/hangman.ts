import type { Command } from "commander";
import type { SolveHangmanOptions } from "../../app/coach/hangman.ts";
import { WordwrightError } from "../../base/errors.ts";
import { counted, formatNumber } from "../../base/phrases.ts";
import { GameStatus } from "../../games/game.ts";
import { solveHangman } from "../../library/solve.ts";
import type { HangmanAdvice } from "../../solve/hangman/advice.ts";
import { LETTER_PROOF, shareOfWords } from "../../solve/hangman/sentences.ts";
import type { Letters } from "../../words/letters.ts";
import { addExamples, wholeNumber } from "../command.ts";
import { type LexiconOptions, lexiconFor } from "../find/lexicon.ts";
import { addDictOption, addReadingOptions, lettersFor, loadBans } from "../lists.ts";
import { Exit, paint, print, printJson, printSentence, tell } from "../output.ts";
import { runDialogue } from "./dialogue.ts";
import { addBudgetOptions } from "./options.ts";
import { withProgress } from "./progress.ts";

interface HangmanFlags extends LexiconOptions, Pick<SolveHangmanOptions, "not" | "lives" | "prove" | "time"> {
  readonly json?: boolean;
}

const WORDS_SHOWN = 10;
const NOTHING_FITS = "No word fits. Write _ for each hidden letter. A letter that is shown cannot also fill a blank.";

export function define(command: Command): void {
  command
    .argument("[pattern...]", "the word so far, as in th__e, or its length; on a terminal, none starts a dialogue")
    // A pattern may start with a dash.
    .allowUnknownOption()
    .option("--not <letters>", "the letters that missed")
    .option("--lives <n>", "the lives left (default: 6, less the misses)", wholeNumber(1));
  addReadingOptions(addDictOption(addBudgetOptions(command)))
    .option("--json", "print the result as JSON")
    .action(run);
  addExamples(command, {
    "solve hangman": "Be guided through a game, a letter at a time.",
    "solve hangman _a__e --not st --lives 3": "The best letter after S and T missed, with three lives left.",
  });
}

async function run(pieces: string[], flags: HangmanFlags): Promise<void> {
  const option = pieces.find((piece) => /^--\p{L}{3,}(=|$)/u.test(piece));
  if (option)
    throw new WordwrightError(
      "bad-option",
      `There is no option ${option}. If it is a pattern, write _ for each blank.`,
    );
  const { not, lives, prove, time, lang, json } = flags;
  const exclude = flags.ban && !flags.dict ? (await loadBans(flags)).words() : undefined;
  const options = { not, lives, prove, time, exclude, lang, lexicon: flags.dict && (await lexiconFor(flags)) };
  if (pieces.length === 0) {
    if (!json && process.stdin.isTTY && process.stdout.isTTY) return guide(options, lettersFor(flags));
    throw new WordwrightError("bad-clue", "Give the word so far, as in: wordwright solve hangman th__e");
  }
  const advice = await advise({ ...options, pattern: pieces.join(" ") });
  const stuck = fitsNothing(advice);
  if (stuck) process.exitCode = Exit.NoResult;
  if (json) printJson(advice);
  else if (stuck) tell(NOTHING_FITS);
  else printAdvice(advice);
}

const advise = (options: SolveHangmanOptions): Promise<HangmanAdvice> =>
  withProgress((hooks) => solveHangman({ ...options, ...hooks }));

const fitsNothing = ({ remaining, status }: HangmanAdvice): boolean => remaining === 0 && status !== GameStatus.Won;

function printAdvice({ status, remaining, letter, wins, proven, alternatives, candidates }: HangmanAdvice): void {
  if (status === GameStatus.Won) {
    print("Solved: no blank is left.");
    return;
  }
  if (status === GameStatus.Lost)
    tell("Six letters have missed, which ends a usual game. This advice is for one more life.");
  const chance = (won: number): string => shareOfWords(won, remaining);
  const shown = candidates.slice(0, WORDS_SHOWN).join(", ") + (remaining > WORDS_SHOWN ? ", …" : "");
  printSentence(`${counted(remaining, "word")} left: ${shown}`);
  if (letter === null) return;
  print(`Best letter: ${paint(["bold", "cyan"], letter)}, which wins ${formatNumber(wins)} of them (${chance(wins)})`);
  print(proven ? LETTER_PROOF : "Not proven: a longer search may do better.");
  if (remaining > 1 && alternatives.length > 0) {
    print(paint("dim", `Others: ${alternatives.map((other) => `${other.letter} ${chance(other.wins)}`).join(", ")}`));
  }
}

const HELP = `Type the word so far, as in _a__e, or at first only its length.
If the letter missed, type no, or no and the letter that you tried instead.
Or type undo, or quit.`;

interface Step {
  readonly options: SolveHangmanOptions;
  readonly advice: HangmanAdvice;
  readonly isLost?: boolean;
}

/** Guides a player through a game, a letter at a time. */
function guide(start: Omit<SolveHangmanOptions, "pattern">, letters: Letters): Promise<void> {
  return runDialogue<Step | undefined>(undefined, {
    help: HELP,
    prompt: (step) => (step ? "The word now, or no: " : "The word or its length: "),
    show: (step) => step && (step.isLost ? print("No life is left, so the game is lost.") : printAdvice(step.advice)),
    isOver: (step) => step !== undefined && (step.isLost || step.advice.remaining <= 1),
    async next(step, line) {
      const miss = /^no\b(.*)/i.exec(line)?.[1];
      let options = { ...start, ...step?.options, pattern: line };
      if (step && miss !== undefined) {
        const { not = "", lives } = step.options;
        const missed = [...new Set(letters.of(miss.trim() || (step.advice.letter ?? "")))].filter(
          (letter) => !not.includes(letter),
        );
        if (lives !== undefined && missed.length >= lives) return { ...step, isLost: true };
        options = { ...step.options, not: not + missed.join(""), lives: lives && lives - missed.length };
      }
      const advice = await advise(options);
      if (fitsNothing(advice)) throw new WordwrightError("no-fit", NOTHING_FITS);
      return { options, advice };
    },
  });
}
