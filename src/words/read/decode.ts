import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { WordwrightError } from "../../base/errors.ts";
import { rewriteInPieces } from "../lines.ts";
import { checkFileSize } from "./limits.ts";

export interface DecodeOptions {
  /** What messages call the file. */
  readonly name?: string;
  /** A label such as `windows-1252`. The default is UTF-8, and a byte order mark overrides both. */
  readonly encoding?: string;
  /** Turn invalid bytes into U+FFFD instead of refusing them. */
  readonly lenient?: boolean;
}

/** The first bytes of documents that people take for text files. */
const SIGNATURES: readonly (readonly [string, string])[] = [
  ["%PDF-", "a PDF file"],
  ["PK\x03\x04", "a Word, Excel or ZIP file"],
  ["\xd0\xcf\x11\xe0", "a Word or Excel file"],
  ["{\\rtf", "a rich text (RTF) file"],
  ["\x1f\x8b", "a compressed (gzip) file"],
];

/** A file's bytes as text. */
export function decodeText(bytes: Uint8Array, options: DecodeOptions = {}): string {
  const { name = "The file", lenient = false } = options;
  checkFileSize(bytes.length, name);
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const kind = SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
  if (kind) throw new WordwrightError("not-text", `${name} is ${kind}. Save it as plain text or CSV, and use that.`);
  const encoding = getBOMEncoding(bytes) ?? checkEncoding(options.encoding ?? "utf-8");
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: !lenient }).decode(bytes);
  } catch (cause) {
    const message = `${name} is not valid ${encoding.toUpperCase()}.`;
    throw new WordwrightError("bad-encoding", message, { cause, needs: "encoding" });
  }
  if (text.slice(0, 4096).split("\0").length > 3) {
    throw new WordwrightError("not-text", `${name} is a binary file, not text.`, { needs: "utf-16" });
  }
  return text;
}

function checkEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch (cause) {
    const advice = "Use one such as utf-8, utf-16le, windows-1252, iso-8859-7 or koi8-r.";
    throw new WordwrightError("bad-option", `The encoding "${label}" is not supported. ${advice}`, { cause });
  }
}

/** `text` with each line ended by one line feed, whichever system saved it. */
export function unifyLineEnds(text: string): string {
  const otherEnd = /\r\n|[\r\v\f\u0085\u2028\u2029]/;
  const unified = otherEnd.test(text) ? rewriteInPieces(text, (piece) => piece.split(otherEnd).join("\n")) : text;
  return unified.endsWith("\n") ? unified : `${unified}\n`;
}
