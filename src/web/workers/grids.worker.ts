import { entriesFor, fill, hint, prepare, read, stopFill, write } from "../grid/engine.ts";
import { serve } from "./serve.ts";

const api = { read, write, prepare, entriesFor, fill, stopFill, hint };

export type GridsApi = typeof api;
serve(api);
