// Playing on a drawn board, with keys taken as they are typed.
import type { GameName } from "../../games/registry.ts";
import { wrap } from "../layout.ts";
import { print, tell } from "../output.ts";
import type { Board } from "./face.ts";
import { GameScreen } from "./game-screen.ts";
import type { Interrupts } from "./interrupts.ts";
import type { Player } from "./player.ts";
import { Terminal } from "./terminal.ts";

export async function playByKey<Name extends GameName>(
  player: Player<Name>,
  board: Board<Name>,
  interrupts: Interrupts,
): Promise<void> {
  const { session, options } = player;
  const terminal = new Terminal(interrupts);
  // The board goes when the screen is put back, so the last game is printed where it stays.
  let summary: string[] = [];
  try {
    for (;;) {
      const screen = new GameScreen(terminal, player, board);
      const left = await screen.play();
      await player.endRound(left);
      const { guesses, isOver } = session.game;
      if (guesses.length > 0 || left === "word" || !isOver)
        summary = await summarise(player, board, terminal.size.columns);
      if (left === "sitting" || !isOver) break;
      if (!(await screen.showResult()) || !player.hasNext) break;
      await player.nextRound();
    }
  } finally {
    terminal.close();
  }
  for (const part of summary) if (part) print(`${part}\n`);
  if (options.history?.saveError) tell(options.history.saveError);
}

async function summarise<Name extends GameName>(
  player: Player<Name>,
  board: Board<Name>,
  columns: number,
): Promise<string[]> {
  const { session } = player;
  const text = (await player.describeEnd()).flatMap((line) => wrap(line, columns));
  return [board.summary(session.game, columns).join("\n"), text.join("\n"), session.game.counts ? session.share() : ""];
}
