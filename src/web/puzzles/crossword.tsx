import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { counted } from "../../base/phrases.ts";
import { BLOCK, describeSlot, type Grid, isLetter, OPEN, slotsOf, squaresIn } from "../../make/grid/grid.ts";
import { type CrissCross, toCrossword } from "../../make/puzzle/criss-cross.ts";
import { directionOf } from "../../make/text-direction.ts";
import { Letters } from "../../words/letters.ts";
import { Board, type SquareMark } from "../grid/board.tsx";
import { ClueLists } from "../grid/clue-lists.tsx";
import { cursorIn, type Edit, slotAt, toNextSlot } from "../grid/cursor.ts";
import { keepFocus, once } from "../parts/clicks.ts";
import { keepStorage, useStore } from "../shell/store.ts";
import { type Progress, progressIn } from "./progress.ts";

/** The progress holds each square's letter under its index, and under this key a letter that was shown. */
const shownKey = (square: number): string => `shown-${square}`;

function entered(solution: Grid, progress: Progress): Grid {
  return { ...solution, squares: solution.squares.map((held, at) => (held === BLOCK ? BLOCK : progress[at] || OPEN)) };
}

export function CrosswordGame({ puzzle }: { puzzle: CrissCross }): VNode {
  const { solution, clues } = useMemo(() => toCrossword(puzzle), [puzzle]);
  const slots = useMemo(() => slotsOf(solution), [solution]);
  const letters = useMemo(() => new Letters(puzzle.lang), [puzzle]);
  const store = progressIn(puzzle.grid);
  const progress = useStore(store);
  const grid = useMemo(() => entered(solution, progress), [solution, progress]);
  const [cursor, setCursor] = useState(() =>
    cursorIn(grid, slots.find((each) => squaresIn(grid, each).includes(OPEN)) ?? slots[0]),
  );
  /** The grid as it was when it was last checked. */
  const [checked, setChecked] = useState<Grid>();
  const slot = slotAt(slots, cursor);

  function save(changes: Progress): void {
    store.patch(changes);
    keepStorage();
  }

  function edit(next: Edit): void {
    const before = entered(solution, store.value).squares;
    const changes = [...next.grid.squares.entries()].filter(([at, held]) => held !== before[at]);
    if (changes.length > 0) save(Object.fromEntries(changes));
    setCursor(next.cursor);
  }

  /** A letter that is already right is no help, so the word's first square that is not right is shown instead. */
  function showLetter(): void {
    const square = [cursor.square, ...(slot?.squares ?? [])].find((at) => grid.squares[at] !== solution.squares[at]);
    if (square === undefined) {
      setChecked(grid);
      return;
    }
    const letter = solution.squares[square];
    save({ [square]: letter, [shownKey(square)]: letter });
    setCursor({ ...cursor, square });
  }

  const marks = new Map<number, SquareMark>();
  for (const [at, held] of grid.squares.entries()) {
    if (held === progress[shownKey(at)]) marks.set(at, "given");
    else if (isLetter(held) && held === checked?.squares[at] && held !== solution.squares[at]) marks.set(at, "wrong");
  }

  function describeState(): string {
    const count = (mark: SquareMark): number => [...marks.values()].filter((each) => each === mark).length;
    if (grid.squares.join() === solution.squares.join())
      return count("given") > 0
        ? `Solved, with ${counted(count("given"), "letter")} shown.`
        : "Solved! Every word is right.";
    const wrong = slots.filter(({ squares }) => squares.some((at) => marks.get(at) === "wrong")).map(describeSlot);
    if (wrong.length > 0) return `${counted(count("wrong"), "wrong letter")}: see ${wrong.join(", ")}.`;
    if (checked === grid)
      return grid.squares.some(isLetter) ? "Every letter so far is right." : "There are no letters to check yet.";
    return grid.squares.includes(OPEN) ? "" : "The grid is full, but not all right. Check shows where.";
  }

  return (
    <div class="puzzle">
      <div class="stack">
        {/* These buttons leave the focus in the grid, so that a phone's keyboard stays open. */}
        <div class="current-clue">
          <p lang={puzzle.lang} aria-hidden="true">
            {slot && <b>{describeSlot(slot)}</b>} <bdi>{slot && clues[slot.name]}</bdi>
          </p>
          <button type="button" onMouseDown={keepFocus} onClick={() => setCursor(toNextSlot(grid, slots, cursor, 1))}>
            Next clue
          </button>
        </div>
        <Board
          grid={grid}
          cursor={cursor}
          letters={letters}
          clues={clues}
          marks={marks}
          dir={directionOf(puzzle.grid.join())}
          sparse
          onEdit={edit}
        />
      </div>
      <div class="stack">
        <div class="row">
          <button type="button" onMouseDown={keepFocus} onClick={() => setChecked(grid)}>
            Check
          </button>
          <button type="button" onMouseDown={keepFocus} onClick={once(showLetter)}>
            Show a letter
          </button>
        </div>
        <p class="puzzle-status" role="status">
          {describeState()}
        </p>
        <ClueLists
          grid={grid}
          slots={slots}
          clues={clues}
          current={slot}
          onPick={(picked) => setCursor(cursorIn(grid, picked))}
        />
      </div>
    </div>
  );
}
