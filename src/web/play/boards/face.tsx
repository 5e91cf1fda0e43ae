import type { VNode } from "preact";
import { counted } from "../../../base/phrases.ts";
import { BOARD_COUNTS } from "../../../games/boards/boards.ts";
import { BOARDS_RULE } from "../../../games/boards/sentences.ts";
import { WORDLE_LENGTHS } from "../../../games/vocabulary.ts";
import { WordChooser } from "../../lists/my-lists.tsx";
import { Check, Choice, named } from "../../parts/fields.tsx";
import { Legend } from "../../parts/tiles.tsx";
import { makeAddress } from "../../shell/address.ts";
import type { Face } from "../face.ts";
import { useSettings } from "../options.tsx";
import { MarkRules } from "../wordle/face.tsx";
import { Boards } from "./board.tsx";

export const boards: Face<"boards"> = {
  title: "Boards",
  Board: Boards,
  Rules,
  Options,
  Key: Legend,
  showsMoves: true,
  roundName: "game",
  request: ({ boards, length, anyGuess, wordleWords: words }) => ({
    options: { boards, length, anyGuess },
    words,
    name: `boards-${boards}`,
  }),
  prompt: ({ board }) => `Find ${board.boards.length} words of ${board.length} letters.`,
  describe: ({ view }) => [counted(view.board.length, "letter")],
  dailyAddress: ({ boards }) => makeAddress("play", "", { boards: String(boards) }),
};

function Rules(): VNode {
  return (
    <>
      <p>{BOARDS_RULE} You have five more guesses than boards.</p>
      <MarkRules />
      <p>The small marks on a key are those of its letter on each board, in the boards’ order.</p>
    </>
  );
}

function Options(): VNode {
  const bind = useSettings();
  return (
    <>
      <Choice label="Boards" options={named(BOARD_COUNTS)} note="Each keeps its own game." {...bind("boards")} />
      <Choice label="Letters" options={named(WORDLE_LENGTHS)} {...bind("length")} />
      <Check label="Any letters" note="A guess need not be a word." {...bind("anyGuess")} />
      <WordChooser {...bind("wordleWords")} />
    </>
  );
}
