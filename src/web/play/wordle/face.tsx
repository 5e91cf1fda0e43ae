import type { VNode } from "preact";
import type { SessionView } from "../../../app/session/view.ts";
import { counted } from "../../../base/phrases.ts";
import { markLetters } from "../../../games/marks.ts";
import type { BoardOf } from "../../../games/registry.ts";
import { WORDLE_LENGTHS } from "../../../games/vocabulary.ts";
import { DIFFICULTY_RULES, WORDLE_RULES } from "../../../games/wordle/sentences.ts";
import { Letters } from "../../../words/letters.ts";
import { WordChooser } from "../../lists/my-lists.tsx";
import { Check, Choice, named, Select } from "../../parts/fields.tsx";
import { Legend, MarkedWord } from "../../parts/tiles.tsx";
import { makeAddress } from "../../shell/address.ts";
import { language } from "../../shell/language.ts";
import type { Face } from "../face.ts";
import { DifficultyChoice, GUESS_OPTIONS, useSettings } from "../options.tsx";
import { WordleBoard } from "./board.tsx";

const EXAMPLE = { letters: [..."error"], marks: markLetters([..."error"], [..."heron"]) };

export const wordle: Face<"wordle"> = {
  title: "Wordle",
  Board: WordleBoard,
  Rules,
  Options,
  Key: Legend,
  showsMoves: true,
  request: ({ length, difficulty, maxGuesses, anyGuess, wordleAdversary: adversary, wordleWords: words }) => ({
    options: { length, difficulty, maxGuesses: maxGuesses || Infinity, anyGuess, adversary },
    words,
  }),
  prompt: ({ board }) => `Guess a word of ${board.length} letters.`,
  describe: ({ view }) => [counted(view.board.length, "letter")],
  reviewAddress({ view: { id, lang, board, ending, canReview }, ownWords }) {
    const guesses = board.turns.map(({ word }) => word);
    return canReview ? reviewAddress({ ...board, id, lang, guesses, answer: ending?.answer, ownWords }) : undefined;
  },
};

interface PlayedGame extends Pick<BoardOf<"wordle">, "difficulty" | "maxGuesses"> {
  readonly id: string;
  readonly lang: string;
  readonly guesses: readonly string[];
  readonly answer?: string;
  readonly ownWords?: boolean;
  readonly adversary?: boolean;
}

export function reviewAddress(game: PlayedGame): string {
  const { id, lang, guesses, answer, difficulty, maxGuesses, ownWords, adversary } = game;
  return makeAddress("coach", "review", {
    guesses: guesses.join(" "),
    answer,
    mode: difficulty,
    limit: String(maxGuesses < Infinity ? maxGuesses : 0),
    words: ownWords ? "own" : "",
    lang: ownWords || lang === language.value ? undefined : lang,
    adversary: adversary ? "yes" : "",
    game: id,
  });
}

export function MarkRules(): VNode {
  return (
    <>
      <p>{WORDLE_RULES[0]}</p>
      <Legend />
      <p>{WORDLE_RULES[1]}</p>
      <MarkedWord clue={EXAMPLE} letters={new Letters()} />
    </>
  );
}

function Rules({ view }: { view: SessionView<"wordle"> }): VNode {
  return (
    <>
      <MarkRules />
      <p>{DIFFICULTY_RULES[view.board.difficulty]}</p>
    </>
  );
}

function Options(): VNode {
  const bind = useSettings();
  return (
    <>
      <Choice label="Letters" options={named(WORDLE_LENGTHS)} {...bind("length")} />
      <DifficultyChoice {...bind("difficulty")} />
      <Select label="Guesses" options={GUESS_OPTIONS} {...bind("maxGuesses")} />
      <Check label="Adversary" note="It picks no word until you corner it." {...bind("wordleAdversary")} />
      <Check label="Any letters" note="A guess need not be a word." {...bind("anyGuess")} />
      <WordChooser {...bind("wordleWords")} />
    </>
  );
}
