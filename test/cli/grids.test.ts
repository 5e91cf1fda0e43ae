import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { listSlots, readCrossword, writeCrossword } from "wordwright/grids";
import { run, runJson, tempFile, tempFolder } from "../support/cli.ts";
import { describeWithReference, reference } from "../support/reference.ts";
import { describeWithTerminal, openTerminal } from "../support/terminal.ts";

const dict = tempFile("ore;60\nwed;50\ncow;70\nare;90\nted;20\nice cream;50\n", "words.dict");
const fill = (rows, ...args) => ["fill", tempFile(rows.replaceAll("/", "\n"), "grid.txt"), "--dict", dict, ...args];

describe("fill", () => {
  it("prints the rows in a pipe, and the entries as JSON", async () => {
    expect(await run(fill("cat/.../..."))).toMatchObject({ status: 0, lines: ["CAT", "ORE", "WED"], stderr: "" });
    expect(await runJson(fill("i......."))).toEqual({
      grid: ["ICECREAM"],
      entries: [{ slot: "1A", word: "ice cream", score: 50 }],
      proven: true,
    });
  });

  it("counts, and lists a slot's entries", async () => {
    expect((await run(fill(".../.../...", "--count"))).lines).toEqual(["0"]);
    expect((await run(fill("...", "--count", "--min-score", "55"))).lines).toEqual(["3"]);
    expect(await runJson(fill(".r.", "--slot", "1a"))).toEqual({
      count: 2,
      matches: [
        { word: "are", score: 90 },
        { word: "ore", score: 60 },
      ],
    });
  });

  it("exits with 1 and names the slots where there is no fill", async () => {
    const { status, stdout, stderr } = await run(fill("cat/.../...", "--min-score", "30", "--json"));
    expect([status, stderr]).toEqual([
      1,
      "There is no fill: nothing left in the word list fits 3D. The minimum score was 30.\n",
    ]);
    expect(JSON.parse(stdout)).toMatchObject({ grid: null, proven: true });
  });

  it("saves the fill with the file's clues, and overwrites neither an input nor another kind of file", async () => {
    const puzzle = await readCrossword(writeCrossword(["CAT", "...", "..."], "ipuz"));
    const input = tempFile(writeCrossword({ ...puzzle, clues: { "1A": "Purrer" } }, "ipuz"), "in.ipuz");
    const save = (path) => run(["fill", input, "--dict", dict, "--output", path]);
    const folder = tempFolder();
    await Promise.all(["a.puz", "a.html"].map((name) => save(join(folder, name))));
    const { solution, clues } = await readCrossword(readFileSync(join(folder, "a.puz")));
    expect([solution.squares.join(""), clues]).toEqual(["catorewed", { "1A": "Purrer" }]);
    expect(readFileSync(join(folder, "a.html"), "utf8")).toContain("Purrer");
    expect((await save(input)).stderr).toContain("it is an input of this command");
    expect((await save(tempFile("CAT\nDOG\n"))).stderr).toContain("it exists, and is not a grid");
    expect((await run(fill("...", "--output", join(folder, "a.puz")))).stderr).toContain("clues would be lost");
    expect((await save(join(folder, "a.puz"))).status).toBe(0);
    const begun = tempFile(writeCrossword({ grid: puzzle.solution, clues: {} }, "ipuz"), "begun.ipuz");
    expect((await save(begun)).stderr).toContain("the letters that have been entered there would be lost");
    expect(await save("a.pdf")).toMatchObject({ status: 2, stderr: expect.stringContaining("must end in") });
  });

  it("leaves out banned entries, and the rarest built-in ones unless asked", async () => {
    expect((await run(fill(".r.", "--ban", tempFile("ARE\n")))).lines).toEqual(["ORE"]);
    const lowest = async (...args) =>
      (await runJson(["fill", tempFile("z..\n"), "--slot", "1A", ...args])).matches.at(-1).score;
    expect(await lowest()).toBeGreaterThanOrEqual(30);
    expect(await lowest("--min-score", "0")).toBeLessThan(30);
  });

  it("fills from a built-in language, the same way for the same seed", async () => {
    const args = ["fill", tempFile("..Ñ.\n....\n....\n"), "--lang", "es", "--min-score", "0", "--seed", "a"];
    const [first, second] = await Promise.all([run(args), run(args)]);
    expect(first.stdout).toMatch(/^\p{Lu}{2}Ñ\p{Lu}\n(\p{Lu}{4}\n){2}$/u);
    expect(second.stdout).toBe(first.stdout);
  });
});

