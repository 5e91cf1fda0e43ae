import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { run, runJson, tempFile, tempFolder } from "../support/cli.ts";
import { clockAt, marksIn, play } from "../support/play.ts";

test("--lang alone gives the finder and the solvers that language's words", async () => {
  expect((await run(["find", "--lang", "fr", "c?at?au"])).lines).toEqual(["château"]);
  expect((await run(["anagram", "--lang", "es", "roma"])).lines).toContain("amor");
  expect((await runJson(["solve", "wordle", "--lang", "fr", "table=bbbbb"])).candidates).toContain("choix");
  expect((await runJson(["solve", "hangman", "--lang", "de", "_aus"])).candidates).toContain("Haus");
  expect((await run(["review", "--lang", "pt-BR", "serra", "terra"])).stdout).toContain("The answer was terra.");
});

test("a French word is defined by its English meaning, and never as its English look-alike", async () => {
  expect((await run(["define", "--lang", "fr", "pain"])).lines).toEqual(['pain (noun): "bread" in English']);
  expect((await run(["find", "--lang", "fr", "pain", "--define"])).stdout).toContain('"bread" in English');
  const missing = await run(["define", "--lang", "fr", "coin"]);
  expect([missing.status, missing.stderr]).toEqual([1, expect.stringContaining("basic vocabulary")]);
  expect(await run(["define", "--lang", "it", "pane"])).toMatchObject({ status: 2, stdout: "" });
});

test("a noun that is listed with its article gets the noun's hint", async () => {
  const { stdout } = await run(["make", "worksheet", tempFile("la maison\nle chien\n"), "--lang", "fr"]);
  expect(stdout).toContain('"house" in English');
});

test("Hangman's themes and children's level work in another language", async () => {
  const { stdout } = await play(
    ["hangman", "--lang", "de", "--level", "children", "--theme", "animals"],
    [..."qxyjvcpöüäfzwkbdmg"],
  );
  const [, word] = /The word was (\p{L}+)/u.exec(stdout);
  expect(readFileSync("data/german/themes.txt", "utf8")).toContain(`animals\t${word}\n`);
});

test("a built-in list can be merged by its name", async () => {
  const args = ["find", "--lang", "fr", "--dict", "french", "--dict", tempFile("chateou"), "chate?u"];
  expect((await run(args)).lines.sort()).toEqual(["chateou", "château"]);
});

test.each([["find", "c???"], ["anagram", "roma"], ["wordle"], ["hangman"], ["solve", "hangman", "_a_"]])(
  "%s in a language without words asks for --dict",
  async (...args) => {
    const message = "There are no built-in words for Italian. Add --dict FILE.\n";
    expect(await run([...args, "--lang", "it"])).toMatchObject({ status: 2, stderr: message });
  },
);

test("with a short Spanish list, any Spanish word is a guess", async () => {
  const played = await play(["wordle", "--lang", "es", "--dict", tempFile("gatos")], ["perro", "gatos"]);
  expect(marksIn(played)).toEqual(["XXXX?", "!!!!!"]);
});

test("each language has its own daily word and streak", async () => {
  const options = { home: tempFolder(), env: clockAt("2027-01-01T12:00:00") };
  const [word] = readFileSync("data/german/daily-5.txt", "utf8").split("\n");
  const { stdout } = await play(["wordle", "--daily", "--lang", "de"], [word], options);
  expect(stdout).toContain("Wordwright #1 1/6 (German)");
  const streak = async (lang) => (await runJson(["stats", "--lang", lang], options)).wordle.streak;
  expect([await streak("de"), await streak("en"), await streak("fr")]).toEqual([1, 0, 0]);
});

test("a challenge names its language", async () => {
  const [code] = (await run(["challenge", "їжак", "--lang", "uk"])).lines;
  expect((await play(["wordle", "--challenge", code], [])).stdout).toContain("Ukrainian");
});
