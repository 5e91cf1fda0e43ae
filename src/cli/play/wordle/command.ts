import { type Command, Option } from "commander";
import type { Sitting } from "../../../games/sitting.ts";
import { Wordle } from "../../../games/wordle/wordle.ts";
import { addExamples, wholeNumber } from "../../command.ts";
import { lettersFor } from "../../lists.ts";
import { playByLine, printFarewell } from "../lines.ts";
import { addPlayOptions, wantsScreen } from "../options.ts";
import type { Rounds } from "../round.ts";
import { GameHistory } from "../saving.ts";
import { wordleHost } from "../wordle-host.ts";
import { practiceScript, wordleScript } from "./lines.ts";
import { type Options, practiceWords, wordleRounds } from "./series.ts";

const HELP = `
Marks:
  ! or [A]  in place     ? or (A)  elsewhere in the word     X  absent
  A letter is marked only as often as the word has it. If the word is heron,
  error gets ?X!!X: the middle r is in place, and there is no other.

While playing:
  ? gives a hint: the words left, then a letter, then a good guess.
  q and Enter gives up this word; Q and Enter, or Esc, ends the game.`;

export function define(command: Command): void {
  const option = (flags: string, description: string, conflicts: string[]): Option =>
    new Option(flags, description).conflicts(conflicts);
  const notDaily = ["adversary", "answer", "challenge", "dict", "practice"];
  command
    .option("--length <n>", "letters in the word, 4 to 7 (default: 5)", wholeNumber(4, 7))
    .option("--max-guesses <n>", "guesses allowed (default: 6)", wholeNumber(1))
    .option("--hard", "letters found must be used, and stay in place")
    .option("--strict", "each guess must fit every clue")
    .addOption(option("--daily", "play today's word, or go on with it", notDaily))
    .addOption(option("--date <yyyy-mm-dd>", "play an earlier daily word; the streak stays as it is", notDaily))
    .addOption(option("--adversary", "face a word that changes to dodge your guesses", ["answer", "challenge"]))
    .addOption(option("--answer <word>", "play this word", ["challenge"]))
    .option("--challenge <code>", 'play the word of a code from "wordwright challenge"')
    .option("--any-guess", "accept guesses that are not in the word list")
    .option("--review", "review each game when it ends; on the board, press r instead")
    .addOption(
      option("--practice", "learn the marks, with the answers shown", [
        "adversary",
        "answer",
        "challenge",
        "hard",
        "strict",
        "maxGuesses",
        "review",
      ]),
    );
  addPlayOptions(command).addHelpText("after", HELP).action(run);
  addExamples(command, {
    "wordle --daily": "Play today's word.",
    "wordle --length 6 --hard": "Longer words, and every clue must be used.",
    "wordle --adversary": "Corner a word that keeps changing.",
    "wordle --dict mots.txt --lang fr": "Play your own list.",
  });
}

async function run(options: Options): Promise<void> {
  if (options.practice) return printFarewell(await practise(options));
  const history = new GameHistory();
  const rounds = await wordleRounds(options, history);
  const host = wordleHost(history);
  let sitting: Sitting;
  if (wantsScreen(options)) {
    const [{ playByKey }, { wordleView }] = await Promise.all([import("../keys.ts"), import("./board.ts")]);
    sitting = await playByKey(rounds, host, wordleView, history, options.review);
  } else sitting = await playByLine(rounds, host, wordleScript(host, options.review ?? false), history);
  printFarewell(sitting, sitting.describeGuesses());
}

async function practise(options: Options): Promise<Sitting> {
  const words = await practiceWords(options);
  const letters = lettersFor(options);
  let dealt = 0;
  const rounds: Rounds<Wordle> = {
    count: Math.min(words.length, options.rounds ?? Infinity),
    deal() {
      const game = new Wordle({ answer: words[dealt++], practice: true, letters });
      return { game, play: async (move) => move(game) };
    },
  };
  return playByLine(rounds, wordleHost(new GameHistory()), practiceScript(words));
}
