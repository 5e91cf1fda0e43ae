import { adviseBoards, adviseHangman, adviseWordle, prepareHangman, review } from "../coach/engine.ts";
import { serve } from "./serve.ts";

const api = { adviseWordle, adviseBoards, review, prepareHangman, adviseHangman };

export type CoachApi = typeof api;
serve(api);
