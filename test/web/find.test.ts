import { expect, test } from "vitest";
import {
  button,
  describeInBrowser,
  eventually,
  go,
  hangWorker,
  link,
  paste,
  see,
  textFile,
  texts,
  visit,
} from "./app.ts";

const WORDS = ".words button > span";

describeInBrowser("Find", () => {
  test("a stuck solver fills boxes, sees what can cross, adds the clue and reads a meaning", async () => {
    const page = await visit("find");
    await page.getByLabel("Letter 1").click();
    await page.keyboard.type(" e  n");
    await see(page, "begin");
    await page.getByLabel("Letters by square").check();
    await page
      .locator(".by-square div")
      .first()
      .getByRole("button", { name: /^l\s*\d/i })
      .click();
    await eventually(() => page.getByLabel("Letter 1").inputValue()).toBe("l");
    await page.getByLabel("Meaning or clue").fill("citrus fruit");
    await eventually(async () => (await page.locator(".glossed span").allTextContents())[0]).toBe("lemon");
    await page.reload();
    await page.getByRole("button", { name: /^lemon/ }).click();
    await page.getByRole("dialog").getByText("yellow oval fruit").waitFor();
  });

  test("ß fills two boxes", async () => {
    const page = await visit("find");
    await page.getByLabel("Letter 1").fill("straße");
    await eventually(() => page.$$eval(".squares input", (boxes) => boxes.map(({ value }) => value))).toEqual([
      ..."strasse",
    ]);
  });

  test("typing past the last box adds boxes, and a pasted phrase loses its spaces", async () => {
    const page = await visit("find");
    const boxes = () => page.$$eval(".squares input", (inputs) => inputs.map(({ value }) => value || "?").join(""));
    await page.getByLabel("Letter 1").click();
    await page.keyboard.type("st ti n");
    await eventually(boxes).toBe("st?ti?n");
    await page.getByLabel("Letter 7").click();
    await page.keyboard.type("s");
    await eventually(boxes).toBe("st?ti?s");
    await page.getByLabel("Letter 1").fill("ice cream");
    await texts(page, WORDS).toContain("ice cream");
  });

  test("matches show before the data for a clue has come, and are then ranked with reasons", async () => {
    const page = await visit("play");
    const stalled = [];
    await page.context().route(/dictionary\.json/, (route) => stalled.push(route));
    await go(page, "find?q=?e??n&means=fruit");
    await texts(page, WORDS).toContain("begin");
    await eventually(() => stalled.length).toBeGreaterThan(0);
    await Promise.all(stalled.map((route) => route.continue()));
    await texts(page, ".reason").toContainEqual(expect.stringContaining('"fruit"'));
  });

  test("a setter's scores show and win, and she can set a minimum, choose kinds and ban a word", async () => {
    const page = await visit("find/pattern?q=house | ice?ink | oslo");
    await page.getByText("More options").click();
    await button(page, "Use your own word list").click();
    await page.getByLabel("Paste a list").fill("HOUSE;1\nICERINK;60\nZORB;30");
    await button(page, "Add the list").click();
    await see(page, "Added 3 words.");
    await button(page, "Done").click();
    await page.getByLabel("Words", { exact: true }).selectOption("both");
    await page.getByLabel("Names").uncheck();
    await texts(page, ".words button").toEqual(["ice rink ★ 60", "house ★ 1"]);
    await page.getByLabel("Minimum score").fill("2");
    await texts(page, WORDS).toEqual(["ice rink"]);
    await page.getByRole("button", { name: /^ice rink/ }).click();
    await button(page, "Always leave this out of results").click();
    await see(page, "No matches");
    await see(page, "my lists · 1 left out");
    const bans = page.getByLabel("Always leave out these words");
    await eventually(() => bans.inputValue()).toBe("ice rink");
    await bans.fill("zorb");
    await texts(page, WORDS).toEqual(["ice rink"]);
  });

  test("patterns answer as they are typed, with faults in place, and Back returns", async () => {
    const page = await visit("find/pattern");
    await page.getByRole("link", { name: "c?o??w??d" }).click();
    await texts(page, WORDS).toContain("crossword");
    const field = page.getByLabel("Pattern", { exact: true });
    await field.fill("ab]c");
    await texts(page, "#query-fault mark").toEqual(["]"]);
    await field.clear();
    await field.pressSequentially("7:*/retains?");
    await texts(page, ".words button").toContain("certain +c −s");
    await button(page, "Show more").click();
    await texts(page, WORDS).toHaveLength(120);
    await link(page, "Anagram").click();
    await page.getByLabel("Letters", { exact: true }).fill("dormitory");
    await texts(page, ".words li").toContainEqual(expect.stringMatching(/^(dirty room|room dirty)$/));
    await page.goBack();
    await eventually(() => page.getByLabel("Pattern", { exact: true }).inputValue()).toBe("7:*/retains?");
  });

  test("Back closes a definition, and returns from the dictionary to the same place in a long list", async () => {
    const page = await visit("find?q=s????");
    await button(page, "Show more").click();
    await texts(page, WORDS).toHaveLength(120);
    const word = page.getByRole("button", { name: /^sweet/ });
    await word.click();
    await page.goBack();
    await eventually(() => page.getByRole("dialog").count()).toBe(0);
    expect(await page.getByLabel("Letter 1").inputValue()).toBe("s");

    await page.locator(".words button").last().scrollIntoViewIfNeeded();
    await word.click();
    const place = await page.evaluate(() => scrollY);
    expect(place).toBeGreaterThan(0);
    await page.getByRole("dialog").getByRole("link").first().click();
    await page.getByLabel("Word or phrase").waitFor();
    await page.goBack();
    await button(page, "Done").click();
    await texts(page, WORDS).toHaveLength(120);
    await eventually(() => page.evaluate(() => scrollY)).toBe(place);
  });

  test("a search that would not end is superseded by the next", async () => {
    const page = await visit("find/anagram?q=cat");
    await texts(page, ".words li").toContain("act");
    await hangWorker(page, (value) => Array.isArray(value));
    const field = page.getByLabel("Letters", { exact: true });
    await Promise.all([page.waitForEvent("console"), field.fill("dog")]);
    await field.fill("listen");
    await texts(page, ".words li").toContain("silent");
  });

  test("own lists come by file or a huge paste, are kept, and stay text", async () => {
    const page = await visit("find/pattern?q=*");
    await page.getByText("More options").click();
    await button(page, "Use your own word list").click();
    const file = page.getByLabel("Choose a file");
    await file.setInputFiles(textFile("list.pdf", "%PDF-1.7"));
    await button(page, "Add the list").click();
    await see(page, "list.pdf is a PDF file.");
    await file.setInputFiles(textFile("old.txt", Buffer.from("mère\n<img src=x>;60\n", "latin1")));
    await button(page, "Add the list").click();
    await texts(page, "dialog [role=alert]").toEqual(["old.txt is not valid UTF-8."]);
    await page.getByLabel("choose how it was saved").selectOption("windows-1252");
    await button(page, "Add the list").click();
    await see(page, "Added 2 words.");
    await page.getByLabel("Paste a list").focus();
    const spell = (number) => String(number).replace(/\d/g, (digit) => "abcdefghij"[digit]);
    await paste(page, Array.from({ length: 200_000 }, (_, at) => `zz${spell(at)}`).join("\n"));
    await button(page, "Add the list").click();
    await see(page, "Added 200,000 words.");
    await page.reload();
    await see(page, "200,002 matches");
    await page.getByLabel("Pattern", { exact: true }).fill("*m*");
    await texts(page, WORDS).toEqual(expect.arrayContaining(["mère", expect.stringContaining("<img src=x>")]));
  });

  test("a dropped file is read", async () => {
    const page = await visit("find/pattern?q=*");
    await page.getByText("More options").click();
    await button(page, "Use your own word list").click();
    const dataTransfer = await page.evaluateHandle(() => {
      const dropped = new DataTransfer();
      dropped.items.add(new File(["zorbl;40\nflurm;90\n"], "mine.txt"));
      return dropped;
    });
    await page.getByLabel("Paste a list").dispatchEvent("drop", { dataTransfer });
    await button(page, "Add the list").click();
    await texts(page, WORDS).toEqual(["flurm", "zorbl"]);
  });

  test("a download shows progress, and one that fails can be tried again", async () => {
    const page = await visit("play");
    const stalled = [];
    await page.context().route(/lexicon\.json/, (route) => stalled.push(route));
    await go(page, "find/pattern?q=c?o??w??d");
    await eventually(() => stalled).toHaveLength(1);
    await page.getByRole("progressbar", { name: "Loading the words…" }).waitFor();
    await stalled[0].abort();
    await see(page, "The words could not be downloaded.");
    await page.context().unrouteAll();
    await page.getByRole("region", { name: "Results" }).getByRole("button", { name: "Try again" }).click();
    await texts(page, WORDS).toContain("crossword");
  });
});
