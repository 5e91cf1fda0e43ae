import "./board.css";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { counted } from "../../base/phrases.ts";
import {
  BLOCK,
  type Direction,
  describeSlot,
  type GridSlot,
  isLetter,
  numbersOf,
  OPEN,
  slotsOf,
  squaresIn,
  withSquares,
} from "../../make/grid/grid.ts";
import type { TextDirection } from "../../make/text-direction.ts";
import type { Letters } from "../../words/letters.ts";
import { keepFocus } from "../parts/clicks.ts";
import { isComposing, useLetterEvents } from "../parts/composition.ts";
import { VERBATIM } from "../parts/fields.tsx";
import { type Cursor, type Edit, erased, slotAt, stepped, toNextSlot, turned, typed } from "./cursor.ts";

/** How a square stands out: `wrong` is struck through, `given` has a corner, and `pencilled` is faint. */
export type SquareMark = "wrong" | "given" | "pencilled";

interface Props extends Edit {
  readonly letters: Letters;
  /** By the name of the slot. A screen reader is told the clue as the cursor enters a slot. */
  readonly clues?: Readonly<Record<string, string>>;
  readonly circles?: readonly number[];
  readonly marks?: ReadonlyMap<number, SquareMark>;
  /** Leaves the blocks undrawn, as a criss-cross does. */
  readonly sparse?: boolean;
  /** The way that the across entries run. */
  readonly dir?: TextDirection;
  /** Whether a tap makes or removes a block, and does not only move the cursor. */
  readonly drawing?: boolean;
  /** Gives the same `grid` back if only the cursor has moved. */
  onEdit(edit: Edit): void;
  /** Where given, the cursor can rest on a block, and the keys `#` and `.` ask for one to be made or removed. */
  onBlock?(square: number): void;
}

const ARROWS: Readonly<Record<string, readonly [Direction, 1 | -1]>> = {
  ArrowLeft: ["across", -1],
  ArrowRight: ["across", 1],
  ArrowUp: ["down", -1],
  ArrowDown: ["down", 1],
};
const MIRRORED_ARROWS: typeof ARROWS = { ...ARROWS, ArrowLeft: ARROWS.ArrowRight, ArrowRight: ARROWS.ArrowLeft };

/** The field always holds this, because a phone reports Backspace only by deleting something. */
const FILLER = " ";

/**
 * A crossword grid to type in. One invisible text field follows the cursor, so that dead keys, input methods and a
 * phone's keyboard work. Arrows move, Space turns, and Enter goes to the next slot.
 */
export function Board(props: Props): VNode {
  const { grid, cursor, letters, clues, circles, marks, sparse, dir, drawing, onEdit, onBlock } = props;
  const slots = useMemo(() => slotsOf(grid), [grid]);
  const numbers = useMemo(() => numbersOf(slots), [slots]);
  const slot = slotAt(slots, cursor);
  const field = useRef<HTMLInputElement>(null);
  // Keys can come faster than the board is redrawn, and each must see the edit before it.
  const latest = useRef<Edit>(props);
  latest.current = props;

  function edit(change: Partial<Edit>): void {
    latest.current = { grid: change.grid ?? latest.current.grid, cursor: change.cursor ?? latest.current.cursor };
    onEdit(latest.current);
  }

  function tap(square: number): void {
    if (grid.squares[square] === BLOCK && !onBlock) return;
    const again = square === cursor.square && document.activeElement === field.current;
    edit({ cursor: again ? turned(cursor) : { ...cursor, square } });
    if (drawing) onBlock?.(square);
    else field.current?.focus({ preventScroll: true });
  }

  function press(event: KeyboardEvent): void {
    const { grid, cursor } = latest.current;
    if (isComposing(event) || event.metaKey || event.ctrlKey || event.altKey) return;
    const arrows = dir === "rtl" ? MIRRORED_ARROWS : ARROWS;
    if (event.key in arrows) edit({ cursor: stepped(grid, cursor, ...arrows[event.key], !onBlock) });
    else if (event.key === "Enter") edit({ cursor: toNextSlot(grid, slots, cursor, event.shiftKey ? -1 : 1) });
    else if (event.key === "Backspace") edit(erased(grid, slots, cursor));
    else if (event.key !== "Delete") return;
    else if (isLetter(grid.squares[cursor.square])) edit({ grid: withSquares(grid, [cursor.square], [OPEN]) });
    event.preventDefault();
  }

  const letterEvents = useLetterEvents((text, input) => {
    const { grid, cursor } = latest.current;
    input.value = FILLER;
    if (text === "") edit(erased(grid, slots, cursor));
    else if (text === " ") edit({ cursor: turned(cursor) });
    else if (text === BLOCK || text === OPEN) onBlock?.(cursor.square);
    else if (letters.of(text).length > 0) edit(typed(grid, slots, cursor, letters.of(text)));
  });

  useLayoutEffect(() => {
    if (field.current) field.current.value = FILLER;
  }, []);
  useLayoutEffect(() => {
    if (document.activeElement === field.current)
      field.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [cursor.square]);

  function classOf(square: string, index: number): string {
    const place = index === cursor.square ? "cursor" : slot?.squares.includes(index) && "current";
    return [square === BLOCK && "block", place, circles?.includes(index) && "circled", marks?.get(index)]
      .filter(Boolean)
      .join(" ");
  }

  const place = { "--row": Math.floor(cursor.square / grid.width), "--column": cursor.square % grid.width };
  return (
    <div class="crossword-frame" dir={dir}>
      <div class={sparse ? "crossword sparse" : "crossword"} style={{ "--width": grid.width, "--height": grid.height }}>
        {/* The field and the status below speak for the squares. Pressing one must not take the focus from the field. */}
        <div aria-hidden="true" lang={letters.lang} onMouseDown={keepFocus}>
          {grid.squares.map((square, index) => (
            // biome-ignore lint/a11y: the arrow keys reach every square.
            <div key={index} class={classOf(square, index)} data-number={numbers.get(index)} onClick={() => tap(index)}>
              {isLetter(square) && letters.upper(square)}
            </div>
          ))}
        </div>
        <input
          ref={field}
          type="text"
          style={place}
          aria-label="Crossword grid"
          aria-description="Type letters. Arrow keys move, Space turns, and Enter goes to the next entry."
          enterkeyhint="next"
          {...VERBATIM}
          onKeyDown={press}
          {...letterEvents}
        />
      </div>
      <p class="unseen" aria-live="polite">
        {slot && `${describeSlot(slot)}, ${counted(slot.squares.length, "letter")}. ${clues?.[slot.name] ?? ""}`}
      </p>
      <p class="unseen" aria-live="polite">
        {describeSquare(props, slot, cursor)}
      </p>
    </div>
  );
}

function describeSquare({ grid, letters, marks }: Props, slot: GridSlot | undefined, { square }: Cursor): string {
  const say = (held: string): string => (isLetter(held) ? letters.upper(held) : held === BLOCK ? "block" : "blank");
  const held = [say(grid.squares[square]), marks?.get(square)].filter(Boolean).join(", ");
  if (!slot) return `Row ${Math.floor(square / grid.width) + 1}, column ${(square % grid.width) + 1}: ${held}.`;
  return `Square ${slot.squares.indexOf(square) + 1}: ${held}. ${squaresIn(grid, slot).map(say).join(" ")}.`;
}
