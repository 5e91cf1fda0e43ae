import { WordwrightError } from "../../../base/errors.ts";

/** The largest grid with its clues takes about a tenth of this, in the wordiest format. */
const MAX_MIB = 4;

export function checkPuzzleBytes(bytes: number, name: string): void {
  if (bytes <= MAX_MIB * 2 ** 20) return;
  throw new WordwrightError("too-large", `${name} is too large for a crossword: the limit is ${MAX_MIB} MiB.`);
}
