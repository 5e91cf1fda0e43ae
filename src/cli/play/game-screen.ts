import { graphemes } from "../../base/graphemes.ts";
import { HintMove, type MoveResult } from "../../games/game.ts";
import type { GameName } from "../../games/registry.ts";
import { wrap } from "../layout.ts";
import { paint, print } from "../output.ts";
import { centre } from "./draw.ts";
import type { Board, Leave } from "./face.ts";
import type { Player } from "./player.ts";
import type { Input, Terminal } from "./terminal.ts";

/** Longer lines of text are hard to read. */
const WIDEST = 60;
/** Rows that are kept for messages, so that the board does not jump when one comes. */
const MESSAGE_ROWS = 3;
/** A longer recap, as of several boards, would push the game off the screen. */
const MAX_RECAP_ROWS = 5;

/** One round on the screen. */
export class GameScreen<Name extends GameName> {
  /** The score before this round. */
  readonly #earlier: string;
  #typed: string | undefined;
  #message: string;
  #isRefusal = false;
  /** A text that fills the screen until a key is pressed, as its lines for a width. */
  #page: ((columns: number) => string[]) | undefined;

  constructor(
    readonly terminal: Terminal,
    readonly player: Player<Name>,
    readonly board: Board<Name>,
  ) {
    this.#earlier = player.score.played > 0 ? paint("dim", `  won ${player.score.won} of ${player.score.played}`) : "";
    this.#message = board.welcome(player.session.game);
    this.#stopTyping();
  }

  /** Takes keys until the game is over, or gives the way in which the player left it. */
  async play(): Promise<Leave | undefined> {
    while (!this.player.session.game.isOver) {
      this.#drawPlay();
      const input = await this.terminal.next();
      if (input.name === "quit") return "sitting";
      if (input.name === "tick" || input.name === "resize") await this.player.session.refresh();
      else if (this.#page) this.#page = undefined;
      else {
        const left = await this.#take(input);
        if (left) return left;
      }
    }
    return undefined;
  }

  /** Shows the finished game while there is something to offer. Tells whether the player wants to go on. */
  async showResult(): Promise<boolean> {
    const { terminal, player } = this;
    const {
      hasNext,
      session: { canReview },
    } = player;
    if (canReview && player.options.review && !(await this.#review())) return false;
    if (!hasNext && !canReview) return false;
    const [end, ...rest] = await player.describeEnd();
    const keys = [hasNext ? "Enter next" : "Enter finish", canReview && "r review", hasNext && "Esc quit"];
    for (;;) {
      const text = [...this.#wrap(end).map((line) => paint("bold", line)), ...rest.flatMap((line) => this.#wrap(line))];
      this.#draw(
        undefined,
        text,
        keys.filter((key) => typeof key === "string"),
      );
      const input = await terminal.next();
      const character = input.name === "character" ? input.text : "";
      if (input.name === "enter") return true;
      if (input.name === "quit" || input.name === "escape" || Object.hasOwn(player.face.commands, character))
        return false;
      if (canReview && character.toLowerCase() === "r" && !(await this.#review())) return false;
    }
  }

  async #take(input: Input): Promise<Leave | undefined> {
    const typed = this.#typed;
    this.#say("");
    if (input.name === "tab")
      this.#page = (columns) => this.board.help(this.player.session.game, Math.min(columns, WIDEST - 2));
    else if (input.name === "character") await this.#type(input.text);
    else if (input.name === "escape") {
      if (!this.board.guessesLetters || typed === undefined) return "sitting";
      this.#stopTyping();
    } else if (typed === undefined) this.#typed = input.name === "enter" ? "" : undefined;
    else if (input.name === "backspace") this.#typed = graphemes(typed).slice(0, -1).join("");
    else if (input.name === "clear") this.#typed = "";
    else if (Object.hasOwn(this.player.face.commands, typed)) return this.player.face.commands[typed];
    else if (typed === "" || (await this.#guess(typed)).ok) this.#stopTyping();
    return undefined;
  }

  async #type(character: string): Promise<void> {
    if (character === "?") {
      this.#say("Thinking…");
      this.#drawPlay();
      const { ok, message } = await this.player.session.hint();
      this.#say(message === this.#hint ? "" : message, !ok);
    } else if (character === "=") this.#recap();
    else if (this.#typed === undefined) await this.#guess(character);
    else if (this.board.hasRoomFor(this.player.session.game, this.#typed + character)) this.#typed += character;
  }

  #recap(): void {
    const { kind, game } = this.player.session;
    const text = kind.describeKnowledge(game);
    if (this.#wrap(text).length <= MAX_RECAP_ROWS) this.#say(text);
    else this.#page = (columns) => [...wrap(text, columns), ""];
  }

  async #guess(text: string): Promise<MoveResult> {
    const result = await this.player.session.guess(text);
    // A row of marked tiles says all that its sentence would.
    if (!result.ok || this.board.guessesLetters) this.#say(result.message, !result.ok);
    return result;
  }

  /** Prints the review below the shell's prompt, where it can be scrolled. Tells whether to go on. */
  async #review(): Promise<boolean> {
    return this.terminal.onOrdinaryScreen(async () => {
      await this.player.printReview();
      print(paint("dim", "Press any key to go on.\n"));
      for (;;) {
        const { name } = await this.terminal.next();
        if (name !== "tick" && name !== "resize") return name !== "quit";
      }
    });
  }

  #stopTyping(): void {
    this.#typed = this.board.guessesLetters ? undefined : "";
  }

  #say(message: string, isRefusal = false): void {
    [this.#message, this.#isRefusal] = [message, isRefusal];
  }

  get #hint(): string | undefined {
    const { game, hints } = this.player.session;
    if (this.board.lastingHint) return this.board.lastingHint(game, hints);
    return game.moves.at(-1) === HintMove.Ask ? hints.at(-1) : undefined;
  }

  #wrap(text: string): string[] {
    return wrap(text, Math.min(this.terminal.size.columns, WIDEST) - 2);
  }

  #drawPlay(): void {
    if (this.#page) {
      const lines = this.#page(this.terminal.size.columns - 2).map((line) => ` ${line}`);
      this.terminal.draw([...lines.slice(0, this.terminal.size.rows - 1), paint("dim", " Press any key to go on.")]);
      return;
    }
    const text = [
      ...this.#wrap(this.#message).map((line) => (this.#isRefusal ? paint(["bold", "red"], line) : line)),
      ...this.#wrap(this.#hint ? `Hint: ${this.#hint}` : "").map((line) => paint("cyan", line)),
    ];
    this.#draw(this.#typed, text, this.board.keys(this.#typed));
  }

  #draw(typed: string | undefined, message: readonly string[], keys: readonly string[]): void {
    const { terminal, player, board } = this;
    const { columns, rows } = terminal.size;
    const text = [...message, ...this.#wrap(player.options.history?.saveError ?? "").map((line) => paint("red", line))];
    while (text.length < MESSAGE_ROWS) text.push("");
    // The title has the mode, which a move in another terminal may have settled.
    const top = [paint("bold", player.title) + this.#earlier, ""];
    const bottom = ["", ...text, paint("dim", keys.join("  "))];
    const room = { columns, rows: rows - top.length - MESSAGE_ROWS - 2 };
    const lines = [...top, ...board.draw(player.session.game, typed, room), ...bottom];
    // A long message or a small terminal first takes the empty lines, from the bottom up, and then the top.
    while (lines.length > rows) lines.splice(Math.max(0, lines.lastIndexOf("")), 1);
    terminal.draw(lines.map((line) => centre(line, columns)));
  }
}
