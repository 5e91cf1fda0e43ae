import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import { makeSetCode, seededRandom } from "wordwright";
import { formatSheet, makeCrossword, makeWordSearch } from "wordwright/puzzles";
import { button, describeInBrowser, eventually, link, PHONE, paste, see, settled, texts, visit } from "./app.ts";

const words = [
  { word: "garden", hint: "it has flowers" },
  { word: "dragon", hint: "<img src=x> it breathes fire" },
  { word: "bone-head", hint: "a fool" },
];
const random = () => seededRandom("1");
const STEPS = { n: [-1, 0], ne: [-1, 1], e: [0, 1], se: [1, 1], s: [1, 0], sw: [1, -1], w: [0, -1], nw: [-1, -1] };

const pagesOf = async (page, format) =>
  (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
const expectAccessible = async (page) => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
const lettersIn = (page) => eventually(async () => (await page.locator(".crossword").textContent()).length);

describeInBrowser("Puzzles from a class set", () => {
  test("each sheet prints with its key on a second page, and is the library's", async () => {
    const page = await visit("classroom");
    await page.getByLabel("Paste a spelling list").focus();
    await paste(page, words.map(({ word, hint }) => `${word}: ${hint}`).join("\n"));
    await button(page, "Take the words").click();
    for (const name of ["Worksheet", "Word search", "Crossword"]) {
      if (name !== "Worksheet") await link(page, "Back to the set").click();
      await link(page, name).click();
      await page.locator(".sheet .key").waitFor();
      if (name !== "Word search") expect(await page.locator(".page").first().textContent()).not.toMatch(/garden|bone/i);
      expect([await pagesOf(page, "A4"), await pagesOf(page, "Letter")]).toEqual([2, 2]);
    }
    const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
    const crossword = await makeCrossword(words, { random: random() });
    expect(readFileSync(await saved.path(), "utf8")).toBe(formatSheet(crossword, { label: "1" }));
    await link(page.locator("main"), "Play").click();
    await see(page, "<img src=x> it breathes fire");
  });

  test("a crossword is kept across a reload and two tabs, checked, and solved", async () => {
    const first = await visit(`classroom/crossword?set=${await makeSetCode({ words })}`);
    const type = async (page, clue, text) => {
      await page.getByRole("button", { name: clue }).click();
      // A clue opens at its first empty square, which need not be its first.
      for (let count = 0; count < 8; count++) await page.keyboard.press("Backspace");
      await page.keyboard.type(text);
    };
    await type(first, "it has flowers", "gardez");
    await button(first, "Check").click();
    await see(first, "1 wrong letter");
    await expectAccessible(first);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await lettersIn(second).toBe(6);
    await type(second, "a fool", "bonehead");
    await first.reload();
    await lettersIn(first).toBeGreaterThanOrEqual(13);
    await type(first, "it has flowers", "garden");
    await type(first, "breathes fire", "dragon");
    await see(second, "Solved!");
    await button(second, "Start again").click();
    await button(second, "Clear the puzzle").click();
    await lettersIn(first).toBe(0);
  });

  test("a word search is played by taps, a drag and the keyboard, and kept", async () => {
    const { grid, entries } = await makeWordSearch(words, { random: random(), level: "hard" });
    const page = await visit(`classroom/wordsearch?level=hard&set=${await makeSetCode({ words })}`, PHONE);
    await settled(page);
    await texts(page, ".letter-grid tr").toEqual(grid);
    const [tapped, dragged, typed] = entries.map(({ word, row, column, direction }) => {
      const [down, right] = STEPS[direction].map((step) => step * (word.replace("-", "").length - 1));
      const square = (y, x) => page.locator("td").nth(y * grid.length + x);
      return { first: square(row, column), last: square(row + down, column + right), down, right };
    });
    await tapped.last.tap();
    await tapped.first.tap();
    await see(page, "1 of 3 found. You found garden.");
    await dragged.first.dragTo(dragged.last);
    await see(page, "You found dragon.");
    await page.reload();
    await texts(page, ".search-words s").toEqual(["dragon", "garden"]);
    await expectAccessible(page);
    await typed.first.press("Enter");
    for (let count = 0; count < Math.abs(typed.down); count++)
      await page.keyboard.press(typed.down > 0 ? "ArrowDown" : "ArrowUp");
    for (let count = 0; count < Math.abs(typed.right); count++)
      await page.keyboard.press(typed.right > 0 ? "ArrowRight" : "ArrowLeft");
    await page.keyboard.press("Enter");
    await see(page, "Solved!");
  });

  test("a double click shows one letter", async () => {
    const page = await visit(`classroom/crossword?set=${await makeSetCode({ words: words.slice(0, 1) })}`);
    await button(page, "Show a letter").dblclick({ delay: 50 });
    await button(page, "Check").click();
    await see(page, "Every letter so far is right.");
    expect((await page.locator(".crossword > div > div").allTextContents()).join("")).toBe("G");
  });

  test("Hebrew runs from right to left, on the screen and on the sheet", async () => {
    const hebrew = [{ word: "ילדה", hint: "girl" }];
    const set = await makeSetCode({ words: hebrew, lang: "he" });
    const middleOf = async (locator) => {
      const { x, width } = await locator.boundingBox();
      return x + width / 2;
    };
    const expectLeftwards = async (first, last) => expect(await middleOf(first)).toBeGreaterThan(await middleOf(last));
    const page = await visit(`classroom/crossword?set=${set}`);
    const squares = page.locator(".crossword > div > div");
    await squares.first().click();
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.insertText("ל");
    await texts(page, ".crossword > div > div").toEqual(["", "ל", "", ""]);
    await expectLeftwards(squares.first(), squares.last());
    await squares.nth(1).click();
    await button(page, "Show a letter").click();
    await texts(page, ".crossword > div > div").toEqual(["י", "ל", "", ""]);

    const search = await makeWordSearch(hebrew, { random: random(), level: "easy", lang: "he" });
    const [{ row, column, direction }] = search.entries;
    await page.goto(page.url().replace("crossword?", "wordsearch?level=easy&"));
    const cell = (y, x) => page.locator("td").nth(y * search.grid.length + x);
    await expectLeftwards(cell(0, 0), cell(0, 1));
    await cell(0, 0).press("ArrowLeft");
    expect(await cell(0, 1).evaluate((element) => element === document.activeElement)).toBe(true);
    await cell(row, column).dragTo(cell(row + 3 * STEPS[direction][0], column + 3 * STEPS[direction][1]));
    await see(page, "Solved!");

    const sheet = await page.context().newPage();
    for (const puzzle of [search, await makeCrossword(hebrew, { lang: "he" })]) {
      await sheet.setContent(formatSheet(puzzle));
      const letters = sheet.locator(".letters text");
      await expectLeftwards(letters.nth(0), letters.nth(1));
    }
  });
});
