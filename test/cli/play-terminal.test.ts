import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dailyWord } from "../../src/library/words.ts";
import { runJson, tempFile, tempFolder } from "../support/cli.ts";
import { clockAt, play } from "../support/play.ts";
import { describeWithTerminal, openTerminal } from "../support/terminal.ts";

async function start(args, options = {}) {
  const terminal = openTerminal(args, options);
  await terminal.sees("Esc quit");
  return terminal;
}

describeWithTerminal("Wordle on a terminal", () => {
  test("takes keys as they are typed, and marks by shape without colour", async () => {
    const terminal = await start(["wordle", "--answer", "abide"], { env: { NO_COLOR: "1" } });
    terminal.press("spx", "BSpace", "C-r", "M-z", "Up", "1", "e");
    await terminal.sees(/S +P +E +_ +_/);
    terminal.press("edxx", "Enter", "abode", "Enter");
    await terminal.sees(/S +P +\(E\) +E +\(D\)\s+\[A\] +\[B\] +O +\[D\] +\[E\]/);
    expect(terminal.screen()).toContain("Q  W [E] R  T  Y  U  I  ·  ·");
    expect(terminal.screen("-e")).not.toContain("\x1b[");
  });

  test("keeps a refused word to be corrected, and leaves the result behind", async () => {
    const terminal = await start(["wordle", "--answer", "crane", "--max-guesses", "1"], { columns: 80 });
    terminal.press("cranx", "Enter");
    await terminal.sees("CRANX is not in the word list.");
    terminal.press("BSpace", "e", "Enter", "Enter");
    await terminal.sees(
      /\[C\] \[R\] \[A\] \[N\] \[E\].*Solved in 1 guess.*Wordwright 1\/1.*1 of 1.*exit 0, restored/su,
    );
    expect(terminal.screen("-e")).toContain("\x1b[42m");
  });

  test("fits seven letters in 40 columns, and survives a resize", async () => {
    const terminal = await start(["wordle", "--answer", "straße", "--lang", "de"], { columns: 100, rows: 40 });
    terminal.press("größter");
    terminal.press("Enter");
    await terminal.sees("(R)");
    terminal.resize(3, 2);
    terminal.press("a");
    terminal.resize(40, 16);
    await terminal.sees(
      / G {2}\(R\) {2}Ö {2}\(S\) \[S\] \(T\) \[E\]\n +› {2}A {3}_ {3}_ {3}_ {3}_ {3}_ {3}_ {2}‹\n.*Esc quit/s,
    );
  });

  test("gives hints and help, and goes on to the next word", async () => {
    const terminal = await start(["wordle", "--dict", tempFile("crane")]);
    terminal.press("?");
    await terminal.sees("Hint: 1 word is still possible.");
    terminal.press("Tab");
    await terminal.sees("(E)  R  [R] [O]  R");
    terminal.press("Space", "crane", "Enter", "Enter");
    await terminal.sees("Word #2  won 1 of 1");
    terminal.press("q", "Enter");
    await terminal.sees("The word was crane.");
    terminal.press("Enter", "Q", "Enter");
    await terminal.sees(/Final score: 1 of 1.*exit 0, restored/s);
  });

  test("reviews a finished game on request, and comes back", async () => {
    const terminal = await start(["wordle", "--answer", "crane"], { columns: 80, rows: 40 });
    terminal.press("slate", "Enter", "crane", "Enter");
    await terminal.sees("r review");
    terminal.press("r");
    await terminal.sees(/luck.*Press any key/is);
    terminal.press("Space");
    await terminal.sees("r review");
  });

  test("shows a daily's win from another terminal without a key", async () => {
    const options = { home: tempFolder(), env: clockAt("2027-02-01T12:00") };
    const terminal = await start(["wordle", "--daily"], options);
    await play(["wordle", "--daily"], [await dailyWord("2027-02-01")], options);
    await terminal.sees(/Solved in 1 guess.*Daily streak: 1/s);
  });

  test("names the mode that another terminal began the daily in", async () => {
    const options = { home: tempFolder(), env: clockAt("2027-02-01T12:00") };
    const terminal = await start(["wordle", "--daily", "--hard"], options);
    await play(["wordle", "--daily"], ["fuzzy"], options);
    await terminal.sees(/2027-02-01 *\n.*Z/s);
  });

  test("says on the board that a daily cannot be saved", async () => {
    const home = tempFolder();
    mkdirSync(join(home, "history", "daily-2027-02.jsonl"), { recursive: true });
    const terminal = await start(["wordle", "--daily"], { home, env: clockAt("2027-02-01T12:00") });
    terminal.press("xylyl", "Enter");
    await terminal.sees(/X.*Y.*L.*Y.*L.*This game is not saved.*Esc quit/s);
  });

  test("colours the repeated guess in practice", async () => {
    const terminal = openTerminal(["wordle", "--practice"], { columns: 100 });
    await terminal.sees("Guess 5 letters:");
    terminal.press("anliv", "Enter");
    await terminal.sees("!!?!? anliv");
    expect(terminal.screen("-e")).toContain("\x1b[43ml");
  });
});

