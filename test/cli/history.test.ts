import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { binary, run, runJson, tempFile, tempFolder } from "../support/cli.ts";
import { clockAt, play, startGame } from "../support/play.ts";

const EXPORT = "test/fixtures/version-1/export.json";
const env = clockAt("2027-01-02T18:00");
const SAVED = {
  wordle: { played: 4, won: 3, streak: 1, bestStreak: 1, distribution: [1, 2, 0, 0, 0, 0] },
  hangman: { played: 2, won: 1 },
};

const WIN = ["wordle", "--answer", "crane"];
const win = (home) => play(WIN, ["crane"], { home });
const stats = (home, ...args) => runJson(["stats", ...args], { home, env });
const playedIn = async (home) => (await stats(home)).wordle.played;
const logIn = (home) => join(home, "history", "games.jsonl");

/** Wins a game under a wrapper command that takes something away from the process. */
const winUnder = ([command, ...wrapper], home) =>
  spawnSync(command, [...wrapper, process.execPath, binary(), ...WIN], {
    input: "crane\n",
    encoding: "utf8",
    env: { ...process.env, WORDWRIGHT_HOME: home },
  });

test("logs that version 1 saved are read, drawn and resumed", async () => {
  const home = tempFolder();
  cpSync("test/fixtures/version-1/logs", join(home, "history"), { recursive: true });
  expect(await stats(home)).toEqual(SAVED);
  expect((await run(["stats"], { home, env })).stdout).toMatch(/3 of 4 won \(75%\).* 1 █{14} 1\n 2 █{28} 2\n 3 0\n/s);
  expect((await run(["wordle", "--daily", "--length", "6"], { home, env })).stdout).toContain("Guess #1 garden");
});

describe("export and import", () => {
  test("merge without doubling", async () => {
    const [home, other, file] = [tempFolder(), tempFolder(), join(tempFolder(), "games.json")];
    expect(await stats(home, "--import", EXPORT)).toEqual(SAVED);
    expect((await run(["stats", "--import", EXPORT], { home })).stderr).toContain("Imported 0 new games");
    expect((await run(["stats", "--export", "-"], { home })).stdout).toBe(readFileSync(EXPORT, "utf8"));
    await win(other);
    await stats(other, "--export", file);
    await stats(home, "--export", file);
    expect((await stats(other, "--import", file)).wordle.played).toBe(5);
    expect((await stats(home, "--import", file)).wordle.played).toBe(5);
  });

  test.each([
    ["my essay", /not a Wordwright history/],
    [readFileSync(EXPORT, "utf8").slice(0, 500), /cut short/],
    ['{"format":"wordwright-history","version":2,"games":[]}', /newer version/],
  ])("neither read nor replace a file that is something else (%#)", async (content, message) => {
    const file = tempFile(content, "games.json");
    for (const option of ["--import", "--export"]) {
      expect(await run(["stats", option, file])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
    }
    expect(readFileSync(file, "utf8")).toBe(content);
  });
});

test("no game is lost when many processes finish at once", async () => {
  const home = tempFolder();
  const games = Array.from({ length: 12 }, () => startGame(["wordle", "--dict", tempFile("crane")], { home }));
  await Promise.all(games.map((game) => game.sees("Guess 5 letters")));
  for (const game of games) game.send(Array(25).fill("crane").join("\n"));
  await Promise.all(games.map((game) => game.end()));
  expect(await run(["stats"], { home })).toMatchObject({ stdout: expect.stringContaining("300 of 300"), stderr: "" });
});

test("a process that is killed while writing spoils no other game", async () => {
  const home = tempFolder();
  await win(home);
  const { size } = statSync(logIn(home));
  const record = JSON.parse(readFileSync(logIn(home), "utf8"));
  const many = Array.from({ length: 50_000 }, (_, id) => JSON.stringify({ ...record, id: String(id) }));
  const file = tempFile(many.join("\n"));
  const importing = startGame(["stats", "--import", file], { home });
  // No timer is fine enough to land inside the write.
  for (const deadline = Date.now() + 120_000; statSync(logIn(home)).size === size && Date.now() < deadline; );
  importing.child.kill("SIGKILL");
  await importing.end();
  const before = await playedIn(home);
  await win(home);
  expect(await playedIn(home)).toBe(before + 1);
  expect((await stats(home, "--import", file)).wordle.played).toBe(50_002);
});

test.each([
  ["damaged", "\0\0\0 not json {", /damaged/],
  ["newer", '{"version":2,"id":"x","game":"chess"}\n', /newer version/],
])("a %s log is left as it is, and games are saved beside it", async (_, content, message) => {
  const home = tempFolder();
  mkdirSync(join(home, "history"));
  writeFileSync(logIn(home), content);
  await win(home);
  await win(home);
  expect(readFileSync(logIn(home), "utf8")).toBe(content);
  const result = await run(["stats"], { home });
  expect(result).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("2 of 2"),
    stderr: expect.stringMatching(message),
  });
});

describe.runIf(process.platform === "linux")("a disk that takes no more", () => {
  const unsaved = (reason) => ({
    status: 0,
    stdout: expect.stringContaining("Final score: 1 of 1"),
    stderr: expect.stringMatching(new RegExp(`^This game is not saved. Cannot save to .*: ${reason}.\n$`)),
  });

  test("because it is read-only leaves the game playable, and says so", () => {
    const home = tempFolder();
    chmodSync(home, 0o555);
    // Root writes anywhere, until it gives up that power.
    const wrapper =
      process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] : ["env"];
    expect(winUnder(wrapper, home)).toMatchObject(unsaved("permission denied"));
  });

  test("halfway through a record says so, and loses no other game", async () => {
    const home = tempFolder();
    await win(home);
    const limit = statSync(logIn(home)).size + 60;
    expect(winUnder(["prlimit", `--fsize=${limit}`], home)).toMatchObject(unsaved("file too large"));
    expect(statSync(logIn(home)).size).toBe(limit);
    await win(home);
    expect(await playedIn(home)).toBe(2);
  });
});
