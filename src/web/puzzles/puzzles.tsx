import "./puzzles.css";
import type { VNode } from "preact";
import type { ClassroomSet } from "../../make/class-set.ts";
import { DEFAULT_SEARCH_LEVEL, SEARCH_LEVELS } from "../../make/puzzle/compass.ts";
import { oneOf, type Params } from "../shell/address.ts";
import type { PuzzleKind } from "./kinds.ts";
import { PlayPage } from "./play-page.tsx";
import { SheetPage } from "./sheet-page.tsx";

/** An address that holds a set is a pupil's, to play. Without one, it is the teacher's own set, to print. */
export function PuzzlePage({ kind, params, draft }: { kind: PuzzleKind; params: Params; draft: ClassroomSet }): VNode {
  const seed = params.seed || "1";
  const level = oneOf(params.level, SEARCH_LEVELS, DEFAULT_SEARCH_LEVEL);
  if (!params.set) return <SheetPage key={kind} kind={kind} set={draft} seed={seed} level={level} />;
  const request = { kind, set: params.set, seed, level };
  return <PlayPage key={Object.values(request).join()} {...request} projector={params.size === "projector"} />;
}