describeWithTerminal("Hangman on a terminal", () => {
  test("pops a balloon for each miss, and takes q as a letter", async () => {
    const terminal = await start(["hangman", "--word", "ice cream", "--lives", "3"]);
    terminal.press("q5ee");
    await terminal.sees(/2 of 3 balloons left.*_ _ E {3}_ _ E _ _.*Wrong: Q.*already tried E/s);
    expect(terminal.screen().match(/\( {3}\)/g)).toHaveLength(2);
    terminal.press("xz");
    await terminal.sees(/I C E {3}C R E A M.*Out of lives.*0 of 1.*exit 0, restored/s);
  });

  test("takes a whole phrase after Enter, and wraps a long one between its words", async () => {
    const terminal = await start(["hangman", "--word", "an uncharacteristic reply"]);
    await terminal.sees(/\n _ _ {2}(?: _){16}\n +_ _ _ _ _\n/);
    terminal.press("Enter", "an uncharacteristic reply", "Enter");
    await terminal.sees(/Solved with 6 lives.*exit 0, restored/s);
  });

  test("asks for another text when one has no words", async () => {
    const terminal = openTerminal(["hangman", "--text", "no-such-file"], { columns: 80 });
    await terminal.sees("Another file or URL");
    terminal.press(tempFile("We sat in a garden."), "Enter");
    await terminal.sees("Esc quit");
    terminal.press("?");
    await terminal.sees("Hint: We sat in a ____.");
  });

  test("plays in lines when asked", async () => {
    const terminal = openTerminal(["hangman", "--word", "garden", "--plain"], { columns: 80 });
    await terminal.sees("Guess:");
    terminal.press("a", "Enter", "=", "Enter");
    await terminal.sees("So far: blank, A, blank");
    expect(terminal.isOrdinary()).toBe(true);
  });
});

describeWithTerminal("leaving a game", () => {
  const ways = [
    ["Esc", 0, (terminal) => terminal.press("Escape")],
    ["Ctrl-D", 0, (terminal) => terminal.press("C-d")],
    ["Ctrl-C", 130, (terminal) => terminal.press("C-c")],
    ["SIGTERM", 143, (terminal) => terminal.signal("SIGTERM")],
  ];

  async function afterOneGuess(game, home) {
    const terminal = await start([game, game === "wordle" ? "--answer" : "--word", "crane"], { home });
    terminal.press(...(game === "wordle" ? ["cloud", "Enter"] : ["c"]));
    await terminal.sees("[C]");
    return terminal;
  }

  test.each(["wordle", "hangman"].flatMap((game) => ways.map((way) => [game, ...way])))(
    "%s by %s restores the terminal, and records the miss",
    async (game, _, code, leave) => {
      const home = tempFolder();
      const terminal = await afterOneGuess(game, home);
      expect(terminal.isOrdinary()).toBe(false);
      leave(terminal);
      await terminal.sees(`exit ${code}, restored`);
      expect(terminal.isOrdinary()).toBe(true);
      expect((await runJson(["stats"], { home }))[game]).toMatchObject({ played: 1, won: 0 });
    },
  );

  test("by closing the terminal records the miss too", async () => {
    const home = tempFolder();
    (await afterOneGuess("wordle", home)).hangUp();
    await expect.poll(async () => (await runJson(["stats"], { home })).wordle.played, { timeout: 30_000 }).toBe(1);
  });
});
