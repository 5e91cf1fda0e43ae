import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import {
  button,
  challenge,
  describeInBrowser,
  giveUp,
  go,
  guess,
  link,
  PHONE,
  ready,
  see,
  settled,
  texts,
  visit,
} from "./app.ts";

/** Each page, with something that shows once it is complete. */
const PAGES = {
  "play/hangman": "6 lives left",
  "play/statistics": "Best streak",
  "find?q=c?a?e&squares=1": "crane",
  "find/pattern?q=ab[": "Expected",
  "find/anagram?q=dormitory": "dirty",
  "find/dictionary?q=crane": "wading bird",
  "coach?clues=crane.01000+moist.02000": "The words left",
  "coach/review?guesses=crane+moist": "turn by turn",
  "coach/hangman?pattern=ga__en": "words left",
  classroom: "How it works",
};

describeInBrowser("access", () => {
  test.each([
    ["a phone, in the light theme", { ...PHONE, colorScheme: "light" }],
    ["a desktop, in the dark theme", { colorScheme: "dark" }],
  ])("axe finds nothing, and nothing overflows, on %s", async (_, options) => {
    const page = await visit(challenge("heron"), options);
    async function check(name) {
      await settled(page);
      await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          name,
        )
        .toEqual([]);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width, name).toBeLessThanOrEqual(page.viewportSize().width);
    }
    await guess(page, "error");
    await check("Wordle");
    await giveUp(page);
    await check("a result");
    await go(page, "play/wordle");
    await button(page, "Options").click();
    await check("options");
    for (const [path, text] of Object.entries(PAGES)) {
      await go(page, path);
      await see(page, text);
      await check(path);
    }
    await button(page, "Try a sample list").click();
    await see(page, "Hand it out");
    await check("the editor");
    await link(page, "Worksheet").click();
    await see(page, "scarecrow");
    await check("the worksheet");
    await page.goBack();
    await link(page, "Projector").click();
    await ready(page);
    await check("the projector");
  });

  test("without colour, the three marks have three shapes", async () => {
    const page = await visit(challenge("heron"));
    await guess(page, "error");
    const shapeOf = (mark) =>
      page
        .locator(`.board .${mark}`)
        .first()
        .evaluate((tile) => {
          const { backgroundColor, borderTopWidth } = getComputedStyle(tile);
          const struck = getComputedStyle(tile, "::after").content !== "none";
          return { filled: backgroundColor !== "rgba(0, 0, 0, 0)", ringed: borderTopWidth !== "0px", struck };
        });
    expect(await shapeOf("exact")).toEqual({ filled: true, ringed: false, struck: false });
    expect(await shapeOf("misplaced")).toEqual({ filled: false, ringed: true, struck: false });
    expect(await shapeOf("absent")).toEqual({ filled: false, ringed: false, struck: true });
  });

  test("a screen reader hears one sentence a guess, and a summary on request, by keyboard alone", async () => {
    const page = await visit(challenge("heron"));
    const live = "[role=status], [role=alert], [aria-live]";
    await guess(page, "error");
    await texts(page, live).toEqual(["E elsewhere, R absent, R in place, O in place, R absent."]);
    for (let tabs = 0; tabs < 50 && (await page.locator(":focus").textContent()) !== "Recap"; tabs++) {
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
    await texts(page, live).toEqual([expect.stringMatching(/^So far: blank, blank, R, O, blank\..*5 guesses left\.$/)]);
  });

  test("at 400% zoom every key is larger and can be reached", async () => {
    async function keysAt(zoom) {
      const viewport = { width: 1280 / zoom, height: 1024 / zoom };
      const page = await visit(challenge("crane"), { viewport, deviceScaleFactor: zoom });
      await ready(page);
      return page.$$eval(".key", (keys) =>
        keys.map((key) => {
          key.scrollIntoView({ block: "center" });
          const { x, y, width, height, right } = key.getBoundingClientRect();
          const reachable =
            x >= 0 && right <= innerWidth && key.contains(document.elementFromPoint(x + width / 2, y + height / 2));
          return { reachable, width: width * devicePixelRatio, height: height * devicePixelRatio };
        }),
      );
    }
    const [usual, zoomed] = [await keysAt(1), await keysAt(4)];
    expect(zoomed).toHaveLength(28);
    for (const [at, { reachable, width, height }] of zoomed.entries()) {
      expect(reachable).toBe(true);
      expect(width).toBeGreaterThan(1.9 * usual[at].width);
      expect(height).toBeGreaterThan(3.9 * usual[at].height);
    }
  });

  test("a lost Hangman round has no gallows, in the picture or in words", async () => {
    const page = await visit("classroom");
    await page.getByLabel("Paste a spelling list").fill("garden");
    await button(page, "Take the words").click();
    await page.locator(".aside").getByRole("link", { name: "Play" }).click();
    await ready(page);
    await page.keyboard.type("zqxjvw");
    await page.getByRole("img", { name: "The last balloon has popped, and the basket has landed." }).waitFor();
    expect(await page.content()).not.toMatch(/gallows|noose|hanged/i);
  });
});
