import "./keyboard.css";
import type { ComponentChildren, VNode } from "preact";
import type { SessionView } from "../../app/session/view.ts";
import { MARK_NAMES, type Mark } from "../../games/marks.ts";
import type { Letters } from "../../words/letters.ts";
import { MARK_CLASSES } from "../parts/tiles.tsx";

/** What a key shows in place of its letter's one mark. */
export interface KeyLook {
  readonly label: string;
  readonly marks: VNode;
}

export interface KeyboardProps {
  readonly view: SessionView;
  readonly markNames?: Readonly<Record<Mark, string>>;
  readonly letters: Letters;
  lookOf?(letter: string): KeyLook | undefined;
  onLetter(letter: string): void;
  /** Keys for the end of the last row. */
  readonly children?: ComponentChildren;
}

/** A clicked key takes no focus, nor leaves it on another button, or Enter would press that again. */
function keepFocusOffButtons(event: MouseEvent): void {
  event.preventDefault();
  const focused = document.activeElement as HTMLElement | null;
  if (focused?.matches("button, a, summary")) focused.blur();
}

export function Keyboard({
  view: { keys, letterMarks },
  markNames = MARK_NAMES,
  letters,
  lookOf,
  onLetter,
  children,
}: KeyboardProps): VNode {
  const rows = keys.length > 0 ? keys : [[]];
  return (
    <fieldset
      class="keyboard"
      aria-label="Keyboard"
      style={{ "--columns": Math.max(10, ...keys.map((row) => row.length)) }}
      onMouseDown={keepFocusOffButtons}
    >
      {rows.map((row, at) => (
        <div key={at}>
          {row.map((letter) => {
            const mark = letterMarks[letter];
            const look = lookOf?.(letter);
            const face = letters.upper(letter);
            return (
              <button
                key={letter}
                type="button"
                class={mark && !look ? `key ${MARK_CLASSES[mark]}` : "key"}
                aria-label={mark && `${face}, ${look?.label ?? markNames[mark]}`}
                onClick={() => onLetter(letter)}
              >
                {face}
                {look?.marks}
              </button>
            );
          })}
          {at === rows.length - 1 && children}
        </div>
      ))}
    </fieldset>
  );
}
