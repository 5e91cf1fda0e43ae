// What a game provides to be played in the browser.
import type { ComponentChildren, VNode } from "preact";
import type { SessionView } from "../../app/session/view.ts";
import type { GameName, OptionsOf } from "../../games/registry.ts";
import type { Letters } from "../../words/letters.ts";
import type { WordChoice } from "../lists/source.ts";
import type { Reply } from "./engine/session.ts";
import type { Settings } from "./settings.ts";

export interface BoardProps<Name extends GameName> {
  readonly view: SessionView<Name>;
  readonly letters: Letters;
  /** Gives whether the guess was accepted. */
  onGuess(text: string): Promise<boolean>;
  /** What stands between the board and the keyboard. */
  readonly children: ComponentChildren;
}

export interface Face<Name extends GameName = GameName> {
  readonly title: string;
  Board(props: BoardProps<Name>): VNode;
  Rules(props: { view: SessionView<Name> }): VNode;
  /** The fields of its options. */
  Options(): VNode;
  /** What stays in view beside the game. */
  Key?(): VNode;
  /** Whether the board shows all that a move's sentence says, so that only a screen reader needs the sentence. */
  readonly showsMoves: boolean;
  /** What one game is called, as in "Next word". It is "word" unless given. */
  readonly roundName?: string;
  /** The game that the player's settings ask for. Requests of one `name` share the game in play. */
  request(settings: Settings): {
    readonly options: OptionsOf<Name>;
    readonly words: WordChoice;
    readonly name?: string;
  };
  /** What to say before the first guess. */
  prompt(view: SessionView<Name>): string;
  /** The size and level of the game, for its subtitle. */
  describe(reply: Reply<Name>): string[];
  /** The address of its daily, where that is not the app's first page. */
  dailyAddress?(settings: Settings): string;
  /** The address of a finished game's review, if it can have one. */
  reviewAddress?(reply: Reply<Name>): string | undefined;
}
