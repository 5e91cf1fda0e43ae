import { readData } from "#data";
import { Dictionary } from "../find/meaning/dictionary.ts";
import { shared } from "./data.ts";

/** The built-in English definitions. */
export const loadDictionary: () => Promise<Dictionary> = shared(
  async () => new Dictionary(await readData("definitions")),
);
