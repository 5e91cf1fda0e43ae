// The files of built-in data, for the bundlers. They lie inside the web app, so that its folder is whole by itself.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "rolldown";

export const DATA_FOLDER = join(import.meta.dirname, "../dist/web/data");

const MAKE_SOURCE = `import { loadedData } from "../languages/loaded-data.ts";
const sourceOf = (imports) => loadedData(async (path) => (await imports[path]()).default);`;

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
  return readdirSync(DATA_FOLDER, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".json"))
    .map((file) => file.replaceAll("\\", "/").replace(/\.json$/, ""))
    .sort();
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
          .map((path) => `"${path}": () => import("../../web/data/${path}.json")`);
        return `export const ${name} = /* @__PURE__ */ sourceOf({ ${imports} });`;
      });
      return [MAKE_SOURCE, ...sources].join("\n");
    },
  },
};
