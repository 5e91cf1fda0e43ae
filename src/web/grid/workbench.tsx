// What solving and setting share: the board, the current clue, undo, and the drawing of blocks.
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { describeSlot, type Grid, type GridSlot, OPEN, slotsOf, squaresIn } from "../../make/grid/grid.ts";
import type { Letters } from "../../words/letters.ts";
import { keepFocus } from "../parts/clicks.ts";
import { isComposing } from "../parts/composition.ts";
import { named, Select } from "../parts/fields.tsx";
import type { Params } from "../shell/address.ts";
import { Board, type SquareMark } from "./board.tsx";
import { ClueLists } from "./clue-lists.tsx";
import { type Cursor, cursorIn, slotAt, toNextSlot } from "./cursor.ts";
import type { Desk } from "./desk.ts";
import { type Draft, SYMMETRIES, type Symmetry, withBlockToggled, withDetails } from "./draft.ts";

export interface WorkProps {
  readonly desk: Desk;
  readonly draft: Draft;
  readonly params: Params;
}

export interface Place {
  readonly slots: readonly GridSlot[];
  readonly cursor: Cursor;
  readonly slot: GridSlot | undefined;
  setCursor(cursor: Cursor): void;
}

/** The cursor. It starts in the first slot, and goes back there when the grid changes its size. */
export function usePlace(grid: Grid): Place {
  const size = `${grid.width} ${grid.height}`;
  const slots = useMemo(() => slotsOf(grid), [grid]);
  const [moved, setMoved] = useState<{ cursor: Cursor; size: string }>();
  const cursor =
    moved?.size === size
      ? moved.cursor
      : { square: slots[0]?.squares[0] ?? 0, direction: slots[0]?.direction ?? "across" };
  return { slots, cursor, slot: slotAt(slots, cursor), setCursor: (to) => setMoved({ cursor: to, size }) };
}

interface Props extends Omit<WorkProps, "params"> {
  readonly place: Place;
  readonly letters: Letters;
  /** Whether the blocks and the clues can be changed. */
  readonly editable: boolean;
  /** The squares to strike through. */
  readonly wrong: readonly number[];
  /** The draft after the user has typed or erased. */
  onType(draft: Draft, grid: Grid): Draft;
  /** The main buttons. On a phone they come right after the board, so that both are in view. */
  readonly tools: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Workbench({ desk, draft, place, letters, editable, wrong, onType, tools, children }: Props): VNode {
  const { grid, clues, circles } = draft.crossword;
  const { slots, slot, cursor, setCursor } = place;
  const [drawing, setDrawing] = useState(false);
  const [symmetry, setSymmetry] = useState<Symmetry>("rotational");
  const marks = new Map<number, SquareMark>([
    ...draft.pencilled.map((square) => [square, "pencilled"] as const),
    ...draft.revealed.map((square) => [square, "given"] as const),
    ...wrong.map((square) => [square, "wrong"] as const),
  ]);

  function undoByKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) desk.redo();
    else desk.undo();
  }

  const writeClue = (name: string, clue: string): void =>
    desk.edit((now) => withDetails(now, { clues: { ...now.crossword.clues, [name]: clue } }), name);
  // A slot that has no clue yet is listed by its letters.
  const spelled = (each: GridSlot): string => letters.upper(squaresIn(grid, each).join("").replaceAll(OPEN, "·"));
  const listed = Object.fromEntries(slots.map((each) => [each.name, clues[each.name] || spelled(each)]));
  const step = (by: 1 | -1): void => setCursor(toNextSlot(grid, slots, cursor, by));

  return (
    <div class="workbench">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the shortcuts of the fields inside. */}
      <div class="stack" onKeyDown={undoByKey}>
        <div class="clue-bar">
          <button type="button" aria-label="Previous entry" onMouseDown={keepFocus} onClick={() => step(-1)}>
            ‹
          </button>
          {slot && editable ? (
            <label>
              <b>{slot.name}</b>
              <input
                type="text"
                aria-label={`Clue for ${describeSlot(slot)}`}
                placeholder="Write the clue"
                maxLength={500}
                value={clues[slot.name] ?? ""}
                onInput={({ currentTarget }) => writeClue(slot.name, currentTarget.value)}
                onKeyDown={(event) => event.key === "Enter" && !isComposing(event) && step(event.shiftKey ? -1 : 1)}
              />
            </label>
          ) : (
            <p>
              <b>{slot?.name}</b> <span>{slot && clues[slot.name]}</span>
            </p>
          )}
          <button type="button" aria-label="Next entry" onMouseDown={keepFocus} onClick={() => step(1)}>
            ›
          </button>
        </div>
        <Board
          {...{ grid, cursor, letters, clues, circles, marks }}
          drawing={editable && drawing}
          onEdit={(edit) => {
            setCursor(edit.cursor);
            if (edit.grid !== desk.draft.value?.crossword.grid) desk.edit((now) => onType(now, edit.grid));
          }}
          onBlock={editable ? (square) => desk.edit((now) => withBlockToggled(now, square, symmetry)) : undefined}
        />
        <small class="grid-keys">
          Arrows move, Space turns, and Enter goes to the next entry.
          {editable && " A full stop makes or removes a block."}
        </small>
      </div>
      <div class="stack">
        <div class="row">{tools}</div>
        <div class="row grid-tools">
          <button type="button" disabled={!desk.canUndo} onClick={() => desk.undo()}>
            Undo
          </button>
          <button type="button" disabled={!desk.canRedo} onClick={() => desk.redo()}>
            Redo
          </button>
          {editable && (
            <>
              <button
                type="button"
                class={drawing ? "primary" : undefined}
                aria-pressed={drawing}
                onClick={() => setDrawing(!drawing)}
              >
                Draw blocks
              </button>
              <Select<Symmetry> label="Symmetry" value={symmetry} options={named(SYMMETRIES)} onChange={setSymmetry} />
            </>
          )}
        </div>
        {children}
        <ClueLists
          {...{ grid, slots }}
          clues={listed}
          current={slot}
          onPick={(picked) => setCursor(cursorIn(grid, picked))}
        />
      </div>
    </div>
  );
}
