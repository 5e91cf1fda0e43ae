// Typing through an input method. A phone's keyboard composes every word, and reports its keys only as code 229.
import { useRef } from "preact/hooks";

/** One letter of an alphabet. A dead key's accent, a kana or a Hangul syllable may still become something else. */
const FINISHED_LETTER = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}]$/u;

/** Whether a key belongs to the input method. Safari ends a composition before the Enter that confirms it arrives. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

type On<Base> = (event: Base & { readonly currentTarget: HTMLInputElement }) => void;

export interface LetterEvents {
  onCompositionStart(): void;
  readonly onInput: On<InputEvent>;
  readonly onCompositionEnd: On<CompositionEvent>;
}

/**
 * The handlers for a field that takes one letter at a time, and so cannot wait for a composition to end. `read` gets
 * each letter once, although browsers repeat a composition's text as it ends. It gets `""` for a deletion.
 */
export function useLetterEvents(read: (text: string, input: HTMLInputElement) => void): LetterEvents {
  /** The start of the composition that `read` has had. */
  const taken = useRef("");
  const newPartOf = (composed: string): string =>
    composed.startsWith(taken.current) ? composed.slice(taken.current.length) : "";

  function take(composed: string, input: HTMLInputElement): void {
    const text = newPartOf(composed);
    taken.current = composed;
    read(text, input);
  }

  return {
    onCompositionStart() {
      taken.current = "";
    },
    onInput({ currentTarget, inputType, isComposing, data }) {
      const text = data ?? "";
      if (!/composition/i.test(inputType)) read(text, currentTarget);
      else if (isComposing && inputType === "insertCompositionText") {
        if (FINISHED_LETTER.test(newPartOf(text)) || text.length < taken.current.length) take(text, currentTarget);
      }
    },
    onCompositionEnd({ currentTarget, data }) {
      if (newPartOf(data)) take(data, currentTarget);
    },
  };
}
