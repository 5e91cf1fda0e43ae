// The file of `--tree`: a line for each answer, with the guesses that lead to it.
import { checkOutputPath, type FileKind, writeOutput } from "../output-file.ts";

const STRATEGY: FileKind = { name: "strategy", recognises: isStrategy };

/** Throws unless a strategy can be written to `path` without destroying one of `inputs` or a file of another kind. */
export function checkStrategyPath(path: string, inputs: readonly string[]): void {
  checkOutputPath(path, STRATEGY, inputs);
}

export function writeStrategy(path: string, tree: readonly string[][]): void {
  writeOutput(path, STRATEGY, tree.map((game) => `${game.join(" ")}\n`).join(""));
}

/** In a strategy every line has the same first word, and each ends in a different word. */
function isStrategy(text: string): boolean {
  const games = text.match(/[^\r\n]+/g)?.map((line) => line.split(" ")) ?? [];
  const isGame = (words: string[]): boolean =>
    words[0] === games[0][0] && words.every((word) => /^[\p{Ll}\p{Lo}\p{M}\p{N}'’.-]{3,}$/u.test(word));
  return games.every(isGame) && new Set(games.map((words) => words.at(-1))).size === games.length;
}
