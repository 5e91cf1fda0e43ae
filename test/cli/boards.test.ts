import { expect, test } from "vitest";
import { run, runJson, tempFile, tempFolder } from "../support/cli.ts";
import { clockAt, play } from "../support/play.ts";
import { describeWithTerminal, openTerminal } from "../support/terminal.ts";

const EIGHT = "stiff,koala,gleam,bulky,jazzy,boost,sugar,guest";

test("two boards are played in lines, with hints, and counted apart from Wordle", async () => {
  const home = tempFolder();
  const args = ["wordle", "--boards", "2", "--answer", "heron,crane"];
  const { stdout, stderr } = await play(args, ["error", "zzzzz", "crane", "?", "?", "?", "heron"], { home });
  expect(stdout).toMatch(/Board 1: \?X!!X error\n {2}Board 2: \?!XXX error.*Board 2: !!!!! crane solved/s);
  expect(stdout).toMatch(/Hint: Try HERON.*Wordwright 3\/7 \(2 boards, 3 hints\)\n3 · 2/s);
  expect(stderr).toBe("ZZZZZ is not in the word list.\n");
  expect(await runJson(["stats"], { home })).toMatchObject({ wordle: { played: 0 }, boards: { 2: { won: 1 } } });
});

test("a hint names together the boards that have equally many words left", async () => {
  const { stdout } = await play(["wordle", "--boards", "4", "--answer", "mummy,crank,pilot,crane"], ["crane", "?"]);
  expect(stdout).toMatch(/Words still possible: \d+ on each of boards 1 and 3; 1 on board 2\./);
});

test("a daily of four boards is resumed, and has its own streak", async () => {
  const options = { home: tempFolder(), env: clockAt("2027-01-02T12:00") };
  const args = ["wordle", "--boards", "4", "--daily"];
  expect((await play(args, ["nerve"], options)).stdout).toContain("--date 2027-01-02 --boards 4");
  expect((await play(args, ["snail", "soapy", "chili"], options)).stdout).toMatch(/Solved in 4.*Daily streak: 1/s);
  expect((await runJson(["stats"], options)).wordle.streak).toBe(0);
});

test.each([
  [["wordle", "--boards", "3"], /2, 4 or 8/],
  [["wordle", "--boards", "2", "--hard"], /cannot be used with/],
  [["wordle", "--answer", "crane,slate"], /need --boards/],
  [["solve", "wordle", "--boards", "4", "crane=bbbbb,bbbbb"], /2 boards, not 4/],
  [["solve", "wordle", "--hard", "crane=bbbbb,bbbbb"], /no hard mode/],
])("%j is refused", async (args, message) => {
  expect(await run(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("advice takes marks for each board, and none for a solved one", async () => {
  const lists = ["--answers", tempFile("crane\ndrill\nfrill\ngrill\nmummy\n")];
  const advice = await runJson(["solve", "wordle", ...lists, "crane=ggggg,bgbbb,bbbbb", "drill=,bgggg,bbbbb"]);
  expect(advice).toMatchObject({
    guess: "mummy",
    boards: [{ remaining: 0, candidates: [] }, { candidates: ["frill", "grill"] }, { remaining: 1 }],
    expected: 2.5,
    proven: true,
  });
});

describeWithTerminal("several boards on a terminal of 80 by 24", () => {
  test("four show whole tiles, and each key its mark on every board", async () => {
    const args = ["wordle", "--boards", "4", "--answer", "crane,heron,drill,mummy"];
    const terminal = openTerminal(args, { columns: 80, env: { NO_COLOR: "1" } });
    await terminal.sees("Esc quit");
    terminal.press("react", "Enter");
    await terminal.sees(/\(R\)\(E\)\[A\]\(C\) T +\(R\)\[E\] A.*E\?!·· R\?\?\?·/s);
  });

  test("eight keep every row and the keys in view until the last guess", async () => {
    const terminal = openTerminal(["wordle", "--boards", "8", "--answer", EIGHT], { columns: 80 });
    await terminal.sees("Esc quit");
    const guesses = "slate crane pound might fuzzy brick vowel jumpy ghost flame blind table".split(" ");
    terminal.press(...guesses.flatMap((guess) => [guess, "Enter"]));
    await terminal.sees(/1 +2 +3 +4 +5 +6 +7 +8\n +SLATE +S··t·.*TABLE.*Guess 13 of 13.*Q +W.*Z····.*Esc quit/s);
  });

  test("a long recap has the screen to itself", async () => {
    const terminal = openTerminal(["wordle", "--boards", "8", "--answer", EIGHT], { columns: 80 });
    await terminal.sees("Esc quit");
    terminal.press("slate", "Enter", "crane", "Enter", "=");
    await terminal.sees(/0 of 8 solved\. Board 1: S.*11\s+guesses\s+left\.\s+Press any key/s);
    terminal.press("x");
    await terminal.sees(/Guess 3 of 13 › _ _/);
  });

  test("the solver's dialogue asks for the open boards only", async () => {
    const terminal = openTerminal(["solve", "wordle", "--boards", "2"], { columns: 80 });
    await terminal.sees("Marks for guess 1 on boards 1, 2:");
    terminal.press("crane ggggg bgbbb", "Enter");
    await terminal.sees("Marks for guess 2 on board 2:");
    terminal.press("drill ggggg", "Enter");
    await terminal.sees(/Every board is solved.\s+exit 0/);
  });
});
