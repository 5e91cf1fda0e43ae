import * as documents from "./documents/index.ts";
import type { ReadOptions } from "./options.ts";
import type { ReadResult } from "./reading.ts";
import { checkHasWords, openSource, runStages } from "./stages.ts";

/** Understands a word list in any of the forms that people save one in. Throws if it holds no word. */
export function readWordList(source: string | Uint8Array, options: ReadOptions = {}): ReadResult {
  return checkHasWords(runStages(openSource(source, options), options, documents), options.name);
}
