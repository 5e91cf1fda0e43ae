import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FIRST_DAILY, localDate } from "../../games/calendar.ts";
import { Level } from "../../games/hangman/levels.ts";
import { WORDLE_LENGTHS } from "../../games/vocabulary.ts";
import { Difficulty } from "../../games/wordle/difficulty.ts";
import { DIFFICULTY_RULES } from "../../games/wordle/sentences.ts";
import { WordChooser } from "../lists/my-lists.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Check, Choice, InlineForm, named, Select } from "../parts/fields.tsx";
import { makeAddress } from "../shell/address.ts";
import { go } from "../shell/router.ts";
import { useStore } from "../shell/store.ts";
import type { Spec } from "./engine/table.ts";
import { GUESS_LIMITS, LIVES, type Settings } from "./settings.ts";
import { settings } from "./use-session.ts";

export const GUESS_OPTIONS = GUESS_LIMITS.map((limit) => [limit, limit ? String(limit) : "No limit"] as const);

export function DifficultyChoice(props: { value: Difficulty; onChange(value: Difficulty): void }): VNode {
  return (
    <Choice label="Mode" options={named(Object.values(Difficulty))} note={DIFFICULTY_RULES[props.value]} {...props} />
  );
}

/** The button that opens a game's settings. */
export function Options({ mode, inProgress }: { mode: Spec["mode"]; inProgress: boolean }): VNode {
  const [open, setOpen] = useState(false);
  const chosen = useStore(settings);
  const bind = <Name extends keyof Settings>(name: Name) => ({
    value: chosen[name],
    checked: chosen[name] === true,
    onChange: (value: Settings[Name]) => settings.patch({ [name]: value }),
  });
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Options
      </button>
      {open && (
        <Dialog title="Options" onClose={() => setOpen(false)}>
          {inProgress && <small>The game in progress keeps the rules that it began with.</small>}
          {mode === "hangman" ? (
            <>
              <Choice label="Level" options={named(["any", ...Object.values(Level)] as const)} {...bind("level")} />
              <Select label="Lives" options={named(LIVES)} {...bind("lives")} />
              <Check
                label="Adversary"
                note="It changes its word to dodge your letters."
                {...bind("hangmanAdversary")}
              />
              <WordChooser {...bind("hangmanWords")} />
            </>
          ) : (
            <>
              {mode !== "challenge" && <Choice label="Letters" options={named(WORDLE_LENGTHS)} {...bind("length")} />}
              <DifficultyChoice {...bind("difficulty")} />
            </>
          )}
          {mode === "wordle" && (
            <>
              <Select label="Guesses" options={GUESS_OPTIONS} {...bind("maxGuesses")} />
              <Check label="Adversary" note="It picks no word until you corner it." {...bind("wordleAdversary")} />
              <Check label="Any letters" note="A guess need not be a word." {...bind("anyGuess")} />
              <WordChooser {...bind("wordleWords")} />
            </>
          )}
          {mode === "daily" && <Archive onChosen={() => setOpen(false)} />}
        </Dialog>
      )}
    </>
  );
}

function Archive({ onChosen }: { onChosen(): void }): VNode {
  const today = localDate(new Date());
  const [date, setDate] = useState("");
  function play(): void {
    go(makeAddress("play", "", { date: date === today ? "" : date }));
    onChosen();
  }
  return (
    <InlineForm action="Play" onSubmit={play}>
      <label class="field">
        <span>An earlier day (your streak is not affected)</span>
        <input
          type="date"
          required
          min={FIRST_DAILY}
          max={today}
          value={date}
          onInput={(event) => setDate(event.currentTarget.value)}
        />
      </label>
    </InlineForm>
  );
}
