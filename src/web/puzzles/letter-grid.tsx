import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { directionOf } from "../../make/text-direction.ts";

interface Props {
  readonly rows: readonly (readonly string[])[];
  readonly lang: string;
  /** The squares of each word that has been found. Squares are numbered row after row. */
  readonly found: readonly (readonly number[])[];
  /** A first letter was chosen, or with no letter, given up. */
  onStart(letter?: string): void;
  onMark(first: number, last: number): void;
}

const ARROWS: Readonly<Record<string, readonly [down: number, right: number]>> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** A larger grid is wider than a phone, where a finger must be free to scroll it. */
const MAX_DRAG_SIZE = 18;

/** A word search's letters. A word is marked by its two ends: with two taps, a drag, or the arrow keys and Enter. */
export function LetterGrid({ rows, lang, found, onStart, onMark }: Props): VNode {
  const size = rows.length;
  const dir = directionOf(rows[0].join());
  /** Between a column's place from the left and its place in reading order, either way. */
  const mirror = (column: number): number => (dir === "rtl" ? size - 1 - column : column);
  const [cursor, setCursor] = useState(0);
  const [first, setFirst] = useState<number>();
  const [drag, setDrag] = useState<readonly [from: number, to: number]>();
  const table = useRef<HTMLTableElement>(null);
  const foundSquares = new Set(found.flat());
  const rowOf = (square: number): number => Math.floor(square / size);

  function choose(square: number): void {
    setCursor(square);
    setFirst(first === undefined ? square : undefined);
    if (first === undefined) onStart(rows[rowOf(square)][square % size]);
    else if (first === square) onStart();
    else onMark(first, square);
  }

  function press(event: KeyboardEvent, square: number): void {
    if (event.metaKey || event.ctrlKey || event.altKey) return;
    if (event.key in ARROWS) {
      const [down, right] = ARROWS[event.key];
      table.current?.rows[rowOf(square) + down]?.cells[mirror(mirror(square % size) + right)]?.focus();
    } else if (event.key === "Enter" || event.key === " ") choose(square);
    else if (event.key === "Escape" && first !== undefined) choose(first);
    else return;
    event.preventDefault();
  }

  /** A touch goes on reporting the square where it began, so the one under the pointer is worked out. */
  function squareUnder({ clientX, clientY }: PointerEvent): number {
    const { left, top, width } = (table.current as HTMLElement).getBoundingClientRect();
    const count = (distance: number): number => Math.max(0, Math.min(size - 1, Math.floor((distance / width) * size)));
    return count(clientY - top) * size + mirror(count(clientX - left));
  }

  function endDrag(event: PointerEvent): void {
    const to = squareUnder(event);
    setDrag(undefined);
    if (!drag || drag[0] === to) return;
    setFirst(undefined);
    onMark(drag[0], to);
  }

  function line(from: number, to: number, kind: string): VNode {
    const [x1, y1, x2, y2] = [mirror(from % size), rowOf(from), mirror(to % size), rowOf(to)];
    return <line key={`${kind}${from}-${to}`} class={kind} x1={x1} y1={y1} x2={x2} y2={y2} />;
  }

  return (
    <div class="letter-frame">
      <div class={size > MAX_DRAG_SIZE ? "letter-grid" : "letter-grid draggable"} style={{ "--size": size }}>
        <svg viewBox={`-0.5 -0.5 ${size} ${size}`} aria-hidden="true">
          {found.map((squares) => line(squares[0], squares[squares.length - 1], "found"))}
          {first !== undefined && line(first, cursor, "marking")}
          {drag && line(...drag, "marking")}
        </svg>
        <table
          ref={table}
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a grid is a table.
          role="grid"
          lang={lang}
          dir={dir}
          aria-label="Letters"
          aria-description="Arrow keys move. Press Enter on a word's first letter, and again on its last."
          onPointerDown={(event) => setDrag([squareUnder(event), squareUnder(event)])}
          onPointerMove={(event) => drag && drag[1] !== squareUnder(event) && setDrag([drag[0], squareUnder(event)])}
          onPointerUp={endDrag}
          onPointerLeave={() => setDrag(undefined)}
        >
          <tbody>
            {rows.map((letters, row) => (
              <tr key={row}>
                {letters.map((letter, column) => {
                  const square = row * size + column;
                  return (
                    <td
                      key={column}
                      tabIndex={square === cursor ? 0 : -1}
                      aria-label={foundSquares.has(square) ? `${letter}, found` : undefined}
                      onFocus={() => setCursor(square)}
                      onClick={() => choose(square)}
                      onKeyDown={(event) => press(event, square)}
                    >
                      {letter}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
