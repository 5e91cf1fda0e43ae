// The parsers that plain text does not need. The command line and the web app load them only for such a file.
import { unifyLineEnds } from "../decode.ts";
import type { Source } from "../identify.ts";
import type { ReadOptions } from "../options.ts";
import type { Parsed } from "../reading.ts";
import { parseAnki } from "./anki.ts";
import { type Block, parseBlocks, textOf } from "./document.ts";
import { decodePage, parseHtml } from "./html.ts";
import { parseJson } from "./json.ts";
import { parseMarkdown } from "./markdown.ts";
import { parseOffice } from "./office.ts";

export { readHunspell } from "../hunspell/dictionary.ts";

/** A file's rows, or its text if that is wanted or it is running text. */
export function parseDocument(source: Source, options: ReadOptions): Parsed | string {
  const { name } = source;
  if (source.type === "json") return parseJson(source.text, name);
  if (source.type === "anki") return parseAnki(source.text, name);
  const blocks = blocksOf(source, options);
  if (options.asIs) return textOf(blocks, "\n");
  return (
    (!options.prose && parseBlocks(blocks, name, options)) || textOf(blocks, source.type === "markdown" ? "\n" : "\n\n")
  );
}

function blocksOf(source: Source, { encoding, prose }: ReadOptions): Block[] {
  const { name } = source;
  if (!("bytes" in source))
    return source.type === "html" ? parseHtml(source.text, name) : parseMarkdown(source.text, name);
  if (source.type === "office") return parseOffice(source.bytes, name);
  return parseHtml(unifyLineEnds(decodePage(source.bytes, { name, encoding, lenient: prose })), name);
}
