import { graphemes } from "../../base/graphemes.ts";
import type { Game, MoveResult } from "../../games/game.ts";
import { paint, print } from "../output.ts";
import { centre, wrap } from "./draw.ts";
import { type Host, Leave, type Round } from "./round.ts";
import type { GameHistory } from "./saving.ts";
import type { Input, Screen, Size } from "./terminal.ts";

/** How a game looks, and how it is typed. */
export interface View<G extends Game> {
  title(round: Round<G>, number: number): string;
  /** The lines of the board, to be centred, as large as `room` allows. `typed` is the word being written, if any. */
  board(game: G, typed: string | undefined, room: Size): string[];
  /** What stays on the terminal after the game. */
  keepsake(game: G, columns: number): string[];
  help(game: G, columns: number): string[];
  /** The keys that the last line names. */
  keys(typed: string | undefined): string[];
  /** Whether a letter is a guess by itself, until Enter starts a whole word. */
  readonly guessesLetters: boolean;
  /** Whether `typed` could be the start of a guess. */
  hasRoomFor(game: G, typed: string): boolean;
  /** What to say before the first move. */
  welcome(game: G): string;
}

/** Longer lines of text are hard to read. */
const WIDEST = 60;
/** Rows that are kept for messages, so that the board does not jump when one comes. */
const MESSAGE_ROWS = 3;

/** One round on the screen. */
export class Table<G extends Game> {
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
    readonly heading: string,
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
    return this.screen.aside(async () => {
      await this.host.review?.(this.round.game);
      print(paint("dim", "Press any key to go on.\n"));
      for (;;) {
        const { name } = await this.screen.next();
        if (name !== "tick" && name !== "resize") return name !== "quit";
      }
    });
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
    this.#draw(this.#typed, text, this.view.keys(this.#typed));
  }

  #draw(typed: string | undefined, message: readonly string[], keys: readonly string[]): void {
    const { screen, round, view } = this;
    const { columns, rows } = screen.size;
    const text = [...message, ...this.#wrap(this.history.trouble ?? "").map((line) => paint("red", line))];
    while (text.length < MESSAGE_ROWS) text.push("");
    const top = [this.heading, ""];
    const bottom = ["", ...text, paint("dim", keys.join("  "))];
    const room = { columns, rows: rows - top.length - MESSAGE_ROWS - 2 };
    const lines = [...top, ...view.board(round.game, typed, room), ...bottom];
    // A long message or a small terminal first takes the empty lines, from the bottom up, and then the top.
    while (lines.length > rows) lines.splice(Math.max(0, lines.lastIndexOf("")), 1);
    screen.draw(lines.map((line) => centre(line, columns)));
  }
}
