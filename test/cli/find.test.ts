import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { binary, root, run, runJson, tempFile } from "../support/cli.ts";

const lines = async (...args) => (await run(args)).lines;

describe("the program", () => {
  it("shows its help when given nothing", async () => {
    expect(await run([])).toMatchObject({ status: 0, stdout: expect.stringContaining("Examples:") });
  });

  it.each([
    "find",
    "anagram",
    "define",
    "words",
    "helper",
    "wordle",
    "hangman",
    "challenge",
    "stats",
    "solve wordle",
    "solve hangman",
    "openers",
    "review",
  ])("shows examples for %s", async (command) =>
    expect((await run([...command.split(" "), "--help"])).stdout).toContain(`wordwright ${command}`),
  );

  it.each([
    [["fnd", "a"], "Did you mean find?"],
    [["find", "a", "--limt", "3"], "Did you mean --limit?"],
    [["find", "a", "--limit", "-1"], "whole number"],
    [["find", "a", "--sort", "size"], "score, alpha, length, file"],
    [["find", "a", "--lang", "french"], "not a language code"],
    [["find"], "Give a query"],
    [["find", "ab[c"], "\n  ab[c\n      ^"],
    [["find", `${"(".repeat(400)}a`], "nested at most 32"],
    [["find", "a\x1b[2J"], "a\ufffd[2J"],
    [["anagram", "123?4"], "letters only"],
  ])("refuses %j", async (args, message) => {
    const { status, stdout, stderr } = await run(args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain(message);
    expect(stderr).not.toContain("    at ");
  });

  it.each(["find '*'", "anagram abcdefghilmnoprstu --max-words 6"])("ends %s quietly on a closed pipe", (command) => {
    const output = execSync(`{ "${process.execPath}" "${binary()}" ${command} | head -1; } 2>&1`, { encoding: "utf8" });
    expect(output.split("\n")).toHaveLength(2);
  });
});

describe("find", () => {
  it("puts the common word first", async () => expect((await lines("find", "c?o??w??d"))[0]).toBe("crossword"));

  it("exits 1 and suggests --join where nothing matches", async () => {
    expect(await run(["find", "bluepencilcase"])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("--join"),
    });
    expect(await run(["find", "qqq?qqq", "--count"])).toMatchObject({ status: 1, stdout: "0\n" });
  });

  it("leads with the meaning", async () => {
    expect((await lines("find", "?e??n", "--means", "fruit")).slice(0, 2).sort()).toEqual(["lemon", "melon"]);
  });

  it("gives JSON with the whole count, and with what the rack's blanks became", async () => {
    const dict = tempFile("tan;10\nants;60\nstain;30\nzoo;90");
    expect(await runJson(["find", "*/nat?", "--dict", dict, "--limit", "1"])).toEqual({
      count: 2,
      matches: [{ word: "ants", score: 60, blanks: "s", leftover: "" }],
    });
  });

  it("shows a slur only on request, or from the user's own list", async () => {
    const [slur] = readFileSync(`${root}/data/english/slurs.txt`, "utf8").match(/^[a-z]{6,}$/m);
    expect(await lines("find", slur)).not.toContain(slur);
    expect(await lines("anagram", slur, "--max-words", "1")).not.toContain(slur);
    expect(await lines("find", slur, "--offensive")).toContain(slur);
    expect(await lines("find", slur, "--dict", "english", "--dict", tempFile(slur))).toContain(slur);
  });

  it("finds the same in the packed index as in one built afresh", async () => {
    for (const query of ["*ing*x*", "*/retains?", "%crane", "12321", "#@#@#@# & !*s*", "* (3,5)"]) {
      expect(await lines("find", query)).toEqual(await lines("find", query, "--lang", "en-GB"));
    }
  });

  it("counts a repeated word once", async () => {
    const dict = ["--dict", tempFile("cat\ndog\ncat\n")];
    expect(await lines("find", "???", ...dict)).toEqual(["cat", "dog"]);
    expect(await lines("find", "???", "--count", ...dict, "--dict", tempFile("dog"))).toEqual(["2"]);
    expect(await lines("find", "catd*", "--join", ...dict)).toEqual(["cat dog\t(made up)"]);
  });

  it("handles a word of 100,000 letters", async () => {
    const word = `${"a".repeat(99_999)}b`;
    expect(await lines("find", "*a*b", "--dict", tempFile(`cat\n${word}`))).toEqual([word]);
  });
});

