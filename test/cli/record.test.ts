import { expect, test } from "vitest";
import { run, runJson, tempFile, tempFolder } from "../support/cli.ts";
import { play } from "../support/play.ts";

test("the last game is reviewed, and the list then has its scores", async () => {
  const home = tempFolder();
  expect(await run(["review", "--last"], { home })).toMatchObject({ status: 1, stdout: "" });
  await play(["wordle", "--answer", "heron"], ["crane", "heron"], { home });
  await play(["wordle", "--daily"], ["fuzzy"], { home });
  await play(["wordle", "--challenge", "dadvt0shsq7vmpg"], ["q"], { home });
  expect((await runJson(["stats", "--games"], { home })).games).toMatchObject([{ answer: "heron", skill: null }]);
  const { answer, scores } = await runJson(["review", "--last"], { home });
  expect(answer).toBe("heron");
  const { lines } = await run(["stats", "--games"], { home });
  expect(lines.map((line) => line.split("\t").slice(1))).toEqual([
    ["Wordle", "won in 2", `${scores.skill}`, `${scores.luck}`, "heron"],
  ]);
});

test("a game against the adversary has no luck, and its review says what it assumes", async () => {
  const home = tempFolder();
  await play(["wordle", "--adversary", "--rounds", "1"], ["slate", "crony", "humid", "badge", "fuzzy", "watch"], {
    home,
  });
  const { stdout } = await run(["review", "--last", "--time", "0.1"], { home });
  expect(stdout).not.toMatch(/Lucky|Unlucky/);
  expect(stdout).toMatch(/The adversary chose the word.*With that word fixed from the start, the coach/s);
  const { games } = await runJson(["stats", "--games"], { home });
  expect(games).toMatchObject([{ title: "Wordle, adversary", skill: expect.any(Number), luck: null }]);
});

test("a game on a list of one's own gets no scores from the built-in words", async () => {
  const [home, list] = [tempFolder(), tempFile("zorba\nfrodo\nbilbo\n")];
  const games = async () => (await runJson(["stats", "--games"], { home })).games;
  await play(["wordle", "--dict", list, "--answer", "frodo"], ["zorba", "frodo"], { home });
  await play(["wordle", "--drill"], [], { home });
  const { stdout, stderr } = await run(["review", "--last", "--time", "0.1"], { home });
  expect(stdout).toMatch(/FRODO is not in the word list.*With the answer added to its word list, the coach/s);
  expect(stderr).toContain("The scores were not kept.");
  expect(await games()).toMatchObject([{ skill: null }]);
  const { scores } = await runJson(["review", "--last", "--answers", list], { home });
  expect(await games()).toMatchObject([scores]);
});

test("a game from elsewhere is saved once, if it is finished, and its review travels with an export", async () => {
  const [home, other] = [tempFolder(), tempFolder()];
  const save = (...args) => run(["review", "--save", "--time", "0.1", ...args], { home });
  expect(await save("crane", "--answer", "heron")).toMatchObject({ status: 2, stdout: "" });
  expect((await save("crane", "heron")).stderr).toContain("Saved");
  expect((await save("CRANE", "HERON")).stderr).toContain("saved earlier");
  const exported = tempFile((await run(["stats", "--export", "-"], { home })).stdout, "games.json");
  const { games } = await runJson(["stats", "--import", exported, "--games"], { home: other });
  expect(games).toMatchObject([{ title: "Wordle, elsewhere", skill: expect.any(Number) }]);
});

test("a drill's position returns until it is played well", async () => {
  const home = tempFolder();
  const drill = (...moves) => play(["wordle", "--drill"], moves, { home });
  expect(await drill()).toMatchObject({ status: 1, stderr: expect.stringContaining("no game") });
  await play(["wordle", "--answer", "crank"], ["crane", "fuzzy", "crank"], { home });
  const missed = await drill("zzzzz", "puppy");
  expect(missed.stderr).toContain("ZZZZZ is not in the word list.");
  expect(missed.stdout).toMatch(
    /#1.*CRANE {2}!!!!X.*Not yet: PUPPY.*the best, CRANK.*played FUZZY.*#2.*1 position will/s,
  );
  expect((await drill("crank")).stdout).toContain("Well played");
  expect(await drill()).toMatchObject({ status: 1, stderr: expect.stringContaining("played each of them well") });
  expect((await runJson(["stats"], { home })).wordle.played).toBe(1);
});

test("a game in another language is named so in the list, the last review and the drill", async () => {
  const home = tempFolder();
  await play(["wordle", "--lang", "es", "--answer", "perro"], ["perra", "lindo", "perro"], { home });
  expect((await run(["stats", "--games"], { home })).stdout).toContain("\tWordle, Spanish\t");
  expect((await run(["review", "--last", "--time", "0.1"], { home })).stderr).toContain("Wordle, Spanish, won in 3.");
  expect((await play(["wordle", "--drill"], [], { home })).stdout).toContain("From your Spanish game of");
  expect(await run(["review", "--last", "--lang", "fr"], { home })).toMatchObject({ status: 2, stdout: "" });
});
