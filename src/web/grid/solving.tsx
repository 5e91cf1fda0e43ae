import { proxy } from "comlink";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../base/phrases.ts";
import {
  describeSlot,
  type Grid,
  type GridSlot,
  isLetter,
  OPEN,
  squaresIn,
  withSquares,
} from "../../make/grid/grid.ts";
import { parseRows } from "../../make/grid/text.ts";
import type { CrosswordHints } from "../../solve/crossword/hints/report.ts";
import { describeChance } from "../../solve/crossword/hints/sentences.ts";
import { wordChoice } from "../find/use-finder.ts";
import { WordChooser } from "../lists/my-lists.tsx";
import { keepFocus, once } from "../parts/clicks.ts";
import { Check } from "../parts/fields.tsx";
import { Failure, Working } from "../parts/notice.tsx";
import { useStore } from "../shell/store.ts";
import { useAction } from "../workers/use-action.ts";
import { useTask } from "../workers/use-task.ts";
import { search, useWords } from "./client.ts";
import { rubbedOut, withGrid } from "./draft.ts";
import { usePlace, Workbench, type WorkProps } from "./workbench.tsx";

const SHOWN = 8;

export function Solving({ desk, draft }: WorkProps): VNode {
  const { grid, clues, locked, author, notes } = draft.crossword;
  const { letters, key } = useWords();
  const place = usePlace(grid);
  const { slot, cursor } = place;
  // A solution that has gaps cannot say what is right.
  const solution = draft.crossword.solution?.squares.includes(OPEN) ? undefined : draft.crossword.solution;
  const action = useAction();
  const [done, setDone] = useState<number>();
  const [asGoing, setAsGoing] = useState(false);
  const [askedFor, setAskedFor] = useState<string>();
  const [checked, setChecked] = useState<{ grid: Grid; wrong: readonly number[] }>();
  /** What an action said holds only for the grid that it left. */
  const [saidOf, setSaidOf] = useState<Grid>();
  const wrong = checked?.wrong.filter((square) => checked.grid.squares[square] === grid.squares[square]) ?? [];

  // Earlier guesses are no evidence.
  const question = { grid: rubbedOut(draft, draft.pencilled).crossword.grid, clues };
  const ask = (superseded: AbortSignal): Promise<CrosswordHints> => {
    setDone(undefined);
    const onProgress = proxy((part: number) => setDone(part));
    return search(superseded, true, (api, words) => api.hint(words, question, onProgress));
  };
  const isShown = slot !== undefined && (asGoing || askedFor === JSON.stringify([slot.squares, clues[slot.name]]));
  const hints = useTask(
    async (superseded) => (isShown ? ask(superseded) : undefined),
    [isShown && JSON.stringify([question, key])],
  );

  // On a phone the board and its buttons fill the screen, and what a button brings would stay out of sight.
  const answer = useRef<HTMLDivElement>(null);
  const isAsked = (isShown && !asGoing) || saidOf === grid || action.busy;
  useEffect(() => {
    if (isAsked) answer.current?.scrollIntoView({ block: "nearest" });
  }, [isAsked, action.result, isShown && hints.result !== undefined]);

  const reveal = (squares: readonly number[]): void =>
    action.run(async (superseded) => {
      const source = solution ?? parseRows((await ask(superseded)).grid, letters);
      if (desk.draft.value?.crossword.grid !== grid) return undefined;
      const shown = squares.map((square) => source.squares[square]);
      desk.edit((now) => withGrid(now, withSquares(grid, squares, shown), solution ? "revealed" : "pencilled"));
      setSaidOf(desk.draft.value.crossword.grid);
      if (solution && shown.every((letter, at) => letter === grid.squares[squares[at]])) return "This entry is right.";
      const text = letters.upper(shown.join(""));
      return solution ? `It is ${text}.` : `The best guess is ${text}. There is no solution to check it against.`;
    });

  const check = (): void =>
    action.run(async (superseded) => {
      setSaidOf(grid);
      if (!grid.squares.some(isLetter)) return "There are no letters to check yet.";
      const squares = solution
        ? [...grid.squares.keys()].filter(
            (at) => isLetter(grid.squares[at]) && grid.squares[at] !== solution.squares[at],
          )
        : (await ask(superseded)).doubts.map(({ row, column }) => row * grid.width + column);
      setChecked({ grid, wrong: squares });
      const verdict = solution ? "wrong" : "probably wrong";
      if (squares.length === 0) return solution ? "No letter is wrong." : "No letter looks wrong.";
      return `${counted(squares.length, "letter is", "letters are")} ${verdict}, and struck through.`;
    });

  /** The cursor's square or, if there is nothing to learn there, the first in the entry that is open or wrong. */
  const nextToReveal = (within: GridSlot): number => {
    const isSettled = (at: number): boolean =>
      solution ? grid.squares[at] === solution.squares[at] : isLetter(grid.squares[at]);
    return [cursor.square, ...within.squares].find((at) => !isSettled(at)) ?? cursor.square;
  };

  function describeState(): VNode | string | undefined {
    if (solution?.squares.every((held, at) => held === grid.squares[at]))
      return <strong>Solved! Every letter is right.</strong>;
    if (saidOf === grid && action.result) return action.result;
    return solution && !grid.squares.includes(OPEN) ? "The grid is full, but not all right." : undefined;
  }

  const tool = (label: string, onClick: (slot: GridSlot) => void): VNode => (
    <button type="button" disabled={!slot} onMouseDown={keepFocus} onClick={once(() => slot && onClick(slot))}>
      {label}
    </button>
  );

  const tools = (
    <>
      {tool("Likely entries", ({ squares, name }) => setAskedFor(JSON.stringify([squares, clues[name]])))}
      {tool("Reveal a letter", (within) => reveal([nextToReveal(within)]))}
      {tool("Reveal the entry", ({ squares }) => reveal(squares))}
      {tool("Check my letters", check)}
    </>
  );
  return (
    <Workbench
      {...{ desk, draft, place, letters, tools, wrong }}
      editable={!draft.crossword.solution && !locked}
      onType={withGrid}
    >
      <div class="stack" ref={answer}>
        {(action.busy || (isShown && hints.busy)) && <Working label="Reading the clues…" done={done} />}
        <Failure of={action} />
        <Failure of={hints} />
        <p role="status">{describeState()}</p>
        {isShown && hints.result && (
          <LikelyEntries
            {...{ slot, hints: hints.result, busy: hints.busy }}
            fits={(word) => letters.of(word).length === squaresIn(grid, slot).length}
            onChoose={(word) =>
              desk.edit((now) => withGrid(now, withSquares(now.crossword.grid, slot.squares, letters.of(word))))
            }
          />
        )}
      </div>
      <Check label="Show likely entries as I go" checked={asGoing} onChange={setAsGoing} />
      <WordChooser mixable value={useStore(wordChoice)} onChange={(choice) => wordChoice.set(choice)} />
      {(author || notes) && <small>{[author, notes].filter(Boolean).join(" · ")}</small>}
    </Workbench>
  );
}

