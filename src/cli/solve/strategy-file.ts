// The file of `--tree`: a line for each answer, with the guesses that lead to it.
import { accessSync, constants, readFileSync, type Stats, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { WordwrightError } from "../../base/errors.ts";
import { explain } from "../../node/source.ts";

/** No strategy is this large, so a larger file need not be read. */
const MAX_BYTES = 50e6;

/** Throws unless a strategy can be written to `path` without destroying one of `inputs` or a file of another kind. */
export function checkStrategyPath(path: string, inputs: readonly string[]): void {
  explainFailure(path, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    accessSync(stats ? path : dirname(path), constants.W_OK);
    if (stats?.isDirectory()) throw new Error("it is a folder, not a file");
    // A device or a pipe, such as /dev/stdout, holds nothing that could be lost.
    if (!stats?.isFile()) return;
    if (inputs.some((input) => isSameFile(stats, input))) throw new Error("it is an input of this command");
    if (stats.size > MAX_BYTES || !isStrategy(readFileSync(path, "utf8"))) {
      throw new Error("it exists, and is not a strategy");
    }
  });
}

export function writeStrategy(path: string, tree: readonly string[][]): void {
  explainFailure(path, () => writeFileSync(path, tree.map((game) => `${game.join(" ")}\n`).join("")));
}

function isSameFile({ dev, ino }: Stats, path: string): boolean {
  const other = statSync(path === "-" ? "/dev/stdin" : path, { throwIfNoEntry: false });
  return other?.dev === dev && other.ino === ino;
}

/** In a strategy every line has the same first word, and each ends in a different word. */
function isStrategy(text: string): boolean {
  const games = text.match(/[^\r\n]+/g)?.map((line) => line.split(" ")) ?? [];
  const isGame = (words: string[]): boolean =>
    words[0] === games[0][0] && words.every((word) => /^[\p{Ll}\p{Lo}\p{M}\p{N}'’.-]{3,}$/u.test(word));
  return games.every(isGame) && new Set(games.map((words) => words.at(-1))).size === games.length;
}

function explainFailure(path: string, step: () => void): void {
  try {
    step();
  } catch (cause) {
    throw new WordwrightError("unwritable", `Cannot write the strategy to ${path}: ${explain(cause)}.`, { cause });
  }
}
