import "./hangman.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../base/phrases.ts";
import type { Slot } from "../../../games/hangman/hangman.ts";
import { Disclosure } from "../../parts/disclosure.tsx";
import { InlineForm, TextField } from "../../parts/fields.tsx";
import type { HangmanView } from "../engine/view.ts";
import { Keyboard } from "../keyboard.tsx";
import { Typing } from "../typing.tsx";
import type { BoardProps } from "../wordle/board.tsx";
import { Balloons } from "./balloons.tsx";

/** A phrase's words, each of which should stay on one line. */
export function splitAtSpaces(slots: readonly Slot[]): Slot[][] {
  const words: Slot[][] = [[]];
  for (const slot of slots) {
    if (slot.text === " ") words.push([]);
    else words[words.length - 1].push(slot);
  }
  return words;
}

export function HangmanBoard({ view, letters, onGuess, children }: BoardProps<HangmanView>): VNode {
  const [whole, setWhole] = useState("");
  const words = splitAtSpaces(view.slots);
  // The places on a line: the longest word's, and enough for a phrase to take about two lines.
  const across = Math.min(16, Math.max(view.slots.length / 2, ...words.map((word) => word.length)));

  function guessTyped(text: string): string {
    if (text.trim()) onGuess(text);
    return "";
  }

  return (
    <>
      <div class="sky">
        <Balloons view={view} />
        <p aria-hidden="true">
          {counted(view.livesLeft, "life", "lives")} left
          <span class="misses">
            {view.misses.map((miss) => (
              <s key={miss}>{letters.upper(miss)}</s>
            ))}
          </span>
        </p>
      </div>
      <div class="secret" lang={view.lang} style={{ "--length": across }}>
        <div role="img" aria-label={view.knowledge}>
          {words.map((word, place) => (
            <span key={place}>
              {word.map(({ text, letter, shown }, at) => (
                <span key={at} class={`slot ${!letter ? "given" : shown ? "found" : "hidden"}`}>
                  {letters.upper(text)}
                </span>
              ))}
            </span>
          ))}
        </div>
        {!view.ending && <Typing label="Guess a letter" value="" quiet={view.keys.length > 0} onText={guessTyped} />}
      </div>
      {children}
      {!view.ending && (
        <>
          <Keyboard view={view} letters={letters} onLetter={onGuess} />
          <Disclosure summary="Guess the whole word">
            <InlineForm action="Guess" onSubmit={async () => (await onGuess(whole)) && setWhole("")}>
              <TextField label="A wrong guess costs a life" value={whole} onChange={setWhole} />
            </InlineForm>
          </Disclosure>
        </>
      )}
    </>
  );
}
