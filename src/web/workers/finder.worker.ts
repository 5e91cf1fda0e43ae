import { anagrams, define, prepare, prepareMeanings, search, solve } from "../find/engine.ts";
import { previewSource } from "../lists/preview.ts";
import { prepareList } from "../lists/reading.ts";
import { serve } from "./serve.ts";

const api = { prepare, prepareMeanings, search, anagrams, solve, define, prepareList, previewSource };

export type FinderApi = typeof api;
serve(api);
