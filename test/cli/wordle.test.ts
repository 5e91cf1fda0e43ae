import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { dailyWord } from "../../src/library/words.ts";
import { run, runJson, tempFile, tempFolder } from "../support/cli.ts";
import { clockAt, marksIn, play, startGame } from "../support/play.ts";

const wordle = (args, moves, options = {}) => play(["wordle", ...args], moves, options);
const statsIn = async (options) => (await runJson(["stats"], options)).wordle;

describe("practice", () => {
  test("matches the transcript, and is not recorded", async () => {
    const home = tempFolder();
    const result = await run(["wordle", "--practice"], { input: readFileSync("test/fixtures/wordle.in"), home });
    expect(result).toMatchObject({ status: 0, stderr: "", stdout: readFileSync("test/fixtures/wordle.out", "utf8") });
    expect((await statsIn({ home })).played).toBe(0);
  });

  test("takes a list in order, and ends after its last word", async () => {
    const list = tempFile("zebra\ncat\nmoon\nplanets\n");
    const { stdout, stderr } = await wordle(["--practice", "--dict", list], ["q", "moons", "q", "planets", "more"]);
    expect(stdout).toContain("choose from:\nzebra moon planets\n");
    expect(stdout).toMatch(/#3: planets\n.*\n.*planets\n-+\nFinal score: 1 of 2 is 50.00%\nBye/);
    expect(stderr).toBe("Left out 1 word not of 4 to 7 letters.\n");
  });
});

test("a won game shows its marks, meaning, shared text and summary", async () => {
  const { status, stdout, stderr } = await wordle(["--answer", "heron"], ["zzzzz", "", "ERROR\r", "heron", "more"]);
  expect([status, stderr]).toEqual([0, "ZZZZZ is not in the word list.\nType a word of 5 letters.\n"]);
  expect(stdout).toContain("Guess #1 error status: 2 1 2 ?X!!X error\n");
  expect(stdout).toMatch(/\(noun\) .*bird.*\nWordwright 2\/6\n🟨⬜🟩🟩⬜\n🟩🟩🟩🟩🟩\n/u);
  expect(stdout).toContain("heron: 2 guesses\nAverage: 2.00 guesses a solved word\nFinal score: 1 of 1 is 100.00%\n");
});

test.each([
  [[], "0 of 0 is 0.00%", 0],
  [["q", "Q", "slate"], "0 of 0 is 0.00%", 0],
  [["slate"], "0 of 1 is 0.00%", 1],
  [["slate", "q", "crane", "Q"], "1 of 2 is 50.00%", 2],
  [[...Array(6).fill("slate"), "crane", "crane", "crane"], "2 of 3 is 66.67%", 3],
])("the moves %j score %s", async (moves, score, played) => {
  const home = tempFolder();
  const { status, stdout } = await wordle(["--dict", tempFile("crane"), "--rounds", "3"], moves, { home });
  expect([status, stdout]).toEqual([0, expect.stringContaining(`Final score: ${score}\n`)]);
  expect((await statsIn({ home })).played).toBe(played);
});

test("hard and strict mode name the rule, and spend no turn", async () => {
  const hard = await wordle(["--answer", "cynic", "--hard", "--max-guesses", "2"], ["cecum", "candy", "cynic"]);
  expect([hard.stderr, marksIn(hard)]).toEqual(["Hard mode: The word must have C twice.\n", ["!X?XX", "!!!!!"]]);
  expect(marksIn(await wordle(["--answer", "crane", "--hard"], ["react", "reach"]))).toHaveLength(2);
  expect((await wordle(["--answer", "crane", "--strict"], ["react", "reach"])).stderr).toMatch(
    /^Strict mode: .* not R/,
  );
});

test("the help shows a repeated letter", async () => {
  expect((await run(["wordle", "--help"])).stdout).toMatch(/heron,\s+error gets \?X!!X/);
});

test("a seed repeats the words, and no word comes twice", async () => {
  const words = async (seed) =>
    (await wordle(["--seed", seed, "--length", "7"], Array(8).fill("q"))).stdout.match(/(?<=word was )\w+/g);
  const first = await words("a");
  expect([new Set(first).size, first[0].length]).toEqual([8, 7]);
  expect(await words("a")).toEqual(first);
  expect(await words("b")).not.toEqual(first);
});

test("a listed word is a guess, and gives its own definition", async () => {
  const list = tempFile("zorbl: a made-up word\nquxly: another one\nrhinoceros: a beast\n");
  const result = await wordle(["--dict", list, "--answer", "zorbl"], ["quxly", "crane", "zzzzz", "zorbl"]);
  expect([marksIn(result).length, result.stderr]).toEqual([3, "ZZZZZ is not in the word list.\n"]);
  expect(result.lines).toContain("a made-up word");
  expect(marksIn(await wordle(["--answer", "crane", "--any-guess"], ["zzzzz"]))).toEqual(["XXXXX"]);
});

test("a list without five-letter words is played at its own length", async () => {
  const result = await wordle(["--dict", tempFile("planet\ncat\n")], ["planet"]);
  expect([marksIn(result), result.stderr]).toEqual([["!!!!!!"], expect.stringContaining("1 word of 6 letters")]);
});

test("the adversary yields only its last word", async () => {
  const result = await wordle(["--adversary", "--dict", tempFile("bill\nfill\nhill\n")], ["hill", "bill", "fill"]);
  expect(marksIn(result)).toEqual(["X!!!", "X!!!", "!!!!"]);
});

test("hints come in steps, and cost no turn", async () => {
  const list = tempFile("drill\nfrill\ngrill\nkrill\nmouse\n");
  const { stdout } = await wordle(["--dict", list, "--answer", "krill"], ["trill", "?", "?", "?", "=", "krill"]);
  expect(stdout).toMatch(/Hint: 4 words are.*\n.*Hint: The word has the letter K.\n.*Hint: Try [A-Z]{5}/);
  expect(stdout).toContain("So far: blank, R, I, L, L. Absent: T. 5 guesses left.");
  expect(stdout).toContain("Wordwright 2/6 (3 hints)");
});

test("on the built-in words the good guess is the solver's, and an unlisted answer is still reached", async () => {
  const hint = async (answer) => (await wordle(["--answer", answer], ["adieu", "story", "?", "?", "?"])).stdout;
  const { guess } = await runJson(["solve", "wordle", "adieu=bbbbb", "story=bbybg"]);
  expect(await hint("mommy")).toContain(`Try ${guess.toUpperCase()}.`);
  expect(await hint("yrots")).toContain("Try YROTS.");
});

test("the good guess is a probe in a trap, unless hard mode forbids it", async () => {
  const list = tempFile("drill\nfrill\ngrill\nkrill\nfudge\n");
  const hint = async (...args) =>
    (await wordle(["--dict", list, "--answer", "krill", ...args], ["trill", "?", "?", "?"])).stdout;
  expect(await hint()).toContain("Try FUDGE.");
  expect(await hint("--hard")).toMatch(/Try .RILL/);
});

test("a game is reviewed on request, if it has a word list", async () => {
  expect((await wordle(["--answer", "crane", "--review"], ["slate", "crane"])).stdout).toMatch(/Reviewing.*luck/is);
  const own = await wordle(
    ["--dict", tempFile("mère\npère\nfère"), "--lang", "fr", "--adversary", "--review"],
    ["mere"],
  );
  expect([own.stdout, own.stderr]).toEqual([expect.stringMatching(/Reviewing.*luck/is), ""]);
  const bare = await wordle(["--answer", "книга", "--review"], ["книга"]);
  expect(bare).toMatchObject({ status: 0, stderr: expect.stringContaining("needs a word list") });
});

test("a challenge is played from its code, and a cut code is named", async () => {
  const { code } = await runJson(["challenge", "pöytä", "--lang", "fi"]);
  expect((await run(["challenge", "pöytä", "--lang", "fi"])).lines).toEqual([code]);
  expect(marksIn(await wordle(["--challenge", code], ["poyta", "pöytä"]))).toEqual(["!X!!X", "!!!!!"]);
  const cut = await wordle(["--challenge", code.slice(0, -2)], []);
  expect(cut).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("cut short") });
});