describeWithTerminal("fill, on a terminal", () => {
  it("gives the best fill so far on Ctrl-C", async () => {
    const terminal = openTerminal(["fill", tempFile(".....\n".repeat(5)), "--time", "600"], { columns: 80 });
    await terminal.sees("Improving the fill");
    terminal.signal("SIGINT");
    await terminal.sees(/(([A-Z] ){4}[A-Z]\n){5}\n10 entries, scoring .*exit 0/s);
  });
});

describeWithReference("fill, on published grids", () => {
  it.each(["02", "09", "16"])("fills shape %s with different entries of the list", async (shape) => {
    const words = new Set(
      readFileSync(reference("grids/fill.dict"), "utf8")
        .toUpperCase()
        .split(/;\d+\n/),
    );
    const { lines } = await run([
      "fill",
      reference(`grids/shape-${shape}.txt`),
      "--dict",
      reference("grids/fill.dict"),
    ]);
    const entries = listSlots(lines).map(({ squares }) => squares.map((at) => lines.join("")[at]).join(""));
    expect(entries.filter((entry) => !words.has(entry))).toEqual([]);
    expect(new Set(entries).size).toBe(entries.length);
  });
});

describe("solve crossword", () => {
  const clues = {
    "1A": "Sour yellow citrus fruit",
    "1D": "Soup server",
    "2D": "Engine",
    "3D": "Hospital worker",
    "4A": "?!",
  };
  const puzzle = async (rows, solution) => {
    const [{ grid }, answers] = await Promise.all(
      [rows, solution ?? rows].map((each) => readCrossword(each.replaceAll("/", "\n"))),
    );
    return tempFile(writeCrossword({ grid, solution: answers.grid, clues }, "ipuz"), "a.ipuz");
  };

  it("solves a slot from its crossings, and never from the file's solution", async () => {
    const file = await puzzle("...../.#.#./.#.#./.#.#./.E.I.", "ZZZZZ/Z#Z#Z/Z#Z#Z/Z#Z#Z/ZZZZZ");
    const { grid, slots, doubts } = await runJson(["solve", "crossword", file]);
    expect([grid, doubts]).toEqual([["LEMON", "A#O#U", "D#T#R", "L#O#S", "EERIE"], []]);
    expect(slots.at(-1)).toMatchObject({ slot: "4A", clue: "?!" });
    expect(slots.at(-1).matches[0].word).toBe("eerie");
    for (const { matches } of slots)
      expect(matches.reduce((sum, { chance }) => sum + chance, 0)).toBeLessThan(1.000001);
  });

  it("doubts a whole answer that suits its clue but not the crossings", async () => {
    const file = await puzzle("MELON/.#.#./.#.#./.#.#./.....");
    const { slots, doubts } = await runJson(["solve", "crossword", file]);
    expect(doubts.map(({ entered, likely }) => entered + likely)).toEqual(["ML", "LM"]);
    expect(slots[0].matches[0].word).toBe("lemon");
    const entered = slots[0].matches.find(({ word }) => word === "melon");
    expect(entered.chance + Math.max(...doubts.map(({ chance }) => chance))).toBeCloseTo(1, 2);
  });

  it("is never sure that a letter is wrong on the word of one slot, which may be a pun", async () => {
    const { grid } = await readCrossword("BOOKCAMP\n########");
    const file = tempFile(
      writeCrossword({ grid, clues: { "1A": "Military training for librarians?" } }, "ipuz"),
      "a.ipuz",
    );
    const { slots, doubts } = await runJson(["solve", "crossword", file]);
    expect(doubts.filter(({ chance }) => chance > 0.9)).toEqual([]);
    expect(slots[0].matches.map(({ word }) => word)).toContain("bookcamp");
  });

  it("points out a wrong letter, and shows one slot alone", async () => {
    const { lines, stderr } = await run([
      "solve",
      "crossword",
      await puzzle("LEXON/.#O#./.#T#./.#O#./..R.."),
      "--slot",
      "1A",
    ]);
    expect(lines[0]).toMatch(/^lemon\t0\.9/);
    expect(stderr).toMatch(/^The X in row 1, column 3 \(1A and 2D\) is probably wrong/);
  });
});
