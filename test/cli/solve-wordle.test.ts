import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Deck, seededRandom } from "../../src/base/random.ts";
import { run, runJson, tempFile, tempFolder } from "../support/cli.ts";
import { describeWithReference, reference } from "../support/reference.ts";
import { describeWithTerminal, openTerminal } from "../support/terminal.ts";
import { clueFor, replay } from "../support/wordle-reference.ts";

const readLines = (path) => readFileSync(path, "utf8").trimEnd().split("\n");
const trap = ["--answers", tempFile("drill\nfrill\ngrill\nkrill\n"), "--allowed", tempFile("fudge\n")];

describe("solve wordle", () => {
  test("names the best guess, labels a probe, and says that it is proven", async () => {
    const { lines, status } = await run(["solve", "wordle", "spill=⬜⬛🟩🟩🟩", ...trap]);
    expect([status, ...lines.slice(0, 3), lines.at(-1)]).toEqual([
      0,
      "Best guess: fudge (not a possible answer)",
      "Guesses to come: total 8, average 2.000, worst 2",
      "Proven: no strategy does better.",
      "4 words left: drill frill grill krill",
    ]);
  });

  test("gives the chance of winning where no guess is sure to win", async () => {
    const { lines } = await run(["solve", "wordle", "--max-guesses", "1", ...trap]);
    expect(lines[1]).toMatch(/^Outlook: 25% chance of winning, no sure win/);
  });

  test("gives JSON, and writes the tree", async () => {
    const tree = join(tempFolder(), "tree.txt");
    const advice = await runJson(["solve", "wordle", "--tree", tree, ...trap]);
    expect(advice).toMatchObject({ remaining: 4, guess: "fudge", total: 8, average: 2, worst: 2, proven: true });
    expect(advice.alternatives[0]).toMatchObject({ guess: "drill", total: 10 });
    expect(readLines(tree)).toEqual(advice.candidates.map((word) => `fudge ${word}`));
  });

  test("the tree replaces an earlier tree, but no input and no other file", async () => {
    const tree = tempFile("crane\ncrane moist\n");
    expect((await run(["solve", "wordle", "--tree", tree, ...trap])).status).toBe(0);
    const one = tempFile("drill\n");
    for (const file of [one, tempFile("drill\nfrill\n"), tempFile('{"games":[]}')]) {
      const before = readLines(file);
      const { status, stdout } = await run(["solve", "wordle", "--answers", one, "--tree", file]);
      expect([status, stdout, readLines(file)]).toEqual([2, "", before]);
    }
  });

  test("repeated lists are merged", async () => {
    const more = ["--answers", tempFile("trill\n"), "--allowed", tempFile("fight\n")];
    const { openers } = await runJson(["openers", ...trap, ...more]);
    expect(
      openers
        .map(({ guess }) => guess)
        .sort()
        .join(" "),
    ).toBe("drill fight frill fudge grill krill trill");
  });

  test("exits 1 with a best try where no strategy wins", async () => {
    const { status, stdout } = await run([
      "solve",
      "wordle",
      "spill=bbggg",
      "--hard",
      "--max-guesses=4",
      "--json",
      ...trap,
    ]);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({ guess: "drill", total: null, wins: 3, proven: true });
  });

  test("exits 1 and names the clue where nothing fits", async () => {
    const { status, stdout, stderr } = await run(["solve", "wordle", "drill=ygggg", "--json", ...trap]);
    expect([status, JSON.parse(stdout).remaining]).toEqual([1, 0]);
    expect(stderr).toBe("No word fits. Check drill=?!!!!. If tile 1 (D) were absent, 3 words would be left.\n");
  });

  test("says when the pool was widened", async () => {
    const { lines, stderr } = await run(["solve", "wordle", "aahex=ggggb"]);
    expect([lines[0], stderr]).toEqual(["Best guess: aahed", expect.stringContaining("No usual answer fits")]);
  });

  test("weights, exclusions and the list of words left", async () => {
    const scored = [
      "--answers",
      tempFile("drill;1\nfrill;1\n"),
      "--answers",
      tempFile("grill;800\n"),
      "--allowed",
      tempFile("fudge\n"),
    ];
    expect(await runJson(["solve", "wordle", ...scored])).toMatchObject({ expected: 2, weighted: false });
    expect(await runJson(["solve", "wordle", ...scored, "--weighted"])).toMatchObject({
      guess: "grill",
      chances: { grill: 800 / 802 },
    });
    const { lines } = await run(["solve", "wordle", ...scored, "--weighted", "--exclude", tempFile("FRILL\n")]);
    expect(lines.at(-1)).toBe("2 words left: grill 99.8%, drill 0.1%");
    expect((await run(["solve", "wordle", "--weighted", "--uniform"])).status).toBe(2);
    const [short, long] = await Promise.all([[], ["--all"]].map((flags) => run(["solve", "wordle", ...flags])));
    expect([short.stdout.length < 1000, short.lines.at(-1)]).toEqual([true, expect.stringContaining("--all")]);
    expect(long.stdout).toContain(" zebra ");
  });

  test("says what is proven of a fixed guess, and that a game is over", async () => {
    expect((await run(["solve", "wordle", "--next=drill", ...trap])).lines[2]).toBe(
      "Proven: no play after it does better.",
    );
    const over = await run(["solve", "wordle", "drill=bgggg", "--max-guesses=1", ...trap]);
    expect([over.status, over.lines[0]]).toEqual([1, expect.stringContaining("the game is lost")]);
  });

  test("takes a list in another language, which gets no English probes", async () => {
    const list = tempFile("MÈRE\r\npère\r\nGÈRE\r\nfère\r\nbonjour\r\n");
    const advice = await runJson(["solve", "wordle", "mere=bggg", "--answers", list, "--lang", "fr"]);
    expect(advice).toMatchObject({ candidates: ["fère", "gère", "père"], possible: true, total: 6 });
  });

  test.each([
    [["crane=bygb"], "a mark for each of its 5 letters"],
    [["crane=bygbb", "soup=bbbb"], '"soup" has 4 letters'],
    [["--answers", tempFile("")], "is empty"],
    [["--answers", tempFile("soup\ncrane\n")], "--length"],
    [["--time", "soon"], "seconds"],
    [["--tree", join(tempFolder(), "missing", "tree.txt")], "Cannot write the strategy"],
  ])("refuses %j", async (args, message) => {
    expect(await run(["solve", "wordle", ...args])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });

  test("a search too large for its time is not proven", async () => {
    const advice = await runJson(["solve", "wordle", "--length=6", "--next=assess", "--time=0.2"]);
    expect(advice).toMatchObject({ guess: "assess", proven: false });
  });
});

test("openers ranks the words given, or all of them", async () => {
  expect((await run(["openers", "drill", "fudge", ...trap])).lines).toEqual([
    "fudge  total 8, average 2.000, worst 2",
    "drill  total 10, average 2.500, worst 4",
  ]);
  expect(await runJson(["openers", "--top=1", ...trap])).toMatchObject({ openers: [{ guess: "fudge" }], proven: true });
  expect((await runJson(["openers", "--length=7"])).openers).toHaveLength(10);
});

test("review gives each turn its figures and a sentence", async () => {
  const review = await runJson(["review", "drill", "grill", ...trap]);
  expect(review).toMatchObject({ answer: "grill", expected: 2 });
  expect(review.turns[0]).toMatchObject({ before: 4, after: 3, best: "fudge", cost: 0.5, luck: -0.5, proven: true });
  const { lines } = await run(["review", "drill", "--answer", "grill", ...trap]);
  expect(lines.slice(0, 2)).toEqual([
    "1. drill X!!!!  4 → 3, cost 0.50, luck -0.50, best fudge",
    expect.stringContaining("_RILL"),
  ]);
});

describeWithTerminal("the Wordle solver on a terminal", () => {
  test("the dialogue takes marks, another word, a slip and undo", async () => {
    const terminal = openTerminal(["solve", "wordle", ...trap], { columns: 100, rows: 60 });
    const answer = async (reply, then) => {
      terminal.press(reply, "Enter");
      await terminal.sees(then);
    };
    await terminal.sees("Marks for guess 1:");
    await answer("drill bgggg", /3 words left[^$]*guess 2:/);
    await answer("gyq", /is not a mark[^$]*guess 2:/);
    await answer("undo", /undo\n[^$]*4 words left[^$]*guess 1:/);
    await answer("gbbbb", /Best guess: frill\n[^$]*1 word left[^$]*guess 2:/);
    await answer("ggggg", /Solved: frill\s+exit 0, restored/);
  });

  test("the dialogue keeps lines that are pasted together", async () => {
    const terminal = openTerminal(["solve", "wordle", ...trap], { columns: 100, rows: 60 });
    await terminal.sees("Marks for guess 1:");
    terminal.press("drill bgggg\rgrill bgggg\r");
    await terminal.sees(/2 words left[^$]*guess 3:/);
  });

  test.each([1, 2])("a proof on %i threads shows a bar, and Ctrl-C gives the best so far", async (threads) => {
    // Proving the best opener of six letters takes many minutes, so the signal always comes first.
    const terminal = openTerminal(["solve", "wordle", "--length=6", "--prove", `--threads=${threads}`], {
      columns: 100,
    });
    await terminal.sees(/Proving [█░]+ \d+% \d+s +best so far: \w+ \d\.\d{3}/);
    terminal.signal("SIGINT");
    await terminal.sees(/Stopped[^$]*total \d+[^$]*Not proven[^$]*guess 1:/);
    terminal.press("quit", "Enter");
    await terminal.sees("exit 0, restored");
    expect(terminal.isOrdinary()).toBe(true);
  });
});

describeWithReference("the published optima", () => {
  const files = { answers: reference("wordle/answers-2315.txt"), allowed: reference("wordle/allowed-12972.txt") };
  const lists = ["--answers", files.answers, "--allowed", files.allowed, "--prove"];

  async function check({ next, clue, difficulty = "normal", maxGuesses = 6 }, total) {
    const file = join(tempFolder(), "tree.txt");
    const args = [clue ?? `--next=${next}`, `--max-guesses=${maxGuesses}`, "--tree", file];
    const mode = difficulty === "normal" ? [] : [`--${difficulty}`];
    const advice = await runJson(["solve", "wordle", ...args, ...mode, ...lists]);
    expect(advice).toMatchObject({ total, proven: true });
    if (total === null) return;
    const [answers, allowed] = [readLines(files.answers), readLines(files.allowed)];
    const played = clue ? [clue.split("=")[0]] : [];
    const tree = readLines(file).map((line) => line.split(" "));
    const left = answers.filter((answer) => played.every((guess) => clueFor(guess, answer) === clue));
    expect(tree.map((line) => line.at(-1)).sort()).toEqual(left.sort());
    expect(replay(tree, { answers, allowed, difficulty, maxGuesses, played })).toBe(total);
  }

  test.each([
    [{ next: "salet" }, 7920],
    [{ next: "crane" }, 7930],
    [{ next: "adieu" }, 8370],
    [{ clue: "adieu=?XXXX" }, 827],
    [{ clue: "audio=?XXXX" }, 1307],
    [{ difficulty: "hard", next: "salet" }, 8122],
    [{ difficulty: "hard", clue: "adieu=?XXXX" }, 853],
    [{ difficulty: "hard", maxGuesses: 5, next: "palet" }, 8206],
    [{ difficulty: "strict", next: "salet" }, 8125],
    [{ difficulty: "hard", next: "raise" }, null],
  ])("%j has the total %s", check);

  test.each(["normal", "hard"])("a sample of openers in %s mode", async (difficulty) => {
    const deck = new Deck(readLines(reference(`wordle/optimal-${difficulty}.txt`)), seededRandom("openers"));
    for (let count = 0; count < 4; count++) {
      const [next, total] = deck.draw().split(" ");
      await check({ next, difficulty }, Number(total));
    }
  });

  test("threads share a ranking", async () => {
    const best = readLines(reference("wordle/optimal-normal.txt"))
      .slice(0, 16)
      .map((line) => line.split(" "));
    const { openers, proven } = await runJson(["openers", ...best.map(([word]) => word), "--threads=2", ...lists]);
    expect(proven).toBe(true);
    expect(openers.map(({ guess, total }) => [guess, `${total}`]).sort()).toEqual(best.sort());
  });
});