describe("the daily", () => {
  test("follows the player's calendar in any time zone", async () => {
    for (const [time, zone] of [
      ["2027-03-13T12:00", "America/New_York"],
      ["2027-03-14T12:00", "America/New_York"],
      ["2027-03-15T00:01", "Pacific/Kiritimati"],
      ["2027-03-15T23:50", "Pacific/Pago_Pago"],
    ]) {
      const word = await dailyWord(time.slice(0, 10), 6);
      const result = await wordle(["--daily", "--length", "6"], [word], { env: clockAt(time, zone) });
      expect(marksIn(result)).toEqual(["!!!!!!"]);
    }
  });

  test("resumes after midnight with its limits, unspoiled, and then offers the new puzzle", async () => {
    const [home, word] = [tempFolder(), await dailyWord("2027-02-01")];
    const near = `${word.slice(0, 4)}q`;
    const first = await wordle(["--daily", "--hard", "--any-guess"], [near, "Q"], {
      home,
      env: clockAt("2027-02-01T23:58"),
    });
    expect(first.stdout).not.toContain(word);
    const second = await wordle(["--daily", "--any-guess"], ["zzzzz", word], {
      home,
      env: clockAt("2027-02-02T00:02"),
    });
    expect([marksIn(second), second.stderr]).toEqual([["!!!!X", "!!!!!"], expect.stringMatching(/^Hard mode/)]);
    expect(second.stdout).toContain("A new puzzle is out: wordwright wordle --daily\nWordwright #32 2/6 (hard)");
  });

  test("is not given away by q before any guess", async () => {
    const { stdout } = await wordle(["--daily"], ["q"], { env: clockAt("2027-02-01T12:00") });
    expect(stdout).not.toContain(await dailyWord("2027-02-01"));
  });

  test("builds a streak, which the archive leaves alone", async () => {
    const home = tempFolder();
    const on = (day) => ({ home, env: clockAt(`2027-01-0${day}T12:00`) });
    for (const day of [1, 2, 3, 5]) await wordle(["--daily"], [await dailyWord(`2027-01-0${day}`)], on(day));
    await wordle(["--date", "2027-01-04"], [await dailyWord("2027-01-04")], on(5));
    expect(await statsIn(on(5))).toEqual({
      played: 5,
      won: 5,
      streak: 1,
      bestStreak: 3,
      distribution: [5, 0, 0, 0, 0, 0],
    });
  });

  test("won in one terminal shows the win in the other, and counts once", async () => {
    const options = { home: tempFolder(), env: clockAt("2027-02-01T12:00") };
    const other = startGame(["wordle", "--daily"], options);
    await other.sees("Guess 5 letters");
    await wordle(["--daily"], [await dailyWord("2027-02-01")], options);
    other.send("xylyl");
    const result = await other.end();
    expect([marksIn(result), result.stdout]).toEqual([["!!!!!"], expect.stringContaining("Solved in 1 guess!")]);
    expect(await statsIn(options)).toMatchObject({ played: 1, won: 1 });
  });
});

test.each([
  [["--length", "8"], /4 to 7/],
  [["--max-guesses", "0"], /1 or more/],
  [["--answer", "cat"], /4 to 7 letters/],
  [["--answer", "crane", "--length", "6"], /the length is 6/],
  [["--date", "2026-12-31"], /first daily/],
  [["--date", "2027-02-30"], /not a date/],
  [["--date", "2027-02-02"], /not out yet/],
  [["--daily", "--adversary"], /cannot be used with/],
  [["--dict", "no-such-file"], /no such file/],
  [["--dict", tempFile("cat\ndog")], /no word of 4 to 7 letters/],
  [["--lang", "fi"], /Finnish. Add --dict/],
])("bad options are named (%#)", async (args, message) => {
  const result = await wordle(args, [], { env: clockAt("2027-02-01T12:00") });
  expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
