// Playing a line at a time: for pipes, screen readers and practice.
import { once } from "node:events";
import { printable } from "../../base/printable.ts";
import type { GameName } from "../../games/registry.ts";
import { openPrompter } from "../input.ts";
import { print, tell } from "../output.ts";
import type { Leave } from "./face.ts";
import type { Interrupts } from "./interrupts.ts";
import type { Player } from "./player.ts";

const ESCAPE = "\x1b";
const RULE = "-------------------";

type Ask = (prompt: string) => Promise<string | undefined>;

export async function playByLine<Name extends GameName>(player: Player<Name>, { signal }: Interrupts): Promise<void> {
  const { session, face, options } = player;
  const prompter = openPrompter();
  const stopped = once(signal, "abort").then(() => undefined);
  const ask: Ask = async (prompt) =>
    signal.aborted ? undefined : (await Promise.race([prompter.ask(prompt), stopped]))?.trim();
  try {
    printLines(face.lines.greeting);
    for (;;) {
      printLines([...face.lines.opening(session, player.title, player.round), ...recap(player)]);
      const left = await playRound(player, ask);
      await player.endRound(left);
      const { isOver, counts } = session.game;
      if (!face.lines.endsQuietly && (!isOver || counts || left === "word")) await printEnding(player, signal);
      if (options.history?.saveError) tell(options.history.saveError);
      print(RULE);
      if (left === "sitting" || !player.hasNext) return;
      await player.nextRound();
    }
  } finally {
    prompter.close();
  }
}

async function playRound<Name extends GameName>(player: Player<Name>, ask: Ask): Promise<Leave | undefined> {
  const { session, face } = player;
  while (!session.game.isOver) {
    const line = await ask(face.lines.prompt(session.game));
    if (await session.refresh()) {
      printLines(["This puzzle has moved on elsewhere.", ...recap(player)]);
      if (session.game.isOver) break;
    }
    if (line === undefined || line === ESCAPE) return "sitting";
    if (Object.hasOwn(face.commands, line)) return face.commands[line];
    if (line === "=") {
      print(session.kind.describeKnowledge(session.game));
      continue;
    }
    const { ok, message } = await (line === "?" ? session.hint() : session.guess(line));
    if (ok) printLines(line === "?" ? [`Hint: ${message}`] : face.lines.report(session.game, message));
    else tell(message);
  }
  return undefined;
}

function recap<Name extends GameName>({ session, face }: Player<Name>): string[] {
  const hints = session.game.isOver ? [] : session.hints.map((hint) => `Earlier hint: ${hint}`);
  return [...(face.lines.recap?.(session.game) ?? []), ...hints.map(printable)];
}

async function printEnding<Name extends GameName>(player: Player<Name>, signal: AbortSignal): Promise<void> {
  const { session, options } = player;
  printLines((await player.describeEnd()).map(printable));
  if (session.game.counts) print(session.share());
  if (options.review && session.canReview && !signal.aborted) await player.printReview();
}

function printLines(lines: readonly string[]): void {
  for (const line of lines) print(line);
}
