import { readFileSync } from "node:fs";
import { shared } from "../english/data.ts";
import { Lexicon } from "../find/lexicon.ts";
import { unpackIndex } from "../words/index/packed.ts";
import { Letters } from "../words/letters.ts";
import { distPath } from "./data.ts";

/** The built-in English words, names and phrases, from the index that the build packed. */
export const loadEnglish: () => Promise<Lexicon> = shared(async () => {
  const { list, index } = unpackIndex((name) => readFileSync(distPath(`data/index/${name}`)));
  return new Lexicon(list, new Letters(), index);
});
