// The session's rules are tested in process. These tests cover what only processes have: signals, locks and files.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { run, runJson, tempFile, tempFolder } from "../support/cli.ts";
import { marksIn, play, startGame } from "../support/play.ts";
import { describeWithTerminal, openTerminal } from "../support/terminal.ts";

const HERON = (await run(["challenge", "heron"])).lines[0];
const gamesIn = async (home) => JSON.parse((await run(["stats", "--export", "-"], { home })).stdout).games;
const exportOf = (games, fields = {}) =>
  tempFile(JSON.stringify({ format: "wordwright-history", version: 1, ...fields, games }), "games.json");
const [WON] = JSON.parse(readFileSync("test/fixtures/version-1/export.json", "utf8")).games.filter(
  ({ id, status }) => id.startsWith("daily") && status === "won",
);

test.each([
  ["SIGHUP", "given-up", 129],
  ["SIGINT", "given-up", 130],
  ["SIGTERM", "given-up", 143],
  ["SIGKILL", "playing", null],
])("a piped game that gets %s is recorded as %s", async (signal, status, code) => {
  const home = tempFolder();
  const game = startGame(["wordle", "--answer", "heron"], { home });
  game.send("slate");
  await game.sees("status:");
  game.child.kill(signal);
  expect((await once(game.child, "close"))[0]).toBe(code);
  expect(await gamesIn(home)).toMatchObject([{ moves: ["slate"], status }]);
});

test("terminals that guess at one challenge at once lose no move, and it counts once", async () => {
  const home = tempFolder();
  const guesses = ["slate", "crony", "audio", "pygmy", "waltz"];
  const games = guesses.map(() => startGame(["wordle", "--challenge", HERON], { home }));
  await Promise.all(games.map((game) => game.sees("Guess 5 letters")));
  for (const [at, game] of games.entries()) game.send(guesses[at]);
  await Promise.all(games.map((game) => game.end()));
  for (const _ of [1, 2])
    expect(marksIn(await play(["wordle", "--challenge", HERON], ["heron"], { home }))).toHaveLength(6);
  expect((await runJson(["stats"], { home })).wordle).toMatchObject({ played: 1, distribution: [0, 0, 0, 0, 0, 1] });
});

test("a lock that a killed process left is taken over", async () => {
  const home = tempFolder();
  mkdirSync(join(home, "history", "daily-5.lock"), { recursive: true });
  expect(marksIn(await play(["wordle", "--daily"], ["xylyl"], { home }))).toHaveLength(1);
  expect(existsSync(join(home, "history", "daily-5.lock"))).toBe(false);
});

test("no import takes a win away", async () => {
  const home = tempFolder();
  await run(["stats", "--import", exportOf([WON])], { home });
  const earlier = { ...WON, at: "2026-12-31T00:00:00.000Z", moves: ["xylyl"], status: "given-up" };
  expect((await run(["stats", "--import", exportOf([earlier])], { home })).stderr).toContain("Imported 0 new games");
  expect(await gamesIn(home)).toEqual([WON]);
});

test("what a newer version wrote passes through import and export whole", async () => {
  const home = tempFolder();
  const newer = [
    { ...WON, mood: { before: "calm" } },
    { version: 1, id: "b", at: "2027-02-01T00:00:00.000Z", game: "chess", plies: ["e4"] },
    { version: 2, id: "c", when: 7 },
  ];
  const file = exportOf(newer, { device: "phone" });
  for (const imported of [3, 0]) {
    const { stderr } = await run(["stats", "--import", file], { home });
    expect(stderr).toMatch(new RegExp(`Imported ${imported} new games.*Kept 3 entries.*newer version`, "s"));
  }
  expect(await gamesIn(home)).toEqual(newer);
  await run(["stats", "--export", file], { home });
  expect(JSON.parse(readFileSync(file, "utf8"))).toMatchObject({ device: "phone", games: newer });
});

test.each(["2027-19-45T00:00:00.000Z", "2027-02-30T00:00:00.000Z", "2027-01-01T25:00:00.000Z"])(
  "a record dated %s is damaged",
  async (at) => {
    const { stderr } = await run(["stats", "--import", exportOf([WON, { ...WON, id: "x", at }])]);
    expect(stderr).toMatch(/Imported 1 new game.*Skipped 1 entry.*damaged/s);
  },
);

test("nothing is exported from a log that cannot be read", async () => {
  const [home, file] = [tempFolder(), join(tempFolder(), "games.json")];
  mkdirSync(join(home, "history", "games.jsonl"), { recursive: true });
  expect(await run(["stats", "--export", file], { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Cannot read"),
  });
  expect(existsSync(file)).toBe(false);
});

describeWithTerminal("closing the terminal", () => {
  test.each([[[]], [["--plain"]]])("records the game, and says nothing (%j)", async (args) => {
    const [home, errors] = [tempFolder(), tempFile("")];
    const terminal = openTerminal(["wordle", "--answer", "heron", ...args], { home, errors });
    await terminal.sees(/5 letters/);
    terminal.press("slate", "Enter");
    await terminal.sees(/\(E\)|status/);
    const { pid } = terminal;
    terminal.hangUp();
    await vi.waitUntil(() => !isRunning(pid), 60_000);
    expect(await gamesIn(home)).toMatchObject([{ moves: ["slate"], status: "given-up" }]);
    expect(readFileSync(errors, "utf8")).toBe("");
  });
});

/** A process that has ended but that nobody has waited for has no command line. */
function isRunning(pid) {
  return spawnSync("ps", ["-o", "args=", "-p", String(pid)], { encoding: "utf8" }).stdout.includes("wordle");
}
