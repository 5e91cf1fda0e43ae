// Playing on a drawn board, with keys taken as they are typed.
import type { Game, MoveResult } from "../../games/game.ts";
import { Sitting } from "../../games/sitting.ts";
import { graphemes } from "../../words/graphemes.ts";
import { paint, print, tell } from "../output.ts";
import { centre, wrap } from "./draw.ts";
import { printEnding } from "./lines.ts";
import { type Host, Leave, leaveRound, type Round, type Rounds } from "./round.ts";
import type { GameHistory } from "./saving.ts";
import { type Input, Screen, type Size } from "./screen.ts";

/** How a game looks, and how it is typed. */
export interface View<G extends Game> {
  title(round: Round<G>, number: number): string;
  /** The lines of the board, to be centred, as large as `room` allows. `typed` is the word being written, if any. */
  board(game: G, typed: string | undefined, room: Size): string[];
  /** What stays on the terminal after the game. */
  keepsake(game: G, columns: number): string[];
  help(game: G, columns: number): string[];
  /** Whether a letter is a guess by itself, until Enter starts a whole word. */
  readonly guessesLetters: boolean;
  /** Whether `typed` could be the start of a guess. */
  hasRoomFor(game: G, typed: string): boolean;
  /** What to say before the first move. */
  welcome(game: G): string;
}

/** Text is no wider than this, and the board is centred on it. */
const WIDEST = 60;
/** Rows that are kept for messages, so that the board does not jump when one comes. */
const MESSAGE_ROWS = 3;

export async function playByKey<G extends Game>(
  rounds: Rounds<G>,
  host: Host<G>,
  view: View<G>,
  history: GameHistory,
  alwaysReview = false,
): Promise<Sitting> {
  const sitting = new Sitting();
  let round = await rounds.deal();
  let last: Round<G> | undefined;
  const screen = new Screen();
  try {
    for (let number = 1; ; number++) {
      const table = new Table(screen, round, host, view, history, number, sitting);
      const left = await table.play();
      if (left) await leaveRound(round, left);
      sitting.add(round.game);
      if (round.game.guesses.length > 0 || left === Leave.Word || round.daily) last = round;
      if (left === Leave.Sitting || !round.game.isOver) break;
      const hasNext = number < rounds.count;
      if (!(await table.linger(hasNext, alwaysReview)) || !hasNext) break;
      round = await rounds.deal();
    }
  } finally {
    screen.close();
  }
  if (last) {
    for (const line of view.keepsake(last.game, screen.size.columns)) print(line);
    await printEnding(last, host);
    print();
  }
  if (history.trouble) tell(history.trouble);
  return sitting;
}

/** One round on the screen. */
class Table<G extends Game> {
  #typed: string | undefined;
  /** The last hint stays in view until the next one, or in Wordle the next guess. */
  #hint = "";
  #message: string;
  #isRefusal = false;
  #showsHelp = false;

  constructor(
    readonly screen: Screen,
    readonly round: Round<G>,
    readonly host: Host<G>,
    readonly view: View<G>,
    readonly history: GameHistory,
    readonly number: number,
    readonly sitting: Sitting,
  ) {
    this.#message = view.welcome(round.game);
    this.#stopTyping();
  }

