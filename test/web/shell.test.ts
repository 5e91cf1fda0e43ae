import { expect, test } from "vitest";
import { addressOf, button, describeInBrowser, eventually, go, link, PHONE, see, visit } from "./app.ts";
import { FIRST_GAME_KB, firstDownloads } from "./first-game.ts";

describeInBrowser("the shell", () => {
  test(`the first game needs under ${FIRST_GAME_KB} kB`, async () => {
    const address = addressOf("").replace(/#.*/, "");
    const page = await visit(`${address}notices.txt`);
    const { Words, Fonts, All } = await firstDownloads(page, address);
    expect(Math.min(Words, Fonts)).toBeGreaterThan(0);
    expect(All).toBeLessThan(FIRST_GAME_KB);
  });

  test("each part has its own title, also after Back", async () => {
    const page = await visit("play");
    const title = () => eventually(() => page.title());
    await title().toBe("Daily · Play · Wordwright");
    await go(page, "find/anagram");
    await title().toBe("Anagram · Find · Wordwright");
    await link(page, "Classroom").click();
    await title().toBe("Classroom · Wordwright");
    await page.goBack();
    await title().toBe("Anagram · Find · Wordwright");
  });

  test.each([320, 360])("at %i pixels, each row of tabs is one line with no gap that a tap can miss", async (width) => {
    const page = await visit("play", { ...PHONE, viewport: { width, height: 700 } });
    for (const [screen, tab] of Object.entries({ play: "Statistics", find: "Dictionary", coach: "Review a game" })) {
      await go(page, screen);
      await link(page, tab).waitFor();
      await page.evaluate(() => document.fonts.ready);
      const boxes = await page.$$eval(".tabs a", (tabs) => tabs.map((each) => each.getBoundingClientRect().toJSON()));
      for (const [at, { left }] of boxes.slice(1).entries()) expect(left, screen).toBeCloseTo(boxes[at].right, 0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });

  test("the button of an empty field puts the cursor in it", async () => {
    const page = await visit("coach");
    await button(page, "Add").click();
    await page.keyboard.type("crane");
    expect(await page.getByLabel("Your first guess").inputValue()).toBe("crane");
  });

  test("a long list says how many more a tap shows, and doubles", async () => {
    const page = await visit("coach?clues=crane.01000");
    await see(page, "splits them");
    const groups = () => eventually(() => page.locator(".groups > li").count());
    await button(page, "Show 5 more").click();
    await groups().toBe(10);
    await button(page, "Show 10 more").click();
    await groups().toBe(20);
  });
});
