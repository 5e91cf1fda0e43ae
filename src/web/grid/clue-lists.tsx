import "./clue-lists.css";
import type { VNode } from "preact";
import { type Grid, type GridSlot, OPEN, squaresIn } from "../../make/grid/grid.ts";

interface Props {
  readonly grid: Grid;
  readonly slots: readonly GridSlot[];
  readonly clues: Readonly<Record<string, string>>;
  readonly current: GridSlot | undefined;
  onPick(slot: GridSlot): void;
}

/** The clues across and down. Picking one also puts the focus on the page's board, ready for typing. */
export function ClueLists({ grid, slots, clues, current, onPick }: Props): VNode {
  function pick(slot: GridSlot): void {
    onPick(slot);
    document.querySelector<HTMLElement>(".crossword > input")?.focus();
  }
  return (
    <div class="clue-lists">
      {["Across", "Down"].map((heading) => (
        <section key={heading}>
          <h2>{heading}</h2>
          <ol>
            {slots
              .filter((slot) => slot.direction === heading.toLowerCase())
              .map((slot) => (
                <li key={slot.name}>
                  <button
                    type="button"
                    dir="auto"
                    class={squaresIn(grid, slot).includes(OPEN) ? undefined : "full"}
                    aria-current={slot.name === current?.name}
                    onClick={() => pick(slot)}
                  >
                    <b>{slot.number}</b> <span>{clues[slot.name]}</span>
                  </button>
                </li>
              ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
