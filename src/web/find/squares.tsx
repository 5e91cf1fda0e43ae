import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { graphemes } from "../../base/graphemes.ts";
import { counted } from "../../base/phrases.ts";
import { Letters } from "../../words/letters.ts";
import { useLetterEvents } from "../parts/composition.ts";
import { VERBATIM } from "../parts/fields.tsx";
import type { Params } from "../shell/address.ts";
import { route, setParams } from "../shell/router.ts";
import { type Example, Examples } from "./examples.tsx";
import { Results } from "./results.tsx";
import { SearchOptions, useSearch } from "./search.tsx";

const [MIN_SQUARES, MAX_SQUARES] = [2, 25];
const OPEN = "?";

const EXAMPLES: readonly Example[] = [
  [{ q: "c?o??w??d" }, "four letters of nine"],
  [{ q: "?e??n", means: "fruit" }, "with the clue: fruit"],
  [{ q: "i?e?r?a?" }, "phrases are found too"],
];

const letters = new Letters();

/** Keeps accents, since the list's language decides whether they matter. `ß` and its like fill two squares. */
function toSquares(text: string): string[] {
  return graphemes(text).flatMap((typed) => {
    if (!/^\p{L}/u.test(typed)) return OPEN;
    return letters.fold(typed).length > 1 ? letters.fold(typed) : typed;
  });
}

/** A typed space is an open square. In a pasted phrase, spaces, hyphens and apostrophes are no squares at all. */
function withoutWordBreaks(text: string): string {
  return /[\p{L}?._]{2}/u.test(text)
    ? text.trim().replace(/(?<=[\p{L}?._])(?:\s|['’]|-(?=\p{L}{2}))(?=[\p{L}?._])/gu, "")
    : text;
}

function squaresOf({ q = "" }: Params): string[] {
  return toSquares(q.slice(0, 4 * MAX_SQUARES).padEnd(q ? MIN_SQUARES : 5, OPEN)).slice(0, MAX_SQUARES);
}

/** A box for each letter, for those who would rather not learn a syntax. */
export function SquareSearch({ params }: { params: Params }): VNode {
  const squares = squaresOf(params);
  const boxes = useRef<HTMLFieldSetElement>(null);
  /** Whether the last key filled the last square. */
  const isPastEnd = useRef(false);
  // A square that typing has just added takes the focus once it is drawn.
  useLayoutEffect(() => {
    if (!isPastEnd.current) return;
    focus(squares.length - 1);
    isPastEnd.current = true;
  }, [squares.length]);
  const anything = squares.some((square) => square !== OPEN) || params.means || params.in || params.not;
  const finding = useSearch(anything ? squares.join("") : "", params);
  const change = (to: readonly string[]): void => setParams({ q: to.slice(0, MAX_SQUARES).join("") });
  const focus = (at: number): void => boxes.current?.querySelectorAll("input")[at]?.focus();

  /** Writes letters from square `at` on, and adds squares if they do not fit. */
  function write(at: number, typed: readonly string[]): void {
    change(squaresOf(route.value.params).toSpliced(at, typed.length, ...typed));
  }

  const letterEvents = useLetterEvents((text, input) => {
    const at = Number(input.dataset.at);
    const typed = toSquares(withoutWordBreaks(text));
    const { length } = squaresOf(route.value.params);
    // Typing on after the last square adds a square.
    const start = isPastEnd.current && typed.length > 0 ? length : at;
    write(start, typed.length > 0 ? typed : [OPEN]);
    input.value = squaresOf(route.value.params)[at].replace(OPEN, "");
    focus(start + typed.length);
    isPastEnd.current = typed.length > 0 && start + typed.length >= length;
  });

  function enter({ currentTarget }: Event): void {
    isPastEnd.current = false;
    (currentTarget as HTMLInputElement).select();
  }

  function move({ key, currentTarget }: KeyboardEvent, at: number): void {
    const empty = (currentTarget as HTMLInputElement).value === "";
    if (key === "ArrowLeft" || (key === "Backspace" && empty)) focus(at - 1);
    if (key === "ArrowRight") focus(at + 1);
  }

  return (
    <div class="spread">
      <search class="stack">
        <h1>Fill in what you know</h1>
        <fieldset
          class="squares"
          ref={boxes}
          aria-label="Letters"
          lang={finding.result?.lang}
          style={{ "--count": squares.length }}
        >
          {squares.map((square, at) => (
            <input
              key={at}
              type="text"
              data-at={at}
              aria-label={`Letter ${at + 1}`}
              {...VERBATIM}
              value={square.replace(OPEN, "")}
              onFocus={enter}
              onClick={enter}
              onKeyDown={(event) => move(event, at)}
              {...letterEvents}
            />
          ))}
        </fieldset>
        <div class="row stepper">
          <button
            type="button"
            aria-label="One letter fewer"
            disabled={squares.length <= MIN_SQUARES}
            onClick={() => change(squares.slice(0, -1))}
          >
            −
          </button>
          <span aria-live="polite">{counted(squares.length, "letter")}</span>
          <button
            type="button"
            aria-label="One letter more"
            disabled={squares.length >= MAX_SQUARES}
            onClick={() => change([...squares, OPEN])}
          >
            +
          </button>
          <button type="button" class="link" onClick={() => setParams({ q: OPEN.repeat(squares.length), means: "" })}>
            Clear
          </button>
        </div>
        <SearchOptions params={params} />
      </search>
      <Results finding={finding} params={params} onPick={(position, letter) => write(position - 1, [letter])}>
        <h2>Stuck on a crossword?</h2>
        <p>Set the length, and type the letters that you have. The likeliest words come first.</p>
        <Examples view="" of={EXAMPLES} />
      </Results>
    </div>
  );
}
