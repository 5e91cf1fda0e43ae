// Runs the examples of the README and docs/, so that they cannot go stale.
import { execSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { binary, root, run, tempFile, tempFolder } from "./support/cli.ts";

const pages = [
  "README.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const blocks = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(([, body]) => body);

const hasExamples = (page) => /^```(console|ts)$/m.test(readFileSync(join(root, page), "utf8"));

describe.each(pages.filter(hasExamples))("%s", (page) => {
  const text = readFileSync(join(root, page), "utf8");
  const cwd = tempFolder();
  const env = { ...process.env, WORDWRIGHT_HOME: tempFolder() };
  const functions = ["wordwright", "wh"]
    .map((name) => `${name}() { "${process.execPath}" "${binary(name)}" "$@"; };`)
    .join(" ");

  // `$ command`, then its output. A last line of `…` stands for more. It must succeed, unless it ends in
  // a comment such as `# exits with 1`.
  const commands = blocks(text, "console").flatMap((block) => block.split(/^\$ /m).slice(1));
  it.each(commands.map((example) => example.trimEnd().split("\n")).map(([command, ...lines]) => ({ command, lines })))(
    "$command",
    ({ command, lines }) => {
      const script = `${functions} {\n${command}\n} 2>&1`;
      const { stdout: output, status } = spawnSync(script, {
        shell: true,
        cwd,
        env,
        encoding: "utf8",
        maxBuffer: 2 ** 28,
      });
      expect(status).toBe(Number(/# exits with (\d)$/.exec(command)?.[1] ?? 0));
      const printed = output.split("\n").slice(0, -1);
      expect(lines.at(-1) === "…" ? [...printed.slice(0, lines.length - 1), "…"] : printed).toEqual(lines);
    },
  );

  // In a program, `expression; // → value` is a claim.
  const programs = blocks(text, "ts").map((program, at) => ({ program, number: at + 1 }));
  it.each(programs)("program $number", ({ program }) => {
    const checked = program.replace(/^(.+); \/\/ → (.+)$/gm, "deepStrictEqual($1, $2);");
    const input = `import { deepStrictEqual } from "node:assert";\n${checked}\nconsole.log("done");`;
    const output = execSync(`"${process.execPath}" --input-type=module`, { cwd: root, env, input, encoding: "utf8" });
    expect(output).toMatch(/done\n$/);
  });
});

it("gives commands that Windows' shells take too, in the README and the help", async () => {
  const readme = readFileSync(join(root, "README.md"), "utf8");
  const names = [...(await run(["--help"])).stdout.matchAll(/^ {2}(?!help )([a-z]+) {2}/gm)].map(([, name]) => name);
  const helps = await Promise.all(names.map(async (name) => (await run([name, "--help"])).stdout));
  const commands = [readme, ...helps].join("\n").match(/(?<=^ *|`)(wordwright|npm) [^`\n]+/gm);
  expect(commands).toContain('wordwright find "c?o??w??d"');
  // cmd.exe has no single quotes and no comments, and other shells expand `!` and `$` in double quotes.
  expect(commands.filter((command) => /['#!$]/.test(command))).toEqual([]);
});

it("has programs that pass the strict type check", () => {
  const folder = tempFolder();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(root, join(folder, "node_modules/wordwright"));
  const files = pages.flatMap((page) =>
    blocks(readFileSync(join(root, page), "utf8"), "ts").map((program, at) =>
      tempFile(program, `${page.replace(/\W/g, "-")}-${at + 1}.mts`, folder),
    ),
  );
  const tsc = [join(root, "node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--module", "nodenext"];
  const { stdout, status } = spawnSync(process.execPath, [...tsc, "--target", "es2023", ...files], {
    cwd: folder,
    encoding: "utf8",
  });
  expect([stdout, status]).toEqual(["", 0]);
});

it("has a chat bot that plays a game with each player", async () => {
  const { newWordle, seededRandom } = await import("wordwright");
  const { answer } = await newWordle({ random: seededRandom("chat") });
  const input = `ann: zzzzz\nann: slate\nbob: hint\nann: hint\nann: ${answer}\n`;
  const replies = execSync("npx tsx examples/chat-bot.ts chat", { cwd: root, input, encoding: "utf8" }).split("\n");
  expect(replies[0]).toBe("@ann ZZZZZ is not in the word list.");
  expect(replies[2]).toMatch(/^@bob Words left: \d{4}\. Try [a-z]{5}\.$/);
  expect(replies[3]).toMatch(/^@ann Words left: \d{1,3}\./);
  expect(replies[4]).toBe(`@ann Solved in 2 guesses! The word was ${answer}.`);
});
