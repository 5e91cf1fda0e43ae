import type { WordleBoards } from "../../../games/boards/boards.ts";
import { BOARDS_RULE } from "../../../games/boards/sentences.ts";
import { GameStatus } from "../../../games/game.ts";
import type { Face } from "../face.ts";
import { coloured, wordleLines } from "../wordle/lines.ts";

export const boardsFace: Face<"boards"> = {
  commands: { q: "word", Q: "sitting" },
  roundName: "Game",
  lines: {
    greeting: [...wordleLines.greeting, BOARDS_RULE],
    opening: (_, title) => [title, "(q:quit this game; Q:Quit all games; ?:hint; =:what is known.)"],
    prompt: ({ length }) => `Guess ${length} letters: `,
    report: (game) => statusLines(game, game.guesses.length - 1),
    recap: (game) => game.guesses.flatMap((_, turn) => statusLines(game, turn)),
  },
  loadBoard: async () => (await import("./board.ts")).board,
};

/** A guess, and its marks on each board that was open. */
function statusLines({ boards, guesses, maxGuesses }: WordleBoards, turn: number): string[] {
  const marked = boards.flatMap((board, at) => {
    const played = board.turns[turn];
    if (!played) return [];
    const solved = board.status === GameStatus.Won && turn === board.turns.length - 1;
    return `  Board ${at + 1}: ${played.marks.join("")} ${coloured(played, board)}${solved ? " solved" : ""}`;
  });
  return [`Guess #${turn + 1} of ${maxGuesses}: ${guesses[turn]}`, ...marked];
}
