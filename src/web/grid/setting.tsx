import { proxy } from "comlink";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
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
import type { FillProgress } from "../../solve/crossword/fill/fill.ts";
import { describeFill } from "../../solve/crossword/fill/sentences.ts";
import type { Letters } from "../../words/letters.ts";
import { chosenWords } from "../find/use-finder.ts";
import { entryOptionsOf, useOptionsSummary, WordOptions } from "../find/word-options.tsx";
import { keepFocus, once } from "../parts/clicks.ts";
import { Disclosure } from "../parts/disclosure.tsx";
import { TextField } from "../parts/fields.tsx";
import { Failure, Working } from "../parts/notice.tsx";
import { Paged } from "../parts/paged.tsx";
import { useAction } from "../workers/use-action.ts";
import { useTask } from "../workers/use-task.ts";
import { grids, search, useWords } from "./client.ts";
import { type Draft, inked, pencilledThrough, rubbedOut, withDetails, withGrid } from "./draft.ts";
import { usePlace, Workbench, type WorkProps } from "./workbench.tsx";

const [PAGE, MAX_CANDIDATES] = [24, 600];
const DETAILS = { title: "Title", author: "Author", copyright: "Copyright" } as const;

/** The setter's own letters go in, and the filler's letters in the entries that they change come out. */
function withOwnLetters(draft: Draft, grid: Grid): Draft {
  const before = draft.crossword.grid.squares;
  const changed = [...before.keys()].filter((at) => isLetter(grid.squares[at]) && grid.squares[at] !== before[at]);
  const written = withGrid(draft, grid);
  return rubbedOut(written, pencilledThrough(written, changed));
}

export function Setting({ desk, draft, params }: WorkProps): VNode {
  const { grid } = draft.crossword;
  const { letters } = useWords();
  const place = usePlace(grid);
  const { slot, slots } = place;
  const filling = useAction();
  const [progress, setProgress] = useState<FillProgress>();
  /** What the last fill said holds only for the grid that it left. */
  const [last, setLast] = useState<{ grid: Grid; blamed: readonly string[] }>();
  const isCurrent = last?.grid === grid;
  const isFull = !grid.squares.includes(OPEN);
  const stop = (): void => void grids.call((api) => api.stopFill()).catch(() => {});
  useEffect(() => stop, []);

  const fill = (region?: string): void =>
    filling.run(async (superseded) => {
      const start = isFull ? rubbedOut(draft, draft.pencilled) : draft;
      const step = Symbol();
      let shown = grid;
      // An edit made meanwhile wins, and ends the search.
      const isWanted = (): boolean => !superseded.aborted && desk.draft.value?.crossword.grid === shown;
      const show = (rows: readonly string[]): void => {
        shown = parseRows(rows, letters);
        const { pencilled } = withGrid(start, shown, "pencilled");
        desk.edit((now) => ({ ...withGrid(now, shown), pencilled }), step);
      };
      const onProgress = (now: FillProgress): void => {
        setProgress(now);
        if (!isWanted()) stop();
        else if (now.grid) show(now.grid);
      };
      setProgress(undefined);
      const [words, options] = [await chosenWords(), { ...entryOptionsOf(params), region }];
      const report = proxy(onProgress);
      const result = await grids.call((api) => api.fill(words, start.crossword.grid, options, report));
      if (!isWanted()) return undefined;
      if (result.grid) show(result.grid);
      setLast({ grid: shown, blamed: result.blame?.slots ?? [] });
      return describeFill(result);
    });

  const blamed = slots.filter(({ name }) => isCurrent && last.blamed.includes(name)).flatMap(({ squares }) => squares);
  const isOpen = slot && squaresIn(grid, slot).includes(OPEN);
  const tools = (
    <>
      {filling.busy ? (
        <button type="button" class="primary" onClick={once(stop)}>
          Stop
        </button>
      ) : (
        <button type="button" class="primary" disabled={isFull && draft.pencilled.length === 0} onClick={() => fill()}>
          {isFull && draft.pencilled.length > 0 ? "Fill again" : "Fill"}
        </button>
      )}
      <button type="button" disabled={filling.busy || !isOpen} onClick={() => fill(slot?.name)}>
        Fill this area
      </button>
      {draft.pencilled.length > 0 && !filling.busy && (
        <>
          <button type="button" onClick={() => desk.edit((now) => inked(now, now.pencilled))}>
            Keep the fill
          </button>
          <button type="button" onClick={() => desk.edit((now) => rubbedOut(now, now.pencilled))}>
            Rub out the fill
          </button>
        </>
      )}
    </>
  );
  return (
    <Workbench {...{ desk, draft, place, letters, tools }} editable wrong={blamed} onType={withOwnLetters}>
      {filling.busy && (
        <Working
          label={`${progress?.grid ? "Improving the fill" : "Searching"}… ${Math.floor(progress?.seconds ?? 0)} s`}
        />
      )}
      <Failure of={filling} />
      <p role="status">{isCurrent && filling.result}</p>
      {slot && !filling.busy && <Candidates {...{ desk, draft, params, slot, letters }} />}
      <Disclosure summary={useOptionsSummary(params, [])}>
        <WordOptions params={params} />
      </Disclosure>
      <Disclosure summary="Title and author">
        {(Object.keys(DETAILS) as (keyof typeof DETAILS)[]).map((name) => (
          <TextField
            key={name}
            label={DETAILS[name]}
            maxLength={200}
            value={draft.crossword[name]}
            onChange={(text) => desk.edit((now) => withDetails(now, { [name]: text }), name)}
          />
        ))}
      </Disclosure>
    </Workbench>
  );
}

/** The entries that the slot could take. The filler's letters in it and in its crossings are not binding. */
function Candidates({ desk, draft, params, slot, letters }: WorkProps & { slot: GridSlot; letters: Letters }): VNode {
  const { grid } = rubbedOut(draft, pencilledThrough(draft, slot.squares)).crossword;
  const options = entryOptionsOf(params);
  const question = JSON.stringify([grid, slot.name, options, useWords().key]);
  const found = useTask(
    (superseded) =>
      search(superseded, false, (api, words) => api.entriesFor(words, grid, slot.name, options, MAX_CANDIDATES)),
    [question],
  );
  const isOwn = !squaresIn(grid, slot).includes(OPEN);
  const choose = (word: string): void =>
    desk.edit((now) =>
      withOwnLetters(inked(now, slot.squares), withSquares(now.crossword.grid, slot.squares, letters.of(word))),
    );
  const { count = 0, matches = [] } = found.result ?? {};
  const none = isOwn
    ? "This entry is your own: the word list lacks it, or the grid has it twice."
    : "No entry leaves the crossings fillable. Fill shows which slots are to blame.";
  return (
    <section class="stack results candidates" aria-busy={found.busy} aria-label="Entries that fit">
      {found.busy && <Working label="Searching…" />}
      <div class="results-head">
        <h2>
          {describeSlot(slot)}
          {found.result && `: ${counted(count, "entry", "entries")}`}
        </h2>
        {squaresIn(draft.crossword.grid, slot).some(isLetter) && (
          <button type="button" class="link" onClick={() => desk.edit((now) => rubbedOut(now, slot.squares))}>
            Rub out
          </button>
        )}
      </div>
      <Failure of={found} />
      {found.result && count === 0 && <p>{none}</p>}
      <Paged key={slot.name} class="chips" items={matches} total={count} page={PAGE}>
        {({ word, score }) => (
          <button type="button" disabled={found.busy} onMouseDown={keepFocus} onClick={() => choose(word)}>
            {word} <small>{score}</small>
          </button>
        )}
      </Paged>
    </section>
  );
}
