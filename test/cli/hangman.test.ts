import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, test } from "vitest";
import { Level } from "../../src/games/hangman/levels.ts";
import { BUILT_IN_LANGUAGES } from "../../src/languages/packs.ts";
import { languageOf } from "../../src/library/platform.ts";
import { loadHangmanWords } from "../../src/library/words.ts";
import { runJson, tempFile, tempFolder } from "../support/cli.ts";
import { play } from "../support/play.ts";

const hangman = (args, moves, options = {}) => play(["hangman", ...args], [...moves], options);
const wordsIn = ({ stdout }) => stdout.match(/(?<=(?:word|phrase) was ).*(?=\.)/g);
/** With one life, each of these loses a round. */
const misses = (rounds) => Array(rounds).fill("ж");

test("only a new wrong letter costs a life, q is a letter, and the game is recorded", async () => {
  const home = tempFolder();
  const { status, stdout, stderr } = await hangman(["--word", "garden"], "5%zzqgarden", { home });
  expect([status, stderr]).toEqual([
    0,
    `${"Guess a letter, or the whole word.\n".repeat(2)}You have already tried Z.\n`,
  ]);
  expect(stdout).toMatch(/no Z. 5 lives left.\n.*no Q. 4 lives left.\n/);
  expect(stdout).toMatch(/Solved with 4 lives left!.*Final score: 1 of 1 is 100.00%/s);
  expect((await runJson(["stats"], { home })).hangman).toEqual({ played: 1, won: 1 });
});

test.each([
  [[], "0 of 0 is 0.00%"],
  [["g"], "0 of 1 is 0.00%"],
  [["g", "\x1b", "garden"], "0 of 1 is 0.00%"],
  [["warden", "Garden"], "1 of 1 is 100.00%"],
])("the moves %j score %s", async (moves, score) => {
  expect((await hangman(["--word", "garden"], moves)).lines).toContain(`Final score: ${score}`);
});

test("a lost round has no gallows", async () => {
  const { stdout } = await hangman(["--word", "garden"], "bcfhij");
  expect(stdout).toContain("Out of lives. The word was garden.");
  expect(stdout).not.toMatch(/gallows|noose|hanged|dead|die/i);
});

test("hyphens and digits show from the start, and every round of a list can be won", async () => {
  const list = tempFile("bone-head\nCS253\n");
  const { stdout } = await hangman(["--dict", list, "--lives", "9", "--rounds", "2"], "csbonehad".repeat(2));
  for (const text of ["_ _ _ _ - _ _ _ _", "_ _ 2 5 3", "Final score: 2 of 2"]) expect(stdout).toContain(text);
});

test("a hint is the list's definition, or else the dictionary's", async () => {
  const list = tempFile("garden\twhere a gardener works\n");
  expect((await hangman(["--dict", list], "?")).stdout).toContain("Hint: where a ____ works\n");
  expect((await hangman(["--word", "garden"], "?")).stdout).toMatch(/Hint: .*flowers/);
});

test("a seed repeats a level's words, and the levels share none", async () => {
  const words = async (level) => wordsIn(await hangman(["--level", level, "--lives", "1", "--seed", "s"], misses(30)));
  const [easy, again, hard] = await Promise.all(["easy", "easy", "hard"].map(words));
  expect(again).toEqual(easy);
  expect(new Set([...easy, ...hard]).size).toBe(60);
});

test("children get short familiar words with their own hints, and a theme keeps to its words", async () => {
  const english = languageOf();
  const [hints, animals] = [await english.childrensHints(), await english.themeWords("animals")];
  const dealt = async (...args) => wordsIn(await hangman([...args, "--lives", "1", "--seed", "s"], misses(40)));
  expect([...hints.keys()]).toEqual(expect.arrayContaining(["cat", "dog"]));
  expect((await dealt("--theme", "animals")).filter((word) => !animals.includes(word))).toEqual([]);
  const both = await dealt("--theme", "animals", "--level", "children");
  expect(both.filter((word) => !animals.includes(word) || !hints.has(word))).toEqual([]);
  expect(new Set(both).size).toBe(40);

  const round = await hangman(["--level", "children", "--lives", "1"], ["?", ...misses(1)]);
  expect(round.stdout).toContain(`Hint: ${hints.get(wordsIn(round)[0]).text}`);
});

