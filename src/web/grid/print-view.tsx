import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Crossword } from "../../make/grid/crossword.ts";
import { crosswordSheet } from "../../make/sheet/crossword.ts";
import type { Letters } from "../../words/letters.ts";
import { SheetPreview } from "../parts/sheet.tsx";
import { setParams } from "../shell/router.ts";

/** The puzzle as it prints. A setter's has its key on a page of its own, and a solver's has none. */
export function PrintView(props: { crossword: Crossword; letters: Letters; isSetter: boolean }): VNode {
  const { crossword, letters, isSetter } = props;
  const sheet = useMemo(
    () => crosswordSheet({ ...crossword, solution: isSetter ? crossword.grid : undefined }, { letters }),
    [crossword, letters, isSetter],
  );
  return (
    <div class="stack">
      <h1 class="unseen">Print the crossword</h1>
      <div class="row">
        <button type="button" class="primary" onClick={() => print()}>
          Print
        </button>
        <button type="button" onClick={() => setParams({ print: "" })}>
          Back to the grid
        </button>
      </div>
      <SheetPreview sheet={sheet} />
    </div>
  );
}
