import { readFileSync, truncateSync } from "node:fs";
import { expect, it } from "vitest";
import { run, runJson, tempFile, tempFolder } from "../support/cli.ts";
import { describeWithReference, reference } from "../support/reference.ts";

it("shows how a file is understood", async () => {
  const file = tempFile("Spelling list\r\n1. cat - a pet\r\n2. owl - a bird\r\n");
  expect((await run(["words", file])).lines).toEqual(["cat", "owl"]);
  expect((await run(["words", file, "--skipped"])).lines).toEqual(["1\ttitle\tSpelling list"]);
  expect(await runJson(["words", file])).toEqual({
    format: "definitions",
    columns: ["word", "hint"],
    count: 2,
    words: [
      { word: "cat", score: 50, definition: "a pet" },
      { word: "owl", score: 50, definition: "a bird" },
    ],
    skipped: [{ text: "Spelling list", line: 1, reason: "title" }],
  });
});

it("merges files, standard input and the built-in list", async () => {
  const args = ["find", "zeb??", "--dict", tempFile("ZEBRA;100\nZEBOK;1"), "--dict", "-", "--dict", "english"];
  const { lines } = await run(args, { input: "zebby" });
  expect([lines[0], lines.at(-1)]).toEqual(["zebra", "ZEBOK"]);
  expect(lines).toEqual(expect.arrayContaining(["zebby", "zebus"]));
  expect(lines).not.toContain("ZEBRA");
});

it("tells of what it skipped, and lets no escape through", async () => {
  const file = tempFile("cat: a \x1b]0;x\x07pet\nd\x9b2Jog: barks\nowl: hoots");
  for (const args of [
    ["find", "*", "--define", "--dict", file],
    ["words", file, "--skipped"],
    ["words", file, "--json"],
  ]) {
    const { stdout, stderr } = await run(args);
    expect(stdout + stderr).not.toMatch(/(?![\n\t])\p{Cc}/u);
    expect(stdout + stderr).toContain("control characters");
  }
});

function fileOfSize(bytes) {
  const file = tempFile("");
  truncateSync(file, bytes);
  return file;
}

it.each([
  ["missing", () => "no-such-file.txt", "there is no such file"],
  ["a folder", tempFolder, "it is a folder"],
  ["empty", () => tempFile(""), "is empty"],
  ["a PDF", () => tempFile("%PDF-1.4"), "PDF"],
  ["a Word file", () => tempFile("PK\x03\x04"), "Word"],
  ["Windows-1252", () => tempFile(Buffer.from("caf\xe9", "latin1")), "--encoding windows-1252"],
  ["too large", () => fileOfSize(128 * 2 ** 20 + 1), "the limit is 128 MiB"],
  ["at the size limit, but binary", () => fileOfSize(128 * 2 ** 20), "binary file"],
  ["endless", () => "/dev/zero", "the limit is 128 MiB"],
  ["too long", () => tempFile("a\n".repeat(10_000_001)), "the limit is 10 million"],
])("names the cause for a file that is %s", async (_, make, message) => {
  expect(await run(["find", "a", "--dict", make()])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

describeWithReference("real lists", () => {
  const read = (name, ...args) => runJson(["words", reference(`lists/${name}`), ...args]);
  const rows = (name, encoding = "utf8") =>
    readFileSync(reference(`lists/${name}`), encoding)
      .split(/[\r\n]+/)
      .filter(Boolean);
  const distinct = (words) => [...new Set(words.map((word) => word.trim().replace("  ", " ").toLowerCase()))];

  it.each([
    ["crossword-scored-crlf.txt", ";", 0, 1, 0],
    ["freq-de-space.txt", " ", 0, 1, 0],
    ["freq-tr-space.txt", " ", 0, 1, 0],
    ["freq-es-count-first.txt", " ", 1, 0, 0],
    ["freq-en-header.csv", ",", 0, 1, 1],
  ])("%s", async (name, separator, word, score, headers) => {
    const expected = new Map();
    for (const cells of rows(name)
      .slice(headers)
      .map((row) => row.split(separator))) {
      if (!expected.has(cells[word].toLowerCase())) expected.set(cells[word].toLowerCase(), Number(cells[score]));
    }
    expect((await read(name)).words.map((entry) => [entry.word.toLowerCase(), entry.score])).toEqual([...expected]);
  });

  it.each([
    ["french-utf8-mixed-eol.txt", "utf8", []],
    ["french-cp1252-crlf.txt", "latin1", ["--encoding", "windows-1252"]],
  ])("%s", async (name, encoding, args) => {
    const expected = distinct(rows(name, encoding).map((row) => row.replaceAll("\x9c", "œ").replaceAll("\x92", "’")));
    expect((await read(name, ...args)).words.map(({ word }) => word.toLowerCase())).toEqual(expected);
  });

  it("hunspell-en_US.dic", async () => {
    const words = new Set((await read("hunspell-en_US.dic")).words.map(({ word }) => word));
    for (const word of ["cats", "unhappiest", "rewriting", "Polish", "polish", "zygote's"])
      expect(words).toContain(word);
    for (const word of ["49568", "1th", "cat/SM"]) expect(words).not.toContain(word);
  });

  it("finds the inflected forms of a Hunspell dictionary, whatever the query's length", async () => {
    const find = async (query) => (await run(["find", query, "--dict", reference("lists/hunspell-en_US.dic")])).lines;
    expect(await find("unhapp?est")).toEqual(["unhappiest"]);
    expect(await find("unhap*est")).toEqual(["unhappiest"]);
  });

  it("gutenberg-gatsby.txt", async () => {
    const { format, words } = await read("gutenberg-gatsby.txt");
    expect(format).toBe("prose");
    expect(words.map(({ word }) => word)).toContain("vulnerable");
    expect(words.filter(({ word }) => !/^\p{Ll}{4,15}$/u.test(word) || word === "doesn")).toEqual([]);
  });
});

it("names the option that settles a doubt, and obeys it", async () => {
  const file = tempFile("perro\tdog\ngato\tcat\n");
  expect((await run(["words", file])).stderr).toContain("add --columns word,hint.");
  expect(await run(["words", file, "--columns", "hint,word"])).toMatchObject({ lines: ["dog", "cat"], stderr: "" });
  expect((await run(["find", "*", "--dict", file, "--as-is"])).lines).toEqual(["perro dog", "gato cat"]);
  expect(await run(["words", file, "--columns", "hint"])).toMatchObject({ status: 2, stdout: "" });
});

it("finds a Hunspell word that is marked NOSUGGEST, but never deals it", async () => {
  const folder = tempFolder();
  tempFile("NOSUGGEST !\n", "few.aff", folder);
  const dict = ["--dict", tempFile("2\ncrane\nzorbl/!\n", "few.dic", folder)];
  expect((await run(["find", "z*", ...dict])).lines).toEqual(["zorbl"]);
  expect((await run(["wordle", "--rounds", "4", ...dict], { input: "crane\n".repeat(4) })).stdout).toContain("4 of 4");
});

it("plays a noun without its article, and shows that", async () => {
  const { stdout } = await run(["wordle", "--rounds", "1", "--dict", tempFile("le chien"), "--lang", "fr"], {
    input: "chien\n",
  });
  expect(stdout).toMatch(/article "le".*1 of 1/s);
});

it("takes any letter in wh", async () => {
  const { stdout } = await run(["helper", "--dict", tempFile("pöytä\npoika"), "--lang", "fi"], {
    input: "l 5\na ö 1\nw\n",
  });
  expect(stdout).toMatch(/pöytä\n_ö___ has 1 matches/);
});
