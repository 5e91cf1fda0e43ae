import type { ClassroomSet, SetWord } from "../../make/class-set.ts";
import type { Source } from "../lists/source.ts";
import { exportGames, importGames, readStatistics } from "../play/engine/history.ts";
import * as record from "../play/engine/record.ts";
import { explain, play } from "../play/engine/session.ts";
import { saveUpgrade } from "../play/engine/upgrade.ts";
import type { PuzzleRequest } from "../puzzles/engine.ts";
import { serve } from "./serve.ts";

const classroom = () => import("../classroom/engine.ts");

const api = {
  play,
  explain,
  saveUpgrade,
  readStatistics,
  exportGames,
  importGames,
  ...record,
  readSet: async (source: Source, lang: string) => (await classroom()).readSet(source, lang),
  suggestHints: async (words: readonly SetWord[], lang: string) => (await classroom()).suggestHints(words, lang),
  makeSetCode: async (set: ClassroomSet) => (await classroom()).makeSetCode(set),
  makePuzzle: async (request: PuzzleRequest) => (await import("../puzzles/engine.ts")).makePuzzle(request),
};

export type GamesApi = typeof api;
serve(api);
