import { expect, test } from "vitest";
import { addressOf, button, describeInBrowser, go, see, textFile, texts, visit } from "./app.ts";

const WORDS = ".words button > span";

async function openLists(page, name = "Use your own word list") {
  await page.getByText("More options").click();
  await button(page, name).click();
}

async function addList(page, text) {
  await page.getByLabel("Paste a list").fill(text);
  await button(page, "Add the list").click();
  await expect.poll(() => page.getByLabel("Paste a list").inputValue(), { timeout: 60_000 }).toBe("");
}

describeInBrowser("own lists", () => {
  test("a double tap on Remove takes one list, and Undo brings it back", async () => {
    const page = await visit("find/pattern?q=zz*");
    await openLists(page);
    for (const word of ["zza", "zzb", "zzc"]) await addList(page, word);
    await button(page, "Remove Your text").dblclick({ delay: 100 });
    await texts(page, WORDS).toEqual(["zzb", "zzc"]);
    await button(page, "Undo removing Your text").click();
    await texts(page, WORDS).toEqual(["zza", "zzb", "zzc"]);
  });

  test("Esc keeps what was typed", async () => {
    const page = await visit("find/pattern?q=zz*");
    await openLists(page);
    await page.getByLabel("Paste a list").fill("zza\nzzb");
    await page.keyboard.press("Escape");
    await button(page, "Use your own word list").click();
    expect(await page.getByLabel("Paste a list").inputValue()).toBe("zza\nzzb");
  });

  test("each file has its own reading, and Done adds the one that is waiting", async () => {
    const page = await visit("find/pattern?q=zz*");
    await openLists(page);
    await page.getByLabel("This is running text").check();
    await page.getByLabel("Choose a file").setInputFiles(textFile("story.txt", "The zzyzx met Zzed."));
    await button(page, "Add the list").click();
    await see(page, "Added 1 word.");
    await page.getByLabel("Choose a file").setInputFiles(textFile("list.txt", "ZZA;60\nZZB;70"));
    await button(page, "Done").click();
    await texts(page, WORDS).toEqual(["ZZB", "ZZA", "zzyzx"]);
  });

  test("the preview's roles, ticks and edits are kept with the list", async () => {
    const page = await visit("find/pattern?q=zz*");
    await openLists(page);
    await page.getByLabel("Paste a list").fill("zza\tzzb\nzzc\tzzd\nzze\tzzf");
    await see(page, "6 words found");
    await page.getByLabel("Column 1").selectOption("hint");
    await page.getByLabel("Use zzc").uncheck();
    await page.getByLabel("Word 2 of line 3").fill("zzz");
    await see(page, "2 words found");
    await button(page, "Add the list").click();
    await see(page, "Added 2 words.");
    await page.reload();
    await texts(page, WORDS).toEqual(["zzb", "zzz"]);
  });

  test("tabs share the lists, and without any the words are English again", async () => {
    const page = await visit("find/pattern?q=c?o??w??d");
    await openLists(page);
    await addList(page, "clockwind");
    await texts(page, WORDS).toEqual(["clockwind"]);
    const other = await page.context().newPage();
    await other.goto(addressOf("find/pattern?q=c?o??w??d"));
    await openLists(other, "Edit my lists");
    await button(other, "Remove Your text").click();
    await texts(page, WORDS).toContain("crossword");
    await other.reload();
    await texts(other, WORDS).toContain("crossword");
    await go(other, "coach/wordle?words=own");
    await see(other, /[\d,]{5} words/);
  });
});
