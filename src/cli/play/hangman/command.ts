import { type Command, InvalidArgumentError, Option } from "commander";
import { randomSeries } from "../../../app/session/random-words.ts";
import { Session } from "../../../app/session/session.ts";
import { counted } from "../../../base/phrases.ts";
import type { Hangman } from "../../../games/hangman/hangman.ts";
import { Level, THEMES, type Theme } from "../../../games/hangman/levels.ts";
import { addExamples, wholeNumber } from "../../command.ts";
import { printAll } from "../../output.ts";
import type { Face } from "../face.ts";
import { GameHistory } from "../history.ts";
import { addPlayOptions, contextFor, loadWordSource, type PlayOptions } from "../options.ts";
import { Player } from "../player.ts";
import { playSitting, printFarewell } from "../sitting.ts";
import { loadText } from "./words.ts";

interface Options extends PlayOptions {
  readonly lives?: number;
  readonly word?: string;
  readonly text?: string;
  readonly level?: Level;
  readonly theme?: Theme;
  readonly themes?: boolean;
}

const HELP = `
While playing:
  Type a letter. To guess the whole word on the board, press Enter first.
  ? gives a hint: first a free clue, then a letter for the price of a life.
  Esc or the end of input ends the game. q is a letter like any other.`;

export function define(command: Command): void {
  command
    .option("--lives <n>", "wrong guesses that lose a word (default: 6)", wholeNumber(1))
    .addOption(
      new Option("--word <word>", "play this word or phrase").conflicts(["adversary", "level", "theme", "text", "ban"]),
    )
    .addOption(
      new Option("--text <file-or-url>", "take the words from a chapter or a web page").conflicts([
        "dict",
        "ban",
        "columns",
        "asIs",
        "skipLines",
        "keepLines",
      ]),
    )
    .addOption(
      new Option("--level <level>", "words for ages 6 to 10, or by how hard they are to guess").choices(
        Object.values(Level),
      ),
    )
    .addOption(
      new Option("--theme <name>", "words on a theme, such as animals")
        .argParser(parseTheme)
        .conflicts(["dict", "text"]),
    )
    .option("--themes", "list the themes")
    .option("--adversary", "face a word that changes to dodge your guesses");
  addPlayOptions(command).addHelpText("after", HELP).action(run);
  addExamples(command, {
    "hangman --level easy": "Play common words that come out quickly.",
    "hangman --level children --theme animals": "Play animals that a child knows.",
    'hangman --word "ice cream"': "Set a phrase for a friend.",
    "hangman --dict spelling.txt": "Play a spelling list, with its definitions as hints.",
    "hangman --text chapter.txt": "Play the words of a text, with their sentences as hints.",
  });
}

function parseTheme(name: string): Theme {
  const theme = THEMES.find((each) => each === name.toLowerCase().replace("colors", "colours"));
  if (theme) return theme;
  throw new InvalidArgumentError(`The themes are ${THEMES.join(", ")}.`);
}

const face: Face<"hangman"> = {
  commands: {},
  lines: {
    greeting: [
      "Welcome to Hangman!",
      "Guess a letter, or the whole word. (?:hint; =:what is known; end of input:quit.)",
    ],
    opening: (_, title) => [title],
    prompt: (game) => `${spaced(game)}  (${counted(game.livesLeft, "life", "lives")}) Guess: `,
    report: (_, message) => [message],
  },
  loadBoard: async () => (await import("./board.ts")).board,
};

function spaced({ slots }: Hangman): string {
  return slots.map(({ text, shown }) => (shown ? text : "_")).join(" ");
}

async function run(options: Options): Promise<void> {
  if (options.themes) return printAll(THEMES);
  const { word: answer, text, lives, level, theme, adversary } = options;
  const history = new GameHistory();
  const context = contextFor(history, options);
  const words = await (text === undefined ? loadWordSource(options, { stemsOnly: true }) : loadText(text, options));
  const series = randomSeries(context, { game: "hangman", words, options: { answer, lives, level, theme, adversary } });
  const rounds = answer === undefined ? (options.rounds ?? Infinity) : 1;
  const player = new Player(await Session.open(series, context), face, { rounds, history });
  await playSitting(player, options);
  printFarewell(player);
}
