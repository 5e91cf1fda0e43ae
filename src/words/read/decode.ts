// biome-ignore-all lint/suspicious/noControlCharactersInRegex: The signatures of binary files hold them.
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

const SAVE_AS_TEXT = "Save it as plain text or CSV, and use that.";

/** The first bytes of files that people take for text, and what to tell them. */
const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, "a PDF file. Copy its words into a text file, and use that."],
  [/^PK\x03\x04/, `a Word, Excel or ZIP file. ${SAVE_AS_TEXT}`],
  [/^\xd0\xcf\x11\xe0/, "an older or password-protected Word or Excel file. Save it as .docx, .xlsx or plain text."],
  [/^\{\\rtf/, `a rich text (RTF) file. ${SAVE_AS_TEXT}`],
  [/^\x1f\x8b/, "a compressed (gzip) file. Unpack it first."],
  [
    /^(?:\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4}|.{4}ftyp(?:hei[cx]|mif1|avif))/s,
    "a picture, and words cannot be read from one. Type them, or copy them with a program that recognises text.",
  ],
];

/** A file's bytes as text. */
export function decodeText(bytes: Uint8Array, options: DecodeOptions = {}): string {
  const { name = "The file", lenient = false } = options;
  checkFileSize(bytes.length, name);
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const kind = SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  if (kind) throw new WordwrightError("not-text", `${name} is ${kind}`);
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

export function checkEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch (cause) {
    const advice = "Use one such as utf-8, utf-16le, windows-1252, iso-8859-7 or koi8-r.";
    throw new WordwrightError("bad-option", `The encoding "${label}" is not supported. ${advice}`, { cause });
  }
}

/** The text with each line ended by one line feed, whichever system saved it. */
export function unifyLineEnds(source: string): string {
  // Deleting matches is several times as fast as replacing them, and Windows line ends are common.
  const text = source.includes("\r") ? source.replace(/\r(?=\n)/g, "") : source;
  const otherEnds = [..."\r\v\f\u0085\u2028\u2029"].filter((end) => text.includes(end));
  const unify = (piece: string): string => otherEnds.reduce((result, end) => result.replaceAll(end, "\n"), piece);
  const unified = otherEnds.length > 0 ? rewriteInPieces(text, unify) : text;
  return unified.endsWith("\n") ? unified : `${unified}\n`;
}
