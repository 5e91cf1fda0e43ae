import type { VNode } from "preact";
import { counted } from "../../../base/phrases.ts";
import { Level } from "../../../games/hangman/levels.ts";
import { HANGMAN_RULES } from "../../../games/hangman/sentences.ts";
import { WordChooser } from "../../lists/my-lists.tsx";
import { Check, Choice, named, Select } from "../../parts/fields.tsx";
import type { Face } from "../face.ts";
import { useSettings } from "../options.tsx";
import { LIVES } from "../settings.ts";
import { HangmanBoard } from "./board.tsx";

export const hangman: Face<"hangman"> = {
  title: "Hangman",
  Board: HangmanBoard,
  Rules,
  Options,
  showsMoves: false,
  request: ({ level, lives, hangmanAdversary: adversary, hangmanWords: words }) => ({
    options: { level: level === "any" ? undefined : level, lives, adversary },
    words,
  }),
  prompt: () => "Guess a letter.",
  describe: ({ view, options: { level } }) => [
    counted(view.board.slots.filter(({ letter }) => letter).length, "letter"),
    ...(level ? [level] : []),
  ],
};

function Rules(): VNode {
  return (
    <>
      {HANGMAN_RULES.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
    </>
  );
}

function Options(): VNode {
  const bind = useSettings();
  return (
    <>
      <Choice label="Level" options={named(["any", ...Object.values(Level)] as const)} {...bind("level")} />
      <Select label="Lives" options={named(LIVES)} {...bind("lives")} />
      <Check label="Adversary" note="It changes its word to dodge your letters." {...bind("hangmanAdversary")} />
      <WordChooser {...bind("hangmanWords")} />
    </>
  );
}
