// The fields with which the coach is told about a game of one board or of several.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { WORDLE_LENGTHS } from "../../games/vocabulary.ts";
import { Choice, InlineForm, named, TextField } from "../parts/fields.tsx";
import { Notice } from "../parts/notice.tsx";
import { setParams } from "../shell/router.ts";
import { toFault } from "../workers/fault.ts";
import { useDraft } from "./use-draft.ts";

export const HOW_TO_MARK =
  "Tap a letter once if it is elsewhere (yellow in other games), and twice if it is in place (green).";
export const DAMAGED_LINK = "The guesses in this link are damaged. Type them again below.";

interface GuessField {
  readonly typed: string | undefined;
  readonly refusal: string | undefined;
  setTyped(text: string): void;
  add(text: string): void;
}

/** `onGuess` refuses a guess by throwing. */
export function useGuessField(name: string, onGuess: (text: string) => void): GuessField {
  const [typed, setTyped] = useDraft(name);
  const [refusal, setRefusal] = useState<string>();
  function add(text: string): void {
    try {
      if (text.trim()) onGuess(text);
      setTyped("");
      setRefusal(undefined);
    } catch (error) {
      setRefusal(toFault(error).message);
    }
  }
  return { typed, refusal, setTyped, add };
}

export function GuessForm({ field, isFirst }: { field: GuessField; isFirst: boolean }): VNode {
  const { typed = "", refusal, setTyped, add } = field;
  return (
    <>
      <InlineForm action="Add" onSubmit={() => add(typed)}>
        <TextField label={isFirst ? "Your first guess" : "Your next guess"} value={typed} onChange={setTyped} />
      </InlineForm>
      {refusal && <Notice>{refusal}</Notice>}
    </>
  );
}

export function LengthChoice({ length }: { length: number }): VNode {
  return (
    <Choice<number>
      label="Letters"
      value={length}
      options={named(WORDLE_LENGTHS)}
      onChange={(to) => setParams({ length: `${to}`, next: "" })}
    />
  );
}
