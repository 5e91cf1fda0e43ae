import type { VNode } from "preact";
import { HANGMAN_RULES } from "../../games/hangman/sentences.ts";
import { scoreGuess } from "../../games/marks.ts";
import { DIFFICULTY_RULES, WORDLE_RULES } from "../../games/wordle/sentences.ts";
import { Letters } from "../../words/letters.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Legend, MarkedWord } from "../parts/tiles.tsx";
import type { View } from "./engine/view.ts";

const EXAMPLE = { letters: [..."error"], marks: scoreGuess("error", "heron") };

export function Rules({ view, onClose }: { view: View; onClose(): void }): VNode {
  return (
    <Dialog title="How to play" onClose={onClose}>
      {view.game === "hangman" ? (
        HANGMAN_RULES.map((rule) => <p key={rule}>{rule}</p>)
      ) : (
        <>
          <p>{WORDLE_RULES[0]}</p>
          <Legend />
          <p>{WORDLE_RULES[1]}</p>
          <MarkedWord clue={EXAMPLE} letters={new Letters()} />
          <p>{DIFFICULTY_RULES[view.difficulty]}</p>
        </>
      )}
    </Dialog>
  );
}