describe("find with a clue, a kind or a ban", () => {
  it("ranks every match, and keeps only the related ones on request or without a query", async () => {
    const [plain, ranked] = await Promise.all([lines("find", "?e??n"), runJson(["find", "?e??n", "--means", "fruit"])]);
    expect(ranked.count).toBe(plain.length);
    expect(ranked.matches[0]).toMatchObject({
      kind: "word",
      related: true,
      reason: expect.stringContaining('"fruit"'),
    });
    const related = ranked.matches.filter((match) => match.related).map(({ word }) => word);
    expect(await lines("find", "?e??n", "--means", "fruit", "--related")).toEqual(related);
    const { count, matches } = await runJson(["find", "--means", "citrus"]);
    expect([count, matches.filter((match) => !match.related)]).toEqual([matches.length, []]);
  });

  it("does not explain a word of another language by English", async () => {
    const [bare, defined] = [tempFile("pain\nlait"), tempFile("pain\tun aliment de farine\nlait\tune boisson blanche")];
    expect(await lines("find", "p???", "--dict", bare, "--lang", "fr", "--define")).toEqual([
      'pain\t"bread" in English',
    ]);
    expect(await lines("find", "--means", "boissons", "--dict", defined, "--lang", "fr")).toEqual(["lait"]);
    expect(await run(["find", "--means", "ache", "--dict", bare, "--lang", "fr"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("no built-in dictionary for French"),
    });
  });

  it("says when the only match is a hidden slur", async () => {
    expect(await run(["find", "kr?ut"])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/hidden.*--offensive/),
    });
  });

  it("filters by kind", async () => {
    expect(await lines("find", "polish", "--kind", "name")).toEqual(["Polish"]);
    expect(await lines("find", "polish", "--kind", "word", "--kind", "phrase")).toEqual(["polish"]);
    expect(await lines("anagram", "sool", "--kind", "name", "--max-words", "1")).toContain("Oslo");
    expect(await run(["find", "polish", "--kind", "noun"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("word, phrase"),
    });
  });

  it("leaves out banned entries, built-in or listed", async () => {
    const ban = tempFile("CROSSWORD\nthose");
    expect(await lines("find", "c?o??w??d", "--ban", ban)).toEqual(["crosswind"]);
    expect(await lines("find", "th?se", "--dict", tempFile("these\nthose"), "--ban", ban)).toEqual(["these"]);
    expect((await runJson(["solve", "hangman", "th_se", "--ban", ban])).candidates).not.toContain("those");
  });
});

describe("anagram", () => {
  const dict = tempFile("dirty\nroom\nmoor\ndormitory");

  it("gives lines, a count or JSON", async () => {
    expect(await lines("anagram", "dirty", "room", "--dict", dict)).toEqual(["dormitory", "dirty moor"]);
    expect(await lines("anagram", "dormitory", "--dict", dict, "--count")).toEqual(["2"]);
    expect(await runJson(["anagram", "toryordim", "--dict", dict, "--limit", "2"])).toEqual({
      count: 2,
      anagrams: [["dormitory"], ["dirty", "room"]],
    });
    expect(await run(["anagram", "dormitories", "--dict", dict])).toMatchObject({ status: 1, stdout: "" });
  });

  it("stops at the limit on forty letters, in a small heap", async () => {
    const args = ["anagram", "four score and seven years ago our fathers brought", "--max-words", "8", "--limit", "50"];
    expect((await run(args, { env: { NODE_OPTIONS: "--max-old-space-size=200" } })).lines).toHaveLength(50);
  });
});

describe("other languages", () => {
  it.each([
    ["fr", "mère\ncœur\nmer", "MERE", "mère", "ruoec", "cœur"],
    ["de", "schön\nschon\nStraße", "schö?", "schön", "assters", "Straße"],
    ["es", "año\nano\ncanción", "?ñ?", "año", "nocanci", "canción"],
    ["fi", "pöytä\npoyta", "p?ytä", "pöytä", "ätyöp", "pöytä"],
    ["tr", "ışık\nişik\nİzmir", "IŞ??", "ışık", "rimzi", "İzmir"],
    ["el", "λόγος\nλαγός", "ΛΟ??Σ", "λόγος", "σογαλ", "λαγός"],
    ["ru", "мой\nмои\nёлка", "??й", "мой", "акле", "ёлка"],
  ])("%s", async (lang, list, query, match, letters, anagram) => {
    const options = ["--dict", tempFile(list), "--lang", lang];
    expect(await lines("find", query, ...options)).toEqual([match]);
    expect(await lines("anagram", letters, ...options)).toEqual([anagram]);
  });

  it("drops no letter without --lang", async () => {
    expect(await lines("find", "?????", "--dict", tempFile("pöytä\nışıkı\nλόγος\nслово\nŁódź"))).toHaveLength(4);
  });
});
