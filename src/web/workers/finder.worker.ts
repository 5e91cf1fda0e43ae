import { anagrams, define, prepare, search } from "../find/engine.ts";
import { describeSource } from "../lists/reading.ts";
import { serve } from "./serve.ts";

const api = { prepare, search, anagrams, define, describeSource };

export type FinderApi = typeof api;
serve(api);
