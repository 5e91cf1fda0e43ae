import { type Command, Option } from "commander";
import { counted } from "../../../base/phrases.ts";
import type { Hangman } from "../../../games/hangman/hangman.ts";
import { Level } from "../../../games/hangman/levels.ts";
import { describeHangmanEnd, describeHangmanKnowledge } from "../../../games/hangman/sentences.ts";
import { shareHangman } from "../../../games/share.ts";
import { explainAnswer, hangmanHint } from "../../../library/hints.ts";
import { addExamples, wholeNumber } from "../../command.ts";
import { playByLine, printEnding, printFarewell, type Script } from "../lines.ts";
import { addPlayOptions, wantsScreen } from "../options.ts";
import type { Host } from "../round.ts";
import { GameHistory } from "../saving.ts";
import { hangmanRounds, type Options } from "./words.ts";

const HELP = `
While playing:
  Type a letter. To guess the whole word on the board, press Enter first.
  ? gives a hint: first a free clue, then a letter for the price of a life.
  Esc or the end of input ends the game. q is a letter like any other.`;

export function define(command: Command): void {
  command
    .option("--lives <n>", "wrong guesses that lose a word (default: 6)", wholeNumber(1))
    .addOption(new Option("--word <word>", "play this word or phrase").conflicts(["adversary", "level", "text"]))
    .addOption(new Option("--text <file-or-url>", "take the words from a chapter or a web page").conflicts("dict"))
    .addOption(new Option("--level <level>", "choose by how hard words are to guess").choices(Object.values(Level)))
    .option("--adversary", "face a word that changes to dodge your guesses");
  addPlayOptions(command).addHelpText("after", HELP).action(run);
  addExamples(command, {
    "hangman --level easy": "Play common words that come out quickly.",
    "hangman --word 'ice cream'": "Set a phrase for a friend.",
    "hangman --dict spelling.txt": "Play a spelling list, with its definitions as hints.",
    "hangman --text chapter.txt": "Play the words of a text, with their sentences as hints.",
  });
}

const host: Host<Hangman> = {
  commands: {},
  hint: (round) => round.play((game) => hangmanHint(game, round.definition)),
  describeKnowledge: describeHangmanKnowledge,
  async describeEnd({ game, definition }) {
    const meaning = await explainAnswer(game, definition);
    return [describeHangmanEnd(game), ...(meaning ? [meaning] : [])];
  },
  share: ({ game }) => shareHangman(game),
};

const script: Script<Hangman> = {
  greeting: ["Welcome to Hangman!", "Guess a letter, or the whole word. (?:hint; =:what is known; end of input:quit.)"],
  opening: (_, number) => [`Word #${number}`],
  prompt: (game) => `${spaced(game)}  (${counted(game.livesLeft, "life", "lives")}) Guess: `,
  report: (_, message) => [message],
  ending: (round) => printEnding(round, host),
};

function spaced({ slots }: Hangman): string {
  return slots.map(({ text, shown }) => (shown ? text : "_")).join(" ");
}

async function run(options: Options): Promise<void> {
  const history = new GameHistory();
  const rounds = await hangmanRounds(options, history);
  if (!wantsScreen(options)) return printFarewell(await playByLine(rounds, host, script, history));
  const [{ playByKey }, { hangmanView }] = await Promise.all([import("../keys.ts"), import("./board.ts")]);
  printFarewell(await playByKey(rounds, host, hangmanView, history));
}
