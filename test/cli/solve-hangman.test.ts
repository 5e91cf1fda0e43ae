import { expect, it } from "vitest";
import { run, runJson, tempFile } from "../support/cli.ts";
import { describeWithTerminal, openTerminal } from "../support/terminal.ts";

it("counts the words that the best letter wins", async () => {
  // With two lives, only two of four words that differ in one letter can be won.
  const dict = tempFile("bill\nfill\nhill\nmill\nball");
  const advice = await runJson(["solve", "hangman", "_ill", "--dict", dict, "--lives", "2", "--prove"]);
  expect(advice).toMatchObject({ remaining: 4, letter: "b", wins: 2, winChance: 0.5, proven: true });
});

it("applies the misses, and Hangman's rule for shown letters", async () => {
  const { candidates } = await runJson(["solve", "hangman", "th__e", "--not", "r"]);
  expect(candidates).toContain("those");
  for (const word of ["these", "three", "throe"]) expect(candidates).not.toContain(word);
});

it("takes dashes for blanks, but not a misspelt option", async () => {
  expect((await runJson(["solve", "hangman", "-a--e", "--not", "s"])).candidates).toContain("table");
  expect(await run(["solve", "hangman", "_a__e", "--lifes", "3"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--lifes"),
  });
});

it("widens to every entry where no everyday word fits", async () => {
  expect((await runJson(["solve", "hangman", "zanzi_ar"])).candidates).toEqual(["Zanzibar"]);
});

it.each([
  [["qq_qq"], 1, "No word fits"],
  [["th__e", "--not", "t"], 2, '"t" is shown'],
  [["100"], 1, "No word fits"],
  [["101"], 2, "1 to 100 letters"],
  [[], 2, "Give the word so far"],
])("ends %j with %i", async (args, status, message) => {
  expect(await run(["solve", "hangman", ...args])).toMatchObject({ status, stderr: expect.stringContaining(message) });
});

describeWithTerminal("the Hangman solver on a terminal", () => {
  it("ends its dialogue with the last life", async () => {
    const dict = tempFile("bill\nfill\nhill\nmill");
    const terminal = openTerminal(["solve", "hangman", "--dict", dict, "--lives", "2"], { columns: 80, rows: 40 });
    await terminal.sees("The word or its length:");
    terminal.press("_ill\rno\rno\r");
    await terminal.sees(/4 words left[^$]*3 words left[^$]*the game is lost.\s+exit 0/);
  });
});
