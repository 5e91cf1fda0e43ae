// The package as a user gets it: packed, installed outside the checkout, and imported from there.

import { execFileSync, execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "rolldown";
import { beforeAll, expect, it } from "vitest";
import { root, tempFile, tempFolder } from "./support/cli.ts";

const cwd = tempFolder();
const env = { ...process.env, WORDWRIGHT_HOME: tempFolder() };
const shell = (command, input = "") => execSync(command, { cwd, env, input, encoding: "utf8", stdio: "pipe" });
const tarball = () => readdirSync(cwd).find((name) => name.endsWith(".tgz"));
const installed = join(cwd, "node_modules/wordwright");

beforeAll(() => {
  execSync(`npm pack --ignore-scripts --pack-destination "${cwd}"`, { cwd: root, stdio: "pipe" });
  tempFile('{ "type": "module" }', "package.json", cwd);
  shell(`npm install --prefer-offline --no-audit --no-fund ./${tarball()}`);
});

it("is at most 25 MB", () => {
  expect(statSync(join(cwd, tarball())).size).toBeLessThan(25e6);
});

it("has every file that its pages link to", () => {
  const pages = readdirSync(installed, { recursive: true }).filter((path) => /^(?!node_modules).*\.md$/.test(path));
  const targets = pages.flatMap((page) =>
    [...readFileSync(join(installed, page), "utf8").matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) =>
      join(installed, dirname(page), link),
    ),
  );
  expect(targets).toContain(join(installed, "docs/find.md"));
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

it.each([
  ["wordwright find 'c?o??w??d' --means puzzle", "", "crossword"],
  ["wordwright wordle --answer crane", "crane\n", "Final score: 1 of 1"],
  ["wordwright hangman --word owl", "o\nw\nl\n", "Final score: 1 of 1"],
  ["wh", "l3\n", "___ has 0 matches."],
])("runs %s", (command, input, expected) => {
  expect(shell(`node_modules/.bin/${command}`, input)).toContain(expected);
});

// No openers are stored for seven guesses, so these searches take their whole time.
const NOTE_THREADS = `process.on("worker", (worker) => worker.on("online", () => console.log("thread")));`;

it("starts a thread for a long search", () => {
  const hook = pathToFileURL(tempFile(NOTE_THREADS, "note.mjs", cwd));
  const openers = "openers --length 5 --max-guesses 7 --threads 2 --time 6 --top 1";
  expect(shell(`node --import ${hook} node_modules/.bin/wordwright ${openers}`)).toMatch(/^thread\n[a-z]{5} /);
});

it("starts a thread from a program that Node reads from its input", () => {
  const program = `import { rankOpeners, workerThreads } from "wordwright"; ${NOTE_THREADS}
    const { openers } = await rankOpeners({ maxGuesses: 7, time: 6, top: 1, threads: workerThreads(2) });
    console.log(openers[0].guess);`;
  tempFile(program, "threads.js", cwd);
  expect(shell("node --input-type=module < threads.js")).toMatch(/^thread\n[a-z]{5}\n$/);
});

it("type-checks and runs a TypeScript program", () => {
  const program = `
    import { dailyWord, Hangman, HangmanDictionary, Lexicon, loadEnglish, Mark, scoreGuess, Wordle } from "wordwright";
    const marks: Mark[] = scoreGuess("anliv", "anvil");
    const words: string[] = Lexicon.fromWords(["these", "those"]).find("th__e").map(({ word }) => word);
    const chosen: string | null = new HangmanDictionary("book.txt").chooseWord();
    // @ts-expect-error A query is text.
    const misuse = () => Lexicon.fromWords([]).find(5);
    const games = [new Wordle({ answer: await dailyWord("2027-01-02", 5) }), new Hangman({ answer: "owl" })];
    console.log(marks.join(""), words, chosen, (await loadEnglish()).find("/triangle")[0].word, games.map(({ status }) => status));`;
  tempFile(program, "program.ts", cwd);
  tempFile("The garden.", "book.txt", cwd);
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "--strict", "--module", "nodenext", "--target", "es2023", "program.ts"], {
    cwd,
  });
  expect(shell("node program.js")).toMatch(/^!!\?!\? \[ 'these', 'those' \] garden \w{8} \[ 'playing', 'playing' \]/);
});

async function bundleForBrowser(source) {
  const input = tempFile(source, "entry.js", cwd);
  const dir = tempFolder();
  const { output } = await build({
    input,
    platform: "browser",
    output: { dir, entryFileNames: "entry.mjs", chunkFileNames: "[name].mjs" },
  });
  return { output, printed: shell(`node "${join(dir, "entry.mjs")}"`) };
}

it("keeps a browser bundle of scoreGuess under 10 kB", async () => {
  const { output, printed } = await bundleForBrowser(
    'import { scoreGuess } from "wordwright"; console.log(scoreGuess("geese", "those").join(""));',
  );
  expect(printed).toBe("XXX!!\n");
  expect(output.reduce((sum, { code }) => sum + Buffer.byteLength(code), 0)).toBeLessThan(10_000);
});

it("bundles only the words that newWordle can ask for", async () => {
  const { output, printed } = await bundleForBrowser(
    'import { newWordle } from "wordwright"; console.log((await newWordle({ length: 6 })).guess("zzzzzz").reason);',
  );
  expect(printed).toBe("unknown-word\n");
  const data = output.flatMap(({ moduleIds }) => moduleIds).filter((id) => id.endsWith(".json"));
  expect(new Set(data.map((id) => /(\w+)(-\d)?\.json$/.exec(id)[1]))).toEqual(
    new Set(["answers", "plausible", "guesses", "weights"]),
  );
});

it("brings the built-in words into a browser bundle, and nothing of Node", async () => {
  const { output, printed } = await bundleForBrowser(`
    import { loadEnglish, solveHangman, solveWordle } from "wordwright";
    console.log((await loadEnglish()).find("c?o??w??d")[0].word, (await solveHangman({ pattern: "cross_ord" })).letter);
    console.log((await solveWordle({ clues: ["crane=ggggb", "crank=ggggg"] })).total);`);
  expect(printed).toBe("crossword w\n0\n");
  expect(output.flatMap(({ imports }) => imports).filter((name) => !name.endsWith(".mjs"))).toEqual([]);
});
