import { expect, test } from "vitest";
import { dailyWord } from "../../src/library/words.ts";
import { Letters } from "../../src/words/letters.ts";
import { challenge, describeInBrowser, eventually, giveUp, go, guess, marks, ready, see, visit } from "./app.ts";
import { startServer } from "./chromium.ts";

const menu = (page) => page.getByLabel("Language of the words");
const keys = (page) =>
  eventually(async () => (await page.locator(".keyboard button").allTextContents()).join("").toLowerCase());

describeInBrowser("languages", () => {
  test("the browser's language chooses the words and the keyboard, on every screen", async () => {
    const page = await visit("play", { locale: "fr-CA" });
    await keys(page).toContain("azertyuiop");
    await guess(page, "fleur");
    await go(page, "find?q=c?at?au");
    await see(page, "château");
    await go(page, "coach?clues=table.00000");
    await see(page, "choix");
    await menu(page).selectOption("es");
    await go(page, "play");
    await keys(page).toContain("jklñ");
    await page.reload();
    expect(await menu(page).inputValue()).toBe("es");
  });

  test("the result of a daily shows the streak of its own language", async () => {
    const page = await visit("play", { locale: "fr-FR", time: "2027-01-05T12:00Z" });
    await guess(page, new Letters("fr").key(await dailyWord("2027-01-05", 5, { lang: "fr" })));
    await see(page, "Daily streak: 1 (best 1) in French");
  });

  test("a player from before there was a choice starts in English, and her own choice then holds", async () => {
    const page = await visit("play", {
      locale: "fr-FR",
      before: () => localStorage.setItem("wordwright-game-daily", "null"),
    });
    await keys(page).toContain("qwertyuiop");
    await menu(page).selectOption("de");
    await page.reload();
    await keys(page).toContain("qwertzuiopü");
  });

  test("a new player keeps the browser's language once other things are saved", async () => {
    const page = await visit("play", { locale: "fr-FR" });
    await ready(page);
    await page.evaluate(() => localStorage.setItem("wordwright-theme", '"dark"'));
    await page.reload();
    await keys(page).toContain("azertyuiop");
  });

  test("Find gives a French word its own meaning, and offers no search that needs a dictionary", async () => {
    const page = await visit("find?q=pai?&word=pain", { locale: "fr-FR" });
    await see(page, '"bread" in English');
    expect(await page.getByLabel(/Meaning or clue|Rhymes with/).count()).toBe(0);
  });

  test("a new language waits for the game in progress, and replaces one that has not begun", async () => {
    const page = await visit("play/wordle");
    await ready(page);
    await menu(page).selectOption("de");
    await see(page, "5 letters · German");
    await guess(page, "läuft");
    await menu(page).selectOption("pt");
    await guess(page, "kommt");
    await marks(page).toHaveLength(2);
    await giveUp(page);
    await page.getByRole("button", { name: "Next word" }).click();
    await see(page, "5 letters · Portuguese");
  });

  test("a challenge names its language, and has that language's keys", async () => {
    const page = await visit(challenge("мама", "uk"));
    await see(page, "A word chosen for you · Ukrainian");
    await keys(page).toContain("фівапролджє");
  });

  test("a language is downloaded only when it is chosen, and then works offline", async () => {
    const { address, stop } = await startServer();
    const page = await visit("play", { base: address, serviceWorkers: "allow" });
    try {
      const requested = [];
      page.context().on("request", (request) => requested.push(request.url()));
      await see(page, "Ready to use offline.");
      await menu(page).selectOption("es");
      await eventually(() => requested.join()).toContain("/spanish/lexicon");
      await see(page, "Ready to use offline.");
      expect(requested.filter((url) => /french|german|portuguese/.test(url))).toEqual([]);
    } finally {
      stop();
    }
    await page.goto(`${address}?again#/find?q=coraz?n`);
    await see(page, "corazón");
    await go(page, "play/wordle");
    await guess(page, "perro");
  });
});
