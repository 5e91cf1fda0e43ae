import { type Command, InvalidArgumentError, Option } from "commander";
import { listedSeries } from "../../../app/session/listed-words.ts";
import { Session } from "../../../app/session/session.ts";
import { WordwrightError } from "../../../base/errors.ts";
import { listed } from "../../../base/phrases.ts";
import { BOARD_COUNTS } from "../../../games/boards/boards.ts";
import { MemoryHistory } from "../../../games/history/memory.ts";
import { addExamples, difficultyOf, wholeNumber } from "../../command.ts";
import { tell } from "../../output.ts";
import type { Face } from "../face.ts";
import { GameHistory } from "../history.ts";
import { addPlayOptions, contextFor, loadWordSource } from "../options.ts";
import { Player } from "../player.ts";
import { playSitting, printFarewell } from "../sitting.ts";
import { practiceLines, wordleLines } from "./lines.ts";
import { chooseSeries, expansionFor, type Options, practiceWords } from "./series.ts";

const face: Face<"wordle"> = {
  commands: { q: "word", Q: "sitting" },
  lines: wordleLines,
  loadBoard: async () => (await import("./board.ts")).board,
};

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
  const notDaily = ["adversary", "answer", "ban", "challenge", "dict", "practice"];
  const notBoards = ["adversary", "challenge", "hard", "strict", "practice", "review"];
  const notDrill = [...notDaily, ...notBoards, "boards", "daily", "date", "length", "maxGuesses", "anyGuess", "lang"];
  command
    .option("--length <n>", "letters in the word, 4 to 7 (default: 5)", wholeNumber(4, 7))
    .addOption(option("--boards <n>", "play 2, 4 or 8 words at once", notBoards).argParser(parseBoards))
    .option("--max-guesses <n>", "guesses allowed (default: 6, or five more than the boards)", wholeNumber(1))
    .option("--hard", "letters found must be used, and stay in place")
    .option("--strict", "each guess must fit every clue")
    .addOption(option("--daily", "play today's word, or go on with it", notDaily))
    .addOption(option("--date <yyyy-mm-dd>", "play or finish the daily word of that day", notDaily))
    .addOption(option("--adversary", "face a word that changes to dodge your guesses", ["answer", "challenge"]))
    .addOption(option("--answer <word>", "play this word, or with --boards these, with commas", ["challenge"]))
    .option("--challenge <code>", 'play the word of a code from "wordwright challenge"')
    .option("--any-guess", "accept guesses that are not in the word list")
    .option("--review", "review each game when it ends; on the board, press r instead")
    .addOption(option("--drill", "replay the positions in which your own guesses lost most", notDrill))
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
    "wordle --boards 4 --daily": "Today's four words at once, in nine guesses.",
    "wordle --adversary": "Corner a word that keeps changing.",
    "wordle --daily --lang es": "Play today's Spanish word.",
    "wordle --dict mots.txt --lang fr": "Play your own list.",
  });
}

function parseBoards(text: string): number {
  const choices = BOARD_COUNTS.map(String);
  if (choices.includes(text)) return Number(text);
  throw new InvalidArgumentError(`Give ${listed(choices, "or")}.`);
}

async function run(options: Options): Promise<void> {
  if (options.drill) return (await import("./drill.ts")).runDrill(options);
  if (options.practice) return practise(options);
  if (options.boards) return (await import("../boards/play.ts")).playBoards(options);
  if (options.answer?.includes(",")) throw new WordwrightError("bad-option", "Several words need --boards 2, 4 or 8.");
  const history = new GameHistory();
  const context = contextFor(history, options);
  const [series, rounds] = await chooseSeries(context, options);
  const session = await Session.open(series, context);
  const { difficulty, maxGuesses, isOver } = session.game;
  const asAsked =
    difficulty === (difficultyOf(options) ?? difficulty) && maxGuesses === (options.maxGuesses ?? maxGuesses);
  if (!asAsked && !isOver)
    tell(`This game has begun, so it keeps its rules: ${difficulty} mode, ${maxGuesses} guesses.`);
  const player = new Player(session, face, { rounds, history, review: options.review });
  await playSitting(player, options);
  printFarewell(player, player.score.describeGuesses());
}

async function practise(options: Options): Promise<void> {
  const words = await loadWordSource(options, expansionFor(options));
  const answers = practiceWords(words, options);
  const context = contextFor(new MemoryHistory(), options);
  const series = listedSeries(context, { game: "wordle", words, options: { practice: true } }, answers);
  const rounds = Math.min(answers.length, options.rounds ?? Infinity);
  const player = new Player(
    await Session.open(series, context),
    { ...face, lines: practiceLines(answers) },
    { rounds },
  );
  await playSitting(player, { plain: true });
  printFarewell(player);
}
