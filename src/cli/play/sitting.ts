import type { GameName } from "../../games/registry.ts";
import { print } from "../output.ts";
import { watchInterrupts } from "./interrupts.ts";
import { playByLine } from "./lines.ts";
import type { Player } from "./player.ts";

/** Plays until the words run out or the player leaves: on a drawn board where there is a terminal, or else in lines. */
export async function playSitting<Name extends GameName>(
  player: Player<Name>,
  { plain }: { plain?: boolean },
): Promise<void> {
  const onScreen = !plain && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  if (!onScreen) return playByLine(player, watchInterrupts());
  const [{ playByKey }, board] = await Promise.all([import("./keys.ts"), player.face.loadBoard()]);
  return playByKey(player, board, watchInterrupts());
}

export function printFarewell<Name extends GameName>({ score }: Player<Name>, details: readonly string[] = []): void {
  for (const line of [...details, score.describeScore(), "Bye. Thanks for playing."]) print(line);
}
