import type { VNode } from "preact";
import { counted } from "../../../base/phrases.ts";
import { Level, THEMES } from "../../../games/hangman/levels.ts";
import { HANGMAN_RULES } from "../../../games/hangman/sentences.ts";
import { WordChooser } from "../../lists/my-lists.tsx";
import { Check, named, Select } from "../../parts/fields.tsx";
import type { Face } from "../face.ts";
import { useSettings } from "../options.tsx";
import { LIVES, type Settings } from "../settings.ts";
import { HangmanBoard } from "./board.tsx";

export const hangman: Face<"hangman"> = {
  title: "Hangman",
  Board: HangmanBoard,
  Rules,
  Options,
  showsMoves: false,
  request: (settings) => {
    const { level, theme, lives, hangmanAdversary: adversary, hangmanWords } = settings;
    return {
      options: {
        level: level === "any" ? undefined : level,
        theme: theme === "any" ? undefined : theme,
        lives,
        adversary,
      },
      words: bringsWords(settings) ? "" : hangmanWords,
    };
  },
  prompt: () => "Guess a letter.",
  describe: ({ view, options: { level, theme } }) => [
    counted(view.board.slots.filter(({ letter }) => letter).length, "letter"),
    ...(theme ? [theme] : []),
    ...(level ? [level === Level.Children ? "for children" : level] : []),
  ],
};

/** A theme and the children's level bring their own words, in place of the player's lists. */
function bringsWords({ level, theme }: Pick<Settings, "level" | "theme">): boolean {
  return level === Level.Children || theme !== "any";
}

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
  const [level, theme] = [bind("level"), bind("theme")];
  return (
    <>
      <Select label="Level" options={named(["any", ...Object.values(Level)] as const)} {...level} />
      {level.value === Level.Children && <small>Short, familiar words with simple hints, for ages 6 to 10.</small>}
      <Select label="Word theme" options={named(["any", ...THEMES] as const)} {...theme} />
      <Select label="Lives" options={named(LIVES)} {...bind("lives")} />
      <Check label="Adversary" note="It changes its word to dodge your letters." {...bind("hangmanAdversary")} />
      {!bringsWords({ level: level.value, theme: theme.value }) && <WordChooser {...bind("hangmanWords")} />}
    </>
  );
}
