import type { ClassroomSet, SetWord } from "../../make/class-set.ts";
import type { Source } from "../lists/source.ts";
import { exportGames, importGames, readStatistics } from "../play/engine/history.ts";
import { type Move, type Reply, Table, type TableRequest } from "../play/engine/table.ts";
import { serve } from "./serve.ts";

const classroom = () => import("../classroom/engine.ts");

/** The game on the screen. It is set before it is ready, so that moves reach the last one that was asked for. */
let table: Promise<Table>;

const api = {
  async open(request: TableRequest, now: Date): Promise<Reply> {
    table = Table.open(request, now);
    return (await table).play({ kind: "look" }, now);
  },
  play: async (move: Move, now: Date) => (await table).play(move, now),
  explain: async () => (await table).explain(),
  readStatistics,
  exportGames,
  importGames,
  readSet: async (source: Source, lang: string) => (await classroom()).readSet(source, lang),
  suggestHints: async (words: readonly SetWord[], lang: string) => (await classroom()).suggestHints(words, lang),
  makeSetCode: async (set: ClassroomSet) => (await classroom()).makeSetCode(set),
  parseSetCode: async (code: string) => (await classroom()).parseSetCode(code),
  makeWorksheet: async (set: ClassroomSet, seed: string) => (await classroom()).worksheetFor(set, seed),
};

export type GamesApi = typeof api;
serve(api);
