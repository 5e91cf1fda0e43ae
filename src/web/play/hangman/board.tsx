import { MARK_NAMES, Mark } from "../../../games/marks.ts";
import type { BoardProps } from "../face.ts";
import "./hangman.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../../base/phrases.ts";
import type { Slot } from "../../../games/hangman/hangman.ts";
import { Disclosure } from "../../parts/disclosure.tsx";
import { InlineForm, TextField } from "../../parts/fields.tsx";
import { Keyboard } from "../keyboard.tsx";
import { Typing } from "../typing.tsx";
import { Balloons } from "./balloons.tsx";

const KEY_NAMES = { ...MARK_NAMES, [Mark.Exact]: "found" };

/** A phrase's words, each of which should stay on one line. */
function splitAtSpaces(slots: readonly Slot[]): Slot[][] {
  const words: Slot[][] = [[]];
  for (const slot of slots) {
    if (slot.text === " ") words.push([]);
    else words[words.length - 1].push(slot);
  }
  return words;
}

export function HangmanBoard({ view, letters, onGuess, children }: BoardProps<"hangman">): VNode {
  const { slots, livesLeft, misses } = view.board;
  const words = splitAtSpaces(slots);
  // The places on a line: the longest word's, and enough for a phrase to take about two lines.
  const across = Math.min(16, Math.max(slots.length / 2, ...words.map((word) => word.length)));

  function guessTyped(text: string): string {
    if (text.trim()) onGuess(text);
    return "";
  }

  return (
    <>
      <div class="sky">
        <Balloons board={view.board} won={view.ending?.won} />
        <p aria-hidden="true">
          {counted(livesLeft, "life", "lives")} left
          <span class="misses">
            {misses.map((miss) => (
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
          <Keyboard view={view} markNames={KEY_NAMES} letters={letters} onLetter={onGuess} />
          <Disclosure summary="Guess the whole word">
            <WholeWord onGuess={onGuess} />
          </Disclosure>
        </>
      )}
    </>
  );
}

function WholeWord({ onGuess }: Pick<BoardProps<"hangman">, "onGuess">): VNode {
  const [typed, setTyped] = useState("");
  const form = useRef<HTMLDivElement>(null);
  // Without the focus, each letter typed would be a guess of its own.
  useLayoutEffect(() => form.current?.querySelector("input")?.focus(), []);

  async function submit(): Promise<void> {
    if (!typed.trim()) return;
    setTyped("");
    if (!(await onGuess(typed))) setTyped(typed);
  }

  return (
    <div ref={form}>
      <InlineForm action="Guess" onSubmit={submit}>
        <TextField label="A wrong guess costs a life" value={typed} onChange={setTyped} />
      </InlineForm>
    </div>
  );
}