  /** Takes keys until the game is over, or gives the way in which the player left it. */
  async play(): Promise<Leave | undefined> {
    while (!this.round.game.isOver) {
      this.#drawPlay();
      const input = await this.screen.next();
      if (input.name === "quit") return Leave.Sitting;
      if (input.name === "tick" || input.name === "resize") await this.round.daily?.refresh();
      else if (this.#showsHelp) this.#showsHelp = false;
      else {
        const left = await this.#take(input);
        if (left) return left;
      }
    }
    return undefined;
  }

  /** Shows the finished game while there is something to offer. Tells whether the player wants to go on. */
  async linger(hasNext: boolean, alwaysReview: boolean): Promise<boolean> {
    const { screen, round, host } = this;
    const canReview = host.review && round.game.counts;
    if (canReview && alwaysReview && !(await this.#review())) return false;
    if (!hasNext && !canReview) return false;
    const [end, ...rest] = await host.describeEnd(round);
    const keys = [hasNext ? "Enter next" : "Enter finish", canReview && "r review", hasNext && "Esc quit"];
    for (;;) {
      const text = [...this.#wrap(end).map((line) => paint("bold", line)), ...rest.flatMap((line) => this.#wrap(line))];
      this.#draw(
        undefined,
        text,
        keys.filter((key) => typeof key === "string"),
      );
      const input = await screen.next();
      const character = input.name === "character" ? input.text : "";
      if (input.name === "enter") return true;
      if (input.name === "quit" || input.name === "escape" || Object.hasOwn(host.commands, character)) return false;
      if (canReview && character.toLowerCase() === "r" && !(await this.#review())) return false;
    }
  }

  async #take(input: Input): Promise<Leave | undefined> {
    const typed = this.#typed;
    this.#say("");
    if (input.name === "tab") this.#showsHelp = true;
    else if (input.name === "character") await this.#type(input.text);
    else if (input.name === "escape") {
      if (!this.view.guessesLetters || typed === undefined) return Leave.Sitting;
      this.#stopTyping();
    } else if (typed === undefined) this.#typed = input.name === "enter" ? "" : undefined;
    else if (input.name === "backspace") this.#typed = graphemes(typed).slice(0, -1).join("");
    else if (input.name === "clear") this.#typed = "";
    else if (Object.hasOwn(this.host.commands, typed)) return this.host.commands[typed];
    else if (typed === "" || (await this.#guess(typed)).ok) this.#stopTyping();
    return undefined;
  }

  async #type(character: string): Promise<void> {
    if (character === "?") {
      this.#say("Thinking…");
      this.#drawPlay();
      const { ok, message } = await this.host.hint(this.round);
      // In Hangman the first hint is the clue, which is worth more than the later ones.
      const lasts = ok && !(this.view.guessesLetters && this.#hint);
      if (lasts) this.#hint = `Hint: ${message}`;
      this.#say(lasts ? "" : message, !ok);
    } else if (character === "=") this.#say(this.host.describeKnowledge(this.round.game));
    else if (this.#typed === undefined) await this.#guess(character);
    else if (this.view.hasRoomFor(this.round.game, this.#typed + character)) this.#typed += character;
  }

  async #guess(text: string): Promise<MoveResult> {
    const result = await this.round.play((game) => game.guess(text));
    // Wordle's board says all that its sentence would.
    if (result.ok && !this.view.guessesLetters) this.#hint = "";
    else this.#say(result.message, !result.ok);
    return result;
  }

  /** Prints the review below the shell's prompt, where it can be scrolled. Tells whether to go on. */
  async #review(): Promise<boolean> {
    let input: Input = { name: "tick" };
    await this.screen.aside(async () => {
      await this.host.review?.(this.round.game);
      print(paint("dim", "Press any key to go on.\n"));
      while (input.name === "tick" || input.name === "resize") input = await this.screen.next();
    });
    return (input as Input).name !== "quit";
  }

  #stopTyping(): void {
    this.#typed = this.view.guessesLetters ? undefined : "";
  }

  #say(message: string, isRefusal = false): void {
    [this.#message, this.#isRefusal] = [message, isRefusal];
  }

  get #columns(): number {
    return Math.min(this.screen.size.columns, WIDEST);
  }

  #wrap(text: string): string[] {
    return text ? wrap(text, this.#columns - 2) : [];
  }

  #drawPlay(): void {
    if (this.#showsHelp) {
      const lines = this.view.help(this.round.game, this.#columns - 2).map((line) => ` ${line}`);
      this.screen.draw([...lines.slice(0, this.screen.size.rows - 1), paint("dim", " Press any key to go on.")]);
      return;
    }
    const text = [
      ...this.#wrap(this.#message).map((line) => (this.#isRefusal ? paint(["bold", "red"], line) : line)),
      ...this.#wrap(this.#hint).map((line) => paint("cyan", line)),
    ];
    const keys = !this.view.guessesLetters
      ? ["? hint", "Tab help", "Esc quit"]
      : this.#typed === undefined
        ? ["? hint", "Enter word", "Tab help", "Esc quit"]
        : ["Enter guess it", "Esc back to letters"];
    this.#draw(this.#typed, text, keys);
  }

  #draw(typed: string | undefined, message: readonly string[], keys: readonly string[]): void {
    const { screen, round, view, sitting } = this;
    const [columns, { rows }] = [this.#columns, screen.size];
    const text = [...message, ...this.#wrap(this.history.trouble ?? "").map((line) => paint("red", line))];
    while (text.length < MESSAGE_ROWS) text.push("");
    const score = sitting.played > 0 && !round.daily ? paint("dim", `  won ${sitting.won}/${sitting.played}`) : "";
    const top = [paint("bold", view.title(round, this.number)) + score, ""];
    const bottom = ["", ...text, paint("dim", keys.join("  "))];
    const board = view.board(round.game, typed, { columns, rows: rows - top.length - bottom.length });
    const lines = [...top, ...board, ...bottom];
    const fitting = lines.length > rows ? lines.filter(Boolean).slice(-rows) : lines;
    screen.draw(fitting.map((line) => centre(line, columns)));
  }
}