interface LikelyProps {
  readonly slot: GridSlot;
  readonly hints: CrosswordHints;
  readonly busy: boolean;
  /** While new hints are worked out, the old ones may be for another grid. */
  fits(word: string): boolean;
  onChoose(word: string): void;
}

function LikelyEntries({ slot, hints, busy, fits, onChoose }: LikelyProps): VNode {
  const matches = hints.slots.find((each) => each.slot === slot.name)?.matches.filter(({ word }) => fits(word)) ?? [];
  const doubts = hints.doubts.filter(({ slots }) => slots.includes(slot.name));
  return (
    <section class="stack candidates" aria-busy={busy} aria-label="Likely entries">
      <h2>{describeSlot(slot)}</h2>
      {doubts.map(({ row, column, entered }) => (
        <p key={`${row} ${column}`}>
          Your {entered} in square {1 + row - slot.row + column - slot.column} is probably wrong.
        </p>
      ))}
      {matches.length === 0 && !busy && <p>No entry of the word list is likely here.</p>}
      <ul class="chips">
        {matches.slice(0, SHOWN).map(({ word, chance, madeUp }) => (
          <li key={word}>
            <button type="button" onMouseDown={keepFocus} onClick={() => onChoose(word)}>
              {word}{" "}
              <small>
                {describeChance(chance)}
                {madeUp && ", not in the list"}
              </small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
