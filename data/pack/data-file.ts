// Writes the files that src/languages/data-file.ts describes.
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { constants, deflateRaw, type ZlibOptions } from "node:zlib";
import { DATA_FOLDER } from "../../scripts/data-files.ts";
import type { Tables } from "../../src/base/tables.ts";
import { type Contents, HEADER_DIGITS, type TABLE_TYPES } from "../../src/languages/data-file.ts";

/** No setting is best for all: a sorted list repeats only its last few lines, and most numbers repeat only by chance. */
const SETTINGS: readonly ZlibOptions[] = [
  {},
  { windowBits: 9 },
  { strategy: constants.Z_FILTERED },
  { strategy: constants.Z_HUFFMAN_ONLY },
];

async function toBlock(content: string | NodeJS.TypedArray): Promise<string> {
  const tries = await Promise.all(SETTINGS.map((each) => promisify(deflateRaw)(content, { level: 9, ...each })));
  return tries.sort((a, b) => a.length - b.length)[0].toString("base64");
}

async function write(path: string, content: string): Promise<void> {
  const file = join(DATA_FOLDER, `${path}.json`);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, JSON.stringify(content));
}

export async function writeText(path: string, text: string): Promise<void> {
  await write(path, await toBlock(text));
}

export async function writeTables(path: string, tables: Tables): Promise<void> {
  const blocks = await Promise.all(Object.values(tables).map(toBlock));
  const contents: Contents = {};
  let end = 0;
  for (const [at, [name, table]] of Object.entries(tables).entries()) {
    contents[name] = [table.constructor.name as keyof typeof TABLE_TYPES, table.length, end, end + blocks[at].length];
    end += blocks[at].length;
  }
  const header = await toBlock(JSON.stringify(contents));
  await write(path, String(header.length).padStart(HEADER_DIGITS) + header + blocks.join(""));
}