test("every theme that --themes lists can be played at every level, in every language", async () => {
  const themes = (await hangman(["--themes"], "")).stdout.trim().split("\n");
  expect(themes.length).toBeGreaterThanOrEqual(12);
  for (const lang of BUILT_IN_LANGUAGES) {
    for (const [theme, level] of themes.flatMap((theme) => Object.values(Level).map((level) => [theme, level]))) {
      expect((await loadHangmanWords({ lang, theme, level })).length).toBeGreaterThanOrEqual(5);
    }
  }
});

test("a theme's word gets a hint in the theme's sense", async () => {
  const others = tempFile((await languageOf().themeWords("sports")).filter((word) => word !== "cricket").join("\n"));
  expect((await hangman(["--theme", "Sports", "--ban", others, "--ban", tempFile("")], "?")).stdout).toContain(
    "wickets",
  );
});

test("a banned word is never dealt", async () => {
  const [dict, ban] = [tempFile("otter\nice rink\nheron"), tempFile("ICERINK\nHeron")];
  expect(wordsIn(await hangman(["--dict", dict, "--ban", ban, "--lives", "1"], misses(3)))).toEqual(
    Array(3).fill("otter"),
  );
  const colours = tempFile((await languageOf().themeWords("colours")).filter((word) => word !== "red").join("\n"));
  expect(wordsIn(await hangman(["--theme", "colours", "--ban", colours, "--lives", "1"], misses(2)))).toEqual([
    "red",
    "red",
  ]);
  expect(await hangman(["--dict", dict, "--ban", dict], "")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("banned"),
  });
});

test("the adversary yields only its last word", async () => {
  const { stdout } = await hangman(["--adversary", "--dict", tempFile("bill\nfill\nhill"), "--rounds", "1"], "ilhbf");
  expect(stdout).toContain("Solved with 4 lives left! The word was fill.");
});

describe("--text", () => {
  test("plays one word every round, with its sentence as the hint", async () => {
    const result = await hangman(
      ["--text", tempFile("Hi. We sat in a garden all day. Bye.")],
      ["?", "garden", "garden"],
    );
    expect(result.stdout).toContain("Hint: We sat in a ____ all day.\n");
    expect([wordsIn(result), result.stderr]).toEqual([["garden", "garden"], ""]);
  });

  test.each([
    [tempFile(""), /is empty/],
    ["no-such-file", /no such file/],
  ])("without words says so and plays the built-in ones (%#)", async (path, reason) => {
    const result = await hangman(["--text", path, "--lives", "1"], misses(1));
    expect([result.status, wordsIn(result).length]).toEqual([0, 1]);
    expect(result.stderr).toMatch(reason);
    expect(result.stderr).toContain("Playing the built-in words.");
  });

  test("reports an undecodable word, and uses the rest", async () => {
    const result = await hangman(["--text", tempFile(Buffer.from("m\xe8re poule", "latin1"))], ["poule"]);
    expect([wordsIn(result), result.stderr]).toEqual([["poule"], expect.stringContaining("--encoding windows-1252")]);
  });

  test("never deals a slur, nor sends a file's escapes to the terminal", async () => {
    const slur = [...(await languageOf().slurs())].find((word) => /^[a-z]{5}$/.test(word));
    const result = await hangman(
      ["--text", tempFile(`${slur}. A garden is \x1b[2J big.`), "--lives", "1"],
      ["?", ...misses(4)],
    );
    expect(wordsIn(result)).toEqual(Array(4).fill("garden"));
    expect(result.stdout).not.toContain("\x1b");
  });

  test("fetches a URL", async () => {
    const server = createServer((_, response) => response.end("A meadow.")).listen(0, "127.0.0.1");
    await once(server, "listening");
    const result = await hangman(["--text", `http://127.0.0.1:${server.address().port}/`], ["meadow"]);
    server.close();
    expect(wordsIn(result)).toEqual(["meadow"]);
  });
});

test.each([
  [["--lives", "0"], /1 or more/],
  [["--word", "1984"], /at least one letter/],
  [["--level", "expert"], /easy, medium, hard/],
  [["--theme", "dragons"], /animals, body/],
  [["--level", "children", "--dict", tempFile("otter")], /take no list/],
  [["--word", "garden", "--adversary"], /cannot be used with/],
  [["--dict", "-"], /moves from standard input/],
  [["--dict", "no-such-file"], /no such file/],
  [["--text", tempFile("garden"), "--encoding", "klingon"], /not supported/],
])("bad options are named (%#)", async (args, message) => {
  expect(await hangman(args, [])).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
