import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ProjectorSwitch, useProjector } from "../classroom/projector.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Failure, Notice, Working } from "../parts/notice.tsx";
import type { Store } from "../shell/store.ts";
import { games } from "../workers/clients.ts";
import { useTask } from "../workers/use-task.ts";
import { CrosswordGame } from "./crossword.tsx";
import type { PuzzleRequest, SetPuzzle } from "./engine.ts";
import { PUZZLE_NAMES } from "./kinds.ts";
import { type Progress, progressIn } from "./progress.ts";
import { WordSearchGame } from "./word-search.tsx";

/** A puzzle, played from its link. */
export function PlayPage({ projector, ...request }: PuzzleRequest & { projector: boolean }): VNode {
  const made = useTask(() => games.call<SetPuzzle>((api) => api.makePuzzle(request)), []);
  const puzzle = made.result;
  useProjector(projector);
  return (
    <div class="stack opening puzzle-page" aria-busy={made.busy}>
      <div class="page-head">
        <h1>{puzzle?.title.trim() || PUZZLE_NAMES[request.kind]}</h1>
        <div class="row">
          {puzzle && "grid" in puzzle && <StartAgain progress={progressIn(puzzle.grid)} />}
          <ProjectorSwitch projector={projector} />
        </div>
      </div>
      {made.busy && <Working label="Opening…" />}
      <Failure of={made} />
      {puzzle?.kind === "crossword" && <CrosswordGame puzzle={puzzle} />}
      {puzzle?.kind === "wordsearch" && <WordSearchGame puzzle={puzzle} />}
      {puzzle?.kind === "worksheet" && <Notice>A worksheet is only for printing.</Notice>}
    </div>
  );
}

function StartAgain({ progress }: { progress: Store<Progress> }): VNode {
  const [asking, setAsking] = useState(false);
  function clear(): void {
    progress.set({});
    setAsking(false);
  }
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        Start again
      </button>
      {asking && (
        <Dialog title="Start again?" closeLabel="Keep going" onClose={() => setAsking(false)}>
          <p>What you have done in this puzzle will be cleared.</p>
          <button type="button" class="primary" onClick={clear}>
            Clear the puzzle
          </button>
        </Dialog>
      )}
    </>
  );
}
