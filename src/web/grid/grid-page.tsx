import "./grid.css";
import type { VNode } from "preact";
import { Choice } from "../parts/fields.tsx";
import type { Params } from "../shell/address.ts";
import { setParams } from "../shell/router.ts";
import { useStore } from "../shell/store.ts";
import { useWords } from "./client.ts";
import { Desk } from "./desk.ts";
import { Files } from "./files.tsx";
import { PrintView } from "./print-view.tsx";
import { Setting } from "./setting.tsx";
import { Solving } from "./solving.tsx";

/** A solver's puzzle and a setter's are kept apart, so that changing sides can neither spoil one nor lose the other. */
const SIDES = {
  solve: {
    desk: new Desk("grid-solve"),
    Work: Solving,
    heading: "Solve a whole crossword",
    about:
      "Open a puzzle, or draw the grid from your paper and type in its clues. When you are stuck, ask for one letter, one entry, or what the clues and the crossings make likely. Nothing is shown until you ask.",
  },
  set: {
    desk: new Desk("grid-set"),
    Work: Setting,
    heading: "Set a crossword",
    about:
      "Draw the blocks, type your own entries, and have the rest filled. Then write the clues, and print the puzzle or export it.",
  },
};

export function GridPage({ params }: { params: Params }): VNode {
  const side = params.side === "set" ? "set" : "solve";
  const { desk, Work, heading, about } = SIDES[side];
  const draft = useStore(desk.draft);
  const { letters } = useWords();
  if (draft && params.print)
    return <PrintView crossword={draft.crossword} letters={letters} isSetter={side === "set"} />;
  return (
    <div class="stack grid-page" key={side}>
      <div class="grid-head">
        <h1>{draft?.crossword.title || heading}</h1>
        <Choice
          label="I want to"
          value={side}
          options={[
            ["solve", "Solve"],
            ["set", "Set"],
          ]}
          onChange={(chosen) => setParams({ side: chosen === "set" ? chosen : "" })}
        />
      </div>
      {!draft && <p class="grid-about">{about}</p>}
      <Files desk={desk} draft={draft} letters={letters} isSetter={side === "set"} />
      {draft ? (
        <Work key={desk.started} desk={desk} draft={draft} params={params} />
      ) : (
        <small>
          It opens .puz, .ipuz, .jpz, .xd and text files. Your work stays in this browser, and is saved as you go.
        </small>
      )}
    </div>
  );
}
