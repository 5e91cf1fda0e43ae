import { readFileSync } from "node:fs";
import { unpackIndex } from "../words/packed.ts";
import { distPath } from "./data.ts";

/** The built-in list and its index, from the files that the build packed. */
export function openEnglish(): ReturnType<typeof unpackIndex> {
  return unpackIndex((name) => readFileSync(distPath(`data/index/${name}`)));
}
