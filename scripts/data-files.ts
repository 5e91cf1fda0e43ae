// The files of dist/data, for the bundlers. Each holds one JSON string, so that any bundler can import it. A file
// of bytes holds them as base64.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "rolldown";

const FOLDER = join(import.meta.dirname, "../dist/data");

const BINARY = /\/dictionary$/;

const MAKE_SOURCE = `import { fromBase64 } from "@exodus/bytes/base64.js";
import { rangesOf } from "../base/bytes.ts";
function sourceOf(imports) {
  const read = async (path) => (await imports[path]()).default;
  return { read, openBinary: async (path) => rangesOf(fromBase64(await read(path))) };
}`;

/** The files that each export of src/library/data.ts can read. */
const SOURCES: Readonly<Record<string, RegExp>> = {
  allData: /./,
  dailyData: /\/daily-/,
  gameData: /\/(answers|plausible|guesses|weights|hangman|children|themes)/,
  hangmanData: /\/(hangman|children|themes)/,
  lexiconData: /\/(lexicon|slurs|blocked|hangman)/,
  solverData: /\/(weights|guesses|probes|openers|blocked)/,
  wordleData: /\/(answers|plausible|guesses|weights)-/,
};

/** Paths such as `english/answers-5`. */
export function listDataFiles(): string[] {
  return readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".json"))
    .map((file) => file.replaceAll("\\", "/").replace(/\.json$/, ""))
    .sort();
}

/** The text or the bytes that a file stands for. */
export function readDataFile(path: string): Buffer {
  return Buffer.from(
    JSON.parse(readFileSync(join(FOLDER, `${path}.json`), "utf8")),
    BINARY.test(path) ? "base64" : "utf8",
  );
}

/** Writes src/library/data.ts for browsers. Each import is spelled out, because every bundler follows those. */
export const importDataFiles: Plugin = {
  name: "import-data-files",
  load: {
    filter: { id: /src[\\/]library[\\/]data\.ts$/ },
    handler() {
      const sources = Object.entries(SOURCES).map(([name, pattern]) => {
        const imports = listDataFiles()
          .filter((path) => pattern.test(path))
          .map((path) => `"${path}": () => import("../../data/${path}.json")`);
        return `export const ${name} = /* @__PURE__ */ sourceOf({ ${imports} });`;
      });
      return [MAKE_SOURCE, ...sources].join("\n");
    },
  },
};
