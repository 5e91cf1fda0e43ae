import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { root, run, tempFile, tempFolder } from "../support/cli.ts";

async function wh(commands, ...args) {
  const { stdout, stderr, status } = await run(args, { bin: "wh", input: commands.join("\n") });
  return { status, replies: stdout.split("? ").slice(1, -1), errors: stderr.split("\n").slice(0, -1) };
}

const spell = (number, length) =>
  [...number.toString(6).padStart(length, "0")].map((digit) => "bcdfgk"[digit]).join("");
const numbered = (count, write) => Array.from({ length: count }, (_, at) => write(at));

it("matches the transcript byte for byte", async () => {
  const cwd = tempFolder();
  const words = [
    ...["these", "those", "theme", "three", "there"],
    ...numbered(7, (at) => `t${spell(at, 3)}e`),
    ...numbered(138, (at) => `${spell(at, 4)}e`),
    ...numbered(537, (at) => spell(at, 5)),
    ...numbered(3655, (at) => spell(at, 6)),
  ];
  tempFile(words.join("\n"), "common-words.txt", cwd);
  const fixture = (name) => readFileSync(`${root}/test/fixtures/${name}`, "utf8");
  expect(await run([], { bin: "wh", cwd, input: fixture("wh.in") })).toMatchObject({
    status: 0,
    stdout: fixture("wh.out"),
    stderr: "Invalid command!\n",
  });
});

it("counts every character as a reader sees it, and ignores only case", async () => {
  const file = tempFile("\ufeffdon’t\r\n\r\n CS253 \r\nmère\u0301s\rmeres\ntwo words\n", "my list.txt");
  const { replies, errors } = await wh(["l5", `d ${file}`, "w", "aE1", "w", "a s 1", "w"]);
  expect(replies).toEqual([
    "_____ has 0 matches.\n",
    "There are 4 words.\n_____ has 4 matches.\n",
    "don’t\nCS253\nmère\u0301s\nmeres\n_____ has 4 matches.\n",
    "_E___ has 1 matches.\n",
    "meres\n_E___ has 1 matches.\n",
    "_s___ has 1 matches.\n",
    "CS253\n_s___ has 1 matches.\n",
  ]);
  expect(errors).toEqual([expect.stringContaining("skipped")]);
});

it("changes nothing for a bad command", async () => {
  const bad = [
    "z",
    "Q",
    "quaff",
    "w 5",
    "a % 4",
    "a z 4x",
    "a e",
    "a ee 1",
    "l -1",
    "l",
    "l 99999999999",
    "d",
    "a x 99",
    "a e 0 99",
  ];
  const { replies, errors } = await wh(["l 5", "a t 0", ...bad, "", "c"], tempFile("these\nother"));
  expect(replies.slice(1, -1)).toEqual(Array(bad.length + 2).fill("t____ has 1 matches.\n"));
  expect(errors).toHaveLength(bad.length);
  expect(errors.slice(0, 3)).toEqual(Array(3).fill("Invalid command!"));
});

it("has no words after a file that it cannot read, and goes on", async () => {
  const { status, replies, errors } = await wh(["l3", "dance"], tempFile("cat"));
  expect({ status, replies }).toEqual({ status: 0, replies: ["___ has 1 matches.\n", "___ has 0 matches.\n"] });
  expect(errors).toEqual(["Cannot read ance: there is no such file."]);
});

it("handles a word of 100,000 letters", async () => {
  const { replies } = await wh(["l 100000", "a b 99999"], tempFile(`${"a".repeat(99_999)}b`));
  expect(replies[1]).toBe(`${"_".repeat(99_999)}b has 1 matches.\n`);
});

it("loads five million words, as Windows saves them, in a heap of 500 MB", async () => {
  const file = tempFile(`${"Abcdefgh\r\nbcdefghij\r\n".repeat(2_500_000)} stray \r\n`);
  const env = { NODE_OPTIONS: "--max-old-space-size=500" };
  const { stdout } = await run([file], { bin: "wh", input: "l8\naa0", env });
  expect(stdout).toMatch(/There are 5000001 words.*a_______ has 2500000 matches/s);
});

it("gives a status after any line", async () => {
  const commands = fc.sample(fc.string({ unit: fc.constantFrom(..."ladwce 019-é\0\x1b"), maxLength: 4 }), 3000);
  const { status, replies } = await wh([...commands, "c"], tempFile("cat\nowl"));
  expect(status).toBe(0);
  expect(replies.filter((reply) => /has \d+ matches\.\n$/.test(reply))).toHaveLength(commands.length + 1);
});

it("starts with the built-in words as `wordwright helper`", async () => {
  expect((await run(["helper"], { input: "l9\nac0\nao2\naw5\nad8\nw" })).stdout).toContain("crossword\n");
});
