import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:http";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { afterEach, describe, expect, test, vi } from "vitest";
import { tempFile, tempFolder } from "../../test/support/cli.ts";
import { HangmanDictionary } from "./hangman-dictionary.ts";

const wordsOf = ({ entries }) => entries.map(({ word }) => word);

afterEach(() => vi.unstubAllEnvs());

test("the static rules", () => {
  expect([HangmanDictionary.MIN_WORD_LENGTH, HangmanDictionary.MAX_WORD_LENGTH]).toEqual([4, 15]);
  const words = ["word", "λόγος", "a".repeat(15), "a".repeat(16), "cat", "Word", "bone-head", "don’t", " word", null];
  expect(words.filter(HangmanDictionary.isLegalWord)).toEqual(words.slice(0, 3));
  expect("one—“two”".split(HangmanDictionary.WORD_DELIMITER).filter(Boolean)).toEqual(["one", "two"]);
  expect(["mère", "Mère"].map((word) => HangmanDictionary.WORD_MATCH_PATTERN.test(word))).toEqual([true, false]);
});

test("deals each word of a text once a cycle", () => {
  const dictionary = new HangmanDictionary(tempFile("“Alice doesn’t sing—birds sing,” said the well-read frog."));
  expect(dictionary.usesFallback).toBe(false);
  const cycle = () => Array.from({ length: 4 }, () => dictionary.chooseWord()).sort();
  expect([cycle(), cycle()]).toEqual(Array(2).fill(["birds", "frog", "said", "sing"]));
});

test("finds a full path, a partial one, a file URL, and a name among the saved lists", () => {
  const home = tempFolder();
  vi.stubEnv("WORDWRIGHT_HOME", home);
  mkdirSync(join(home, "lists"));
  const path = tempFile("garden", "my list.txt", join(home, "lists"));
  tempFile("hidden", "LICENSE", join(home, "lists"));
  for (const id of [path, relative(".", path), pathToFileURL(path), pathToFileURL(path).href, "my list.txt"]) {
    expect(wordsOf(new HangmanDictionary(id))).toEqual(["garden"]);
  }
  expect(wordsOf(new HangmanDictionary("LICENSE"))).toContain("permission");
});

test("skips and reports a word with an undecodable byte", () => {
  const path = tempFile(Buffer.from("bonne\nm\xe8re poule", "latin1"));
  const dictionary = new HangmanDictionary(path);
  expect(wordsOf(dictionary)).toEqual(["bonne", "poule"]);
  expect(dictionary.skipped).toEqual([{ text: "m\ufffdre", line: 2, reason: "undecodable" }]);
  expect(wordsOf(new HangmanDictionary(path, { encoding: "windows-1252" }))).toContain("mère");
});

test.each([
  [() => "no-such-file.txt", /no such file/],
  [() => tempFolder(), /folder/],
  [() => tempFile(""), /is empty/],
  [() => tempFile("A cat. Paris!"), /no word/],
  [() => tempFile("%PDF-1.7 words"), /PDF/],
  [() => "http://127.0.0.1/book.txt", /HangmanDictionary\.open/],
  [() => undefined, /No file/],
])("falls back to its own words, and says why (%#)", (source, reason) => {
  const dictionary = new HangmanDictionary(source());
  expect(dictionary).toMatchObject({ usesFallback: true, fallbackReason: expect.stringMatching(reason) });
  expect(HangmanDictionary.isLegalWord(dictionary.chooseWord())).toBe(true);
});

describe("open", () => {
  async function serving(status, body, headers = {}) {
    const server = createServer((_, response) => response.writeHead(status, headers).end(body)).listen(0, "127.0.0.1");
    await once(server, "listening");
    const dictionary = await HangmanDictionary.open(`http://127.0.0.1:${server.address().port}/`);
    server.close();
    return dictionary;
  }

  test("takes what a reader sees of a web page", async () => {
    const page = `<!doctype html><style>body { color: black }</style><script>const hidden = 1</script>
      <h1 class="title">heading</h1><p>The caf&eacute; <em>doesn&rsquo;t</em> open.</p>`;
    const dictionary = await serving(200, page);
    expect(wordsOf(dictionary)).toEqual(["heading", "café", "open"]);
    expect(dictionary.entries[1].definition).toBe("The café doesn’t open.");
  });

  test.each([
    ["<p>caf\xe9", { "content-type": "text/html; charset=windows-1252" }, ["café"]],
    ['<meta charset="windows-1252"><p>caf\xe9', {}, ["café"]],
    ["<section><script>return</script>un<ins>believ</ins>able</section>", {}, ["unbelievable"]],
  ])("reads the page %j", async (page, headers, words) => {
    expect(wordsOf(await serving(200, Buffer.from(page, "latin1"), headers))).toEqual(words);
  });

  test("unpacks a gzip body, and refuses one that is cut short", async () => {
    const [body, headers] = [gzipSync("owls hunt voles"), { "content-encoding": "gzip" }];
    expect(wordsOf(await serving(200, body, headers))).toEqual(["owls", "hunt", "voles"]);
    expect((await serving(200, body.subarray(0, -9), headers)).fallbackReason).toMatch(/cut short/);
  });

  test("gives up on a page that redirects to itself", async () => {
    expect((await serving(302, "", { location: "/again" })).fallbackReason).toMatch(/redirects too many times/);
  });

  test("falls back when the server refuses", async () => {
    expect((await serving(404, "nothing here")).fallbackReason).toMatch(/404/);
  });
});

test("refuses arguments of the wrong kind", async () => {
  expect(() => new HangmanDictionary(5)).toThrow("must be a path or a URL");
  await expect(HangmanDictionary.open("book.txt", { encodng: "latin1" })).rejects.toThrow('no option "encodng"');
});
