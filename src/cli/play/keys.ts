// Playing on a drawn board, with keys taken as they are typed.
import type { Game } from "../../games/game.ts";
import { Sitting } from "../../games/sitting.ts";
import { paint, print, tell } from "../output.ts";
import { wrap } from "./draw.ts";
import { Table, type View } from "./game-screen.ts";
import { type Host, Leave, leaveRound, type Round, type Rounds } from "./round.ts";
import type { GameHistory } from "./saving.ts";
import { Screen } from "./terminal.ts";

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
      const score = sitting.played > 0 ? paint("dim", `  won ${sitting.won} of ${sitting.played}`) : "";
      const table = new Table(screen, round, host, view, history, paint("bold", view.title(round, number)) + score);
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
  if (last) await printKeepsake(last, host, view, screen.size.columns);
  if (history.trouble) tell(history.trouble);
  return sitting;
}

/** The board goes when the screen is put back, so the last game is printed where it stays. */
async function printKeepsake<G extends Game>(
  round: Round<G>,
  host: Host<G>,
  view: View<G>,
  columns: number,
): Promise<void> {
  const text = (await host.describeEnd(round)).flatMap((line) => wrap(line, columns));
  const parts = [
    view.keepsake(round.game, columns).join("\n"),
    text.join("\n"),
    round.game.counts && host.share(round),
  ];
  for (const part of parts) if (part) print(`${part}\n`);
}
