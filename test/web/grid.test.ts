import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, it } from "vitest";
import { readCrossword, writeCrossword } from "wordwright/grids";
import { button, describeInBrowser, eventually, PHONE, see, settled, textFile, texts, visit } from "./app.ts";

const CLUES = {
  "1A": "Sour yellow citrus fruit",
  "1D": "Soup server",
  "2D": "Engine",
  "3D": "Hospital worker",
  "4A": "Strange and spooky",
};
const ROWS = ["LEMON", "A#O#U", "D#T#R", "L#O#S", "EERIE"];

async function puzzleFile(withSolution) {
  const { grid, solution } = await readCrossword(writeCrossword(ROWS, "ipuz"));
  const crossword = { grid, solution: withSolution ? solution : undefined, clues: CLUES, title: "Tiny" };
  return textFile("tiny.ipuz", writeCrossword(crossword, "ipuz"));
}

const square = (page, at) => page.locator(".crossword > div > div").nth(at);
const readBoard = (page) =>
  page.$$eval(".crossword > div > div", (all) =>
    all.map((each) => (each.matches(".block") ? "#" : each.textContent || ".")).join(""),
  );
const board = (page) => eventually(() => readBoard(page));

describeInBrowser("the Grid screen", () => {
  it("shows a solver only what she asks for, and keeps her letters", async () => {
    const page = await visit("find/grid", PHONE);
    await page.getByLabel("Open a file").setInputFiles(await puzzleFile(true));
    await board(page).toBe("......#.#..#.#..#.#......");
    expect(await page.locator("main").textContent()).not.toMatch(/lemon/i);

    await square(page, 0).tap();
    await page.keyboard.type("lx");
    await button(page, "Check my letters").tap();
    await see(page, "1 letter is wrong");
    await button(page, "Reveal a letter").tap();
    await board(page).toMatch(/^LXM\.\.\./);
    await button(page, "Next entry").tap();
    await button(page, "Reveal the entry").tap();
    await board(page).toMatch(/^LXM.{17}EERIE$/);
    await page.getByLabel("Open a file").setInputFiles(textFile("other.txt", "..\n"));
    await board(page).toBe("..");
    await page.reload();
    await page.getByLabel("Open a file").setInputFiles(await puzzleFile(true));
    await board(page).toMatch(/^LXM.{17}EERIE$/);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });

  it("reveals one letter for a double tap, and brings the likely entries into view on a phone", async () => {
    const page = await visit("find/grid", { ...PHONE, viewport: { width: 360, height: 640 } });
    await page.getByLabel("Open a file").setInputFiles(await puzzleFile(true));
    await button(page, "Reveal a letter").dblclick();
    await see(page, "It is L.");
    await board(page).toMatch(/^L\.{4}/);
    await button(page, "Likely entries").tap();
    const lemon = page.getByRole("button", { name: /^lemon/ });
    await eventually(() => lemon.evaluate((chip) => chip.getBoundingClientRect().bottom)).toBeLessThanOrEqual(641);
  });

  it("says nothing of letters that have changed since, or of another puzzle", async () => {
    const page = await visit("find/grid");
    const said = () => eventually(() => page.locator(".workbench [role=status]").textContent());
    await page.getByLabel("Open a file").setInputFiles(await puzzleFile(true));
    await button(page, "Check my letters").click();
    await said().toBe("There are no letters to check yet.");
    await square(page, 0).click();
    await page.keyboard.type("l");
    await button(page, "Check my letters").click();
    await said().toBe("No letter is wrong.");
    await page.keyboard.type("x");
    await said().toBe("");
    await button(page, "Reveal the entry").click();
    await said().toBe("It is LEMON.");
    await page.getByLabel("Open a file").setInputFiles(textFile("other.txt", "..\n"));
    await board(page).toBe("..");
    await said().toBe("");
  });

  it("undoes one step at a time when two tabs take turns", async () => {
    const first = await visit("find/grid");
    await first.getByLabel("Open a file").setInputFiles(await puzzleFile(true));
    await square(first, 0).click();
    await first.keyboard.type("le");
    const second = await first.context().newPage();
    await second.goto(first.url());
    await board(second).toMatch(/^LE\./);
    await square(second, 20).click();
    for (const typed of ["E", "EE"]) {
      await second.keyboard.type("e");
      await board(first).toMatch(new RegExp(`^LE.{18}${typed}\\.`));
    }
    await first.keyboard.type("m");
    await button(first, "Undo").click();
    await button(first, "Undo").click();
    await board(first).toMatch(/^LE\.\.\..{15}E\.{4}$/);
    await board(second).toMatch(/^LE\.\.\..{15}E\.{4}$/);
  });

  it("gives likely entries and best guesses where the file has no solution", async () => {
    const page = await visit("find/grid");
    await page.getByLabel("Open a file").setInputFiles(await puzzleFile(false));
    await button(page, "Likely entries").click();
    await page.getByRole("button", { name: /^lemon/ }).click();
    await board(page).toMatch(/^LEMON\./);
    await button(page, "Next entry").click();
    await button(page, "Reveal the entry").click();
    await see(page, "The best guess is EERIE");
  });

  it("lets a setter draw, fill, undo, write a clue and export", async () => {
    const page = await visit("find/grid?side=set");
    await button(page, "New grid").click();
    await page.getByLabel("Columns").selectOption("4");
    await page.getByLabel("Rows").selectOption("4");
    await button(page, "Start").click();
    await square(page, 0).click();
    await page.keyboard.type(".");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.type("ca");
    await board(page).toBe("#CA............#");
    await settled(page);
    await page.getByRole("button", { name: /^cat \d/ }).click();
    await page.getByLabel("Clue for 1 Across").fill("Pet <that> purrs");

    await button(page, "Fill").click();
    await board(page).toMatch(/^#CAT[A-Z]{11}#$/);
    await see(page, "8 entries, scoring");
    const filled = await readBoard(page);
    await button(page, "Undo").click();
    await board(page).toBe("#CAT...........#");
    await button(page, "Redo").click();

    await button(page, "Export").click();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as .puz").click()]);
    const { solution, clues } = await readCrossword(readFileSync(await download.path()));
    expect([solution.squares.join("").toUpperCase(), clues]).toEqual([filled, { "1A": "Pet <that> purrs" }]);
    await button(page, "Print").click();
    await page.locator(".sheet").getByText("Pet <that> purrs").waitFor();
  });

  it("names the slots to blame, and a file that it cannot open", async () => {
    const page = await visit("find/grid?side=set");
    await page.getByLabel("Open a file").setInputFiles(textFile("cut.puz", "ACROSS"));
    await see(page, "cut.puz is damaged");
    await page.getByLabel("Open a file").setInputFiles(textFile("grid.txt", "QZXJ.\n"));
    await button(page, "Fill").click();
    await see(page, "nothing left in the word list fits 1A");
    await page.getByLabel("Open a file").setInputFiles(textFile("russian.txt", "КОТ\n...\n"));
    await board(page).toBe("КОТ...");
    await square(page, 3).click();
    await button(page, "Fill").click();
    await texts(page, ".workbench [role=status]").toEqual([expect.stringContaining("К")]);
  });
});
