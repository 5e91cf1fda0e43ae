// A Wordle bot for any chat: each player has a game, and each message gets one reply.
// Try it with `npx tsx examples/chat-bot.ts`, typing lines such as `ann: crane`.
import { createInterface } from "node:readline";
import { describeWordleEnd, newWordle, seededRandom, solveWordle, type Wordle } from "wordwright";

const random = process.argv[2] ? seededRandom(process.argv[2]) : Math.random;
const games = new Map<string, Wordle>();

async function reply(player: string, message: string): Promise<string> {
  const game = games.get(player) ?? (await newWordle({ random }));
  games.set(player, game);
  if (message === "hint") {
    const { remaining, guess } = await solveWordle({ clues: game.turns });
    return `Words left: ${remaining}. Try ${guess}.`;
  }
  // A refused guess costs nothing, and its message says why.
  const { message: outcome } = game.guess(message);
  if (!game.isOver) return outcome;
  games.delete(player);
  return describeWordleEnd(game);
}

for await (const line of createInterface({ input: process.stdin })) {
  const [player, message = ""] = line.split(/:\s*/);
  console.log(`@${player} ${await reply(player, message)}`);
}
