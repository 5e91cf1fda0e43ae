// Starting, opening, exporting and printing a crossword.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { settersGrid, withSolution } from "../../app/grids.ts";
import type { Crossword } from "../../make/grid/crossword.ts";
import { isLetter, MAX_GRID_SIZE, slotsOf } from "../../make/grid/grid.ts";
import type { WrittenFormat } from "../../make/grid/write.ts";
import type { Letters } from "../../words/letters.ts";
import { Dialog } from "../parts/dialog.tsx";
import { download } from "../parts/download.ts";
import { FileButton, named, Select } from "../parts/fields.tsx";
import { Failure } from "../parts/notice.tsx";
import { makeAddress } from "../shell/address.ts";
import { go, route } from "../shell/router.ts";
import { useAction } from "../workers/use-action.ts";
import { grids } from "./client.ts";
import type { Desk } from "./desk.ts";
import { type Draft, draftOf, emptyDraft } from "./draft.ts";

interface Props {
  readonly desk: Desk;
  readonly draft: Draft | null;
  readonly letters: Letters;
  readonly isSetter: boolean;
}

const SIZES = named(Array.from({ length: MAX_GRID_SIZE - 1 }, (_, at) => at + 2));
const FORMATS: readonly (readonly [WrittenFormat, string])[] = [
  ["puz", "Across Lite's format, which most apps open"],
  ["ipuz", "an open format, for any alphabet"],
  ["txt", "the grid alone"],
];
const RESUMED = "Your letters from last time are back. Undo gives the file as it is.";
const REPLACED = "Undo brings back the puzzle that was here, until you reload or close this page.";

export function Files({ desk, draft, letters, isSetter }: Props): VNode {
  const [dialog, setDialog] = useState<"new" | "export">();
  const action = useAction();
  const crossword = draft && (isSetter ? withSolution(draft.crossword, draft.crossword.grid) : draft.crossword);

  const open = (file: File): void =>
    action.run(async () => {
      const read = await grids.call((api) => api.read(file, letters.lang));
      const earlier = desk.start(draftOf(isSetter ? { ...read, grid: settersGrid(read), solution: undefined } : read));
      const isResumed = !isSetter && earlier?.crossword.grid.squares.some(isLetter);
      if (earlier && isResumed) desk.put(earlier);
      const locked = read.locked && "The solution is locked, so letters are revealed and checked by best guess.";
      return [...(read.warnings ?? []), locked, isResumed ? RESUMED : isSetter && draft && REPLACED]
        .filter(Boolean)
        .join(" ");
    });

  const save = (puzzle: Crossword, format: WrittenFormat): void => {
    setDialog(undefined);
    action.run(async () => {
      // Text has room for one set of letters, and a solver's own are the ones that spoil nothing.
      const written = format === "txt" && !isSetter ? { ...puzzle, solution: undefined } : puzzle;
      const name = `${puzzle.title?.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "crossword"}.${format}`;
      download(await grids.call((api) => api.write(written, format, letters.lang)), name);
      const unclued = slotsOf(puzzle.grid).filter((slot) => !puzzle.clues[slot.name]).length;
      return `Exported as ${name}.${unclued > 0 && format !== "txt" ? ` Clues still to write: ${unclued}.` : ""}`;
    });
  };

  return (
    <>
      <div class="row">
        <FileButton label="Open a file" onFiles={([file]) => file && open(file)} />
        <button type="button" onClick={() => setDialog("new")}>
          New grid
        </button>
        {crossword && (
          <>
            <button type="button" onClick={() => setDialog("export")}>
              Export
            </button>
            <button
              type="button"
              onClick={() => go(makeAddress("find", "grid", { ...route.value.params, print: "1" }))}
            >
              Print
            </button>
          </>
        )}
      </div>
      <Failure of={action} />
      <p role="status">{action.result}</p>
      {dialog === "new" && (
        <NewGrid
          note={draft ? REPLACED : undefined}
          onClose={() => setDialog(undefined)}
          onStart={(width, height) => {
            desk.start(emptyDraft(width, height));
            action.run();
            setDialog(undefined);
          }}
        />
      )}
      {dialog === "export" && crossword && (
        <Dialog title="Export" closeLabel="Cancel" onClose={() => setDialog(undefined)}>
          {FORMATS.map(([format, note]) => (
            <div class="row" key={format}>
              <button type="button" onClick={() => save(crossword, format)}>
                Save as .{format}
              </button>
              <small>{note}</small>
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}

function NewGrid(props: { note?: string; onStart(width: number, height: number): void; onClose(): void }): VNode {
  const [width, setWidth] = useState(15);
  const [height, setHeight] = useState(15);
  return (
    <Dialog title="New grid" closeLabel="Cancel" onClose={props.onClose}>
      <div class="row">
        <Select<number> label="Columns" value={width} options={SIZES} onChange={setWidth} />
        <Select<number> label="Rows" value={height} options={SIZES} onChange={setHeight} />
      </div>
      {props.note && <small>{props.note}</small>}
      <button type="button" class="primary" onClick={() => props.onStart(width, height)}>
        Start
      </button>
    </Dialog>
  );
}
