import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { SessionView } from "../../app/session/view.ts";
import { Difficulty } from "../../games/wordle/difficulty.ts";
import { DIFFICULTY_RULES } from "../../games/wordle/sentences.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Choice, named } from "../parts/fields.tsx";
import { useStore } from "../shell/store.ts";
import { GUESS_LIMITS, type Settings, settings } from "./settings.ts";

export const GUESS_OPTIONS = GUESS_LIMITS.map((limit) => [limit, limit ? String(limit) : "No limit"] as const);

export function DifficultyChoice(props: { value: Difficulty; onChange(value: Difficulty): void }): VNode {
  return (
    <Choice label="Mode" options={named(Object.values(Difficulty))} note={DIFFICULTY_RULES[props.value]} {...props} />
  );
}

interface Binding<Value> {
  readonly value: Value;
  readonly checked: boolean;
  onChange(value: Value): void;
}

/** Gives the way to tie a field to a setting. */
export function useSettings(): <Name extends keyof Settings>(name: Name) => Binding<Settings[Name]> {
  const chosen = useStore(settings);
  return (name) => ({
    value: chosen[name],
    checked: chosen[name] === true,
    onChange: (value) => settings.patch({ [name]: value }),
  });
}

interface Props {
  readonly view?: SessionView;
  /** What to say where the game has begun. */
  readonly note?: string;
  readonly children: ComponentChildren;
}

/** The button that opens a game's settings. */
export function Options({
  view,
  note = "This game has begun, so changes apply from the next game.",
  children,
}: Props): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Options
      </button>
      {open && (
        <Dialog title="Options" onClose={() => setOpen(false)}>
          {view?.begun && !view.ending && <p class="notice">{note}</p>}
          {children}
        </Dialog>
      )}
    </>
  );
}
