import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ClassroomSet } from "../../make/class-set.ts";
import { SEARCH_LEVELS } from "../../make/puzzle/compass.ts";
import { crissCrossSheet } from "../../make/sheet/crossword.ts";
import { formatSheets, type Sheet } from "../../make/sheet/sheet.ts";
import { wordSearchSheet } from "../../make/sheet/word-search.ts";
import { worksheetSheet } from "../../make/sheet/worksheet.ts";
import { ClassLink } from "../classroom/class-link.tsx";
import { download } from "../parts/download.ts";
import { Check, Choice, named } from "../parts/fields.tsx";
import { Failure, Notice, Working } from "../parts/notice.tsx";
import { SheetPreview } from "../parts/sheet.tsx";
import { makeAddress } from "../shell/address.ts";
import { setParams } from "../shell/router.ts";
import { games } from "../workers/clients.ts";
import { useTask } from "../workers/use-task.ts";
import type { PuzzleRequest, SetPuzzle } from "./engine.ts";
import { PUZZLE_NAMES } from "./kinds.ts";

/** The teacher's page: the sheet as it will print, and the link that plays the same puzzle. */
export function SheetPage({ kind, set, seed, level }: PuzzleRequest & { set: ClassroomSet }): VNode {
  const [jumbles, setJumbles] = useState(true);
  const [bank, setBank] = useState(false);
  const made = useTask(
    () => games.call<SetPuzzle>((api) => api.makePuzzle({ kind, set, seed, level })),
    [set, seed, level],
  );
  const code = useTask(() => games.call((api) => api.makeSetCode(set)), [set]);
  const puzzle = made.busy ? undefined : made.result;
  const sheet = useMemo(() => puzzle && sheetOf(puzzle, { label: seed, bank, jumbles }), [puzzle, seed, bank, jumbles]);
  const save = (): void =>
    sheet && download(new Blob([formatSheets([sheet])], { type: "text/html" }), `${kind}-${seed}.html`);
  const params = { seed, level: kind === "wordsearch" ? level : undefined, set: code.result };
  return (
    <div class="sheet-page opening" aria-busy={made.busy}>
      <section class="stack">
        <div class="page-head">
          <h1>{PUZZLE_NAMES[kind]}</h1>
          <a class="button" href={makeAddress("classroom")}>
            Back to the set
          </a>
        </div>
        {kind === "wordsearch" ? (
          <Choice
            label="Level"
            value={level}
            options={named(SEARCH_LEVELS)}
            onChange={(chosen) => setParams({ level: chosen })}
          />
        ) : (
          <Check label="Word bank" checked={bank} onChange={setBank} />
        )}
        {kind === "worksheet" && <Check label="Jumbled letters" checked={jumbles} onChange={setJumbles} />}
        <div class="row">
          <button type="button" class="primary" disabled={!sheet} onClick={() => print()}>
            Print
          </button>
          <button type="button" disabled={!sheet} onClick={save}>
            Save
          </button>
          <button type="button" onClick={() => setParams({ seed: String((Number(seed) || 0) + 1) })}>
            Another sheet
          </button>
          {Number(seed) > 1 && (
            <button type="button" class="link" onClick={() => setParams({ seed: String(Number(seed) - 1) })}>
              The one before
            </button>
          )}
        </div>
        <Failure of={made} />
        {puzzle && "notes" in puzzle && puzzle.notes.length > 0 && <Notice>{puzzle.notes.join(" ")}</Notice>}
        {kind !== "worksheet" && code.result && !made.fault && (
          <ClassLink addressAt={(size) => makeAddress("classroom", kind, { size, ...params })} />
        )}
      </section>
      {made.busy && <Working label="Making the sheet…" />}
      {sheet && <SheetPreview sheet={sheet} />}
    </div>
  );
}

function sheetOf(puzzle: SetPuzzle, choices: { label: string; bank: boolean; jumbles: boolean }): Sheet {
  const options = { ...choices, title: puzzle.title, lang: puzzle.lang };
  if (puzzle.kind === "worksheet") return worksheetSheet(puzzle.questions, options);
  return puzzle.kind === "crossword" ? crissCrossSheet(puzzle, options) : wordSearchSheet(puzzle, options);
}
