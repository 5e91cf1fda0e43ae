import { WordwrightError } from "../../../base/errors.ts";
import type { Letters } from "../../../words/letters.ts";
import { decodeText } from "../../../words/read/decode.ts";
import type { Crossword } from "../crossword.ts";
import { parseRows } from "../text.ts";
import { checkPuzzleBytes } from "./limits.ts";
import { toCrossword } from "./parsed.ts";

/** Each format with the way that its files start. A parser loads only when such a file comes. */
const FORMATS = [
  { name: "puz", signature: /ACROSS&DOWN/, load: () => import("./puz.ts") },
  { name: "ipuz", signature: /^\W{0,9}?(ipuz\()?\{/, load: () => import("./ipuz.ts") },
  { name: "jpz", signature: /<crossword-compiler/, load: () => import("./jpz.ts") },
  { name: "xd", signature: /^(## (Meta|Grid)|Title:|Author:)/im, load: () => import("./xd.ts") },
];

/** A crossword from a file's bytes. The extension of `name` says the format. Without a known one, the contents do. */
export async function readCrossword(bytes: Uint8Array, name: string, letters: Letters): Promise<Crossword> {
  if (bytes.length === 0) throw new WordwrightError("bad-grid", `${name} is empty.`);
  checkPuzzleBytes(bytes.length, name);
  const start = String.fromCharCode(...bytes.subarray(0, 1024));
  const format =
    FORMATS.find((each) => name.toLowerCase().endsWith(`.${each.name}`)) ??
    FORMATS.find(({ signature }) => signature.test(start));
  const parser = await format?.load();
  try {
    if (parser) return toCrossword(parser.parse(bytes), letters);
    return { grid: parseRows(decodeText(bytes, { name }).split(/[\r\n]+/), letters), clues: {} };
  } catch (cause) {
    if (cause instanceof WordwrightError && ["bad-grid", "too-large"].includes(cause.code)) throw cause;
    // The parsers' own messages are about bytes and offsets, and would tell a user nothing.
    const message = format
      ? `${name} is damaged or cut short, or is not a crossword in the .${format.name} format.`
      : `${name} is not a crossword. Give a .puz, .ipuz, .jpz or .xd file, or a grid as UTF-8 text.`;
    throw new WordwrightError("bad-grid", message, { cause });
  }
}
