// The session's rules are tested in process. These tests cover what only a browser has: tabs, restarts and taps.
import { chromium } from "playwright-core";
import { expect, test } from "vitest";
import { tempFolder } from "../support/cli.ts";
import {
  addressOf,
  button,
  challenge,
  describeInBrowser,
  eventually,
  figures,
  giveUp,
  go,
  guess,
  link,
  marks,
  PHONE,
  ready,
  see,
  settled,
  texts,
  visit,
  watch,
} from "./app.ts";
import { launchOptions } from "./chromium.ts";

async function secondTab(page, path) {
  const tab = await page.context().newPage();
  await tab.goto(addressOf(path));
  await ready(tab);
  return tab;
}

async function choose(page, change) {
  await button(page, "Options").click();
  await change();
  await button(page, "Done").click();
  await settled(page);
}

describeInBrowser("sessions", () => {
  test("two tabs play one game, and keep each other's options", async () => {
    const one = await visit("play/wordle");
    await choose(one, () => one.getByLabel("Any letters").check());
    const other = await secondTab(one, "play/wordle");
    await guess(one, "zzzzz");
    await marks(other).toHaveLength(1);
    await guess(other, "qqqqq");
    await one.reload();
    await marks(one).toHaveLength(2);

    await go(other, "play/hangman");
    await choose(one, async () => {
      await see(one, "changes apply from the next game");
      await one.getByLabel("Hard").check();
    });
    await choose(other, () => other.getByLabel("Lives", { exact: true }).selectOption("8"));
    await one.reload();
    await go(one, "play/hangman");
    await see(one, "8 lives left");
    await go(one, "play");
    await see(one, "hard");
  });

  test("games outlast a restart of the browser, which is asked to keep them", async () => {
    const profile = tempFolder();
    const start = async () => (await watch(await chromium.launchPersistentContext(profile, launchOptions()))).newPage();
    const before = await start();
    await before.addInitScript(() => {
      navigator.storage.persist = async () => (globalThis.asked = true);
    });
    await before.goto(addressOf(challenge("heron")));
    await ready(before);
    expect(await before.evaluate(() => globalThis.asked)).toBeUndefined();
    await guess(before, "error");
    expect(await before.evaluate(() => globalThis.asked)).toBe(true);
    await go(before, challenge("crane"));
    await marks(before).toEqual([]);
    await guess(before, "crane");
    await go(before, "play/wordle");
    await marks(before).toEqual([]);
    await guess(before, "xylyl");
    await before.context().close();

    const after = await start();
    await after.goto(addressOf(challenge("heron")));
    await marks(after).toEqual(["?X!!X"]);
    await go(after, "play/wordle");
    await texts(after, ".board [role=img]").toEqual(["XYLYL"]);
    await go(after, "play/statistics");
    await figures(after).toMatchObject({ Played: "1" });
  });

  test("the daily keeps its own length and its hints", async () => {
    const page = await visit("play");
    await guess(page, "xylyl");
    await button(page, "Hint").click();
    await texts(page, ".hints li").toHaveLength(1);
    await go(page, "play/wordle");
    await choose(page, () => page.getByLabel("6", { exact: true }).check());
    await see(page, "6 letters");
    await link(page, "Daily").click();
    await marks(page).toHaveLength(1);
    await texts(page, ".hints li").toHaveLength(1);
  });

  test("a double tap is one move, and costs no life unasked", async () => {
    const page = await visit(challenge("heron"));
    await ready(page);
    await page.keyboard.type("error");
    await button(page, "Enter").dblclick();
    await marks(page).toEqual(["?X!!X"]);
    await settled(page);
    expect(await page.locator(".refusal").count()).toBe(0);

    await go(page, "play/hangman");
    await button(page, "Hint").dblclick();
    await texts(page, ".hints li").toHaveLength(1);
    await button(page, "Hint").click();
    await page.getByText("Guess the whole word").click();
    await page.keyboard.type("zqxj");
    expect(await page.getByLabel("A wrong guess costs").inputValue()).toBe("zqxj");
    await see(page, /^6 lives left/);
  });

  test("a letter costs one life, however the second click is counted and wherever it lands", async () => {
    for (const [name, detail] of [
      ["Buy a letter for a life", 2],
      ["Buy a letter for a life", 1],
      ["Z", 2],
    ]) {
      const page = await visit("play/hangman");
      await ready(page);
      const buy = button(page, "Buy a letter for a life");
      const second = await page.getByRole("button", { name: new RegExp(`^${name}(,|$)`) }).elementHandle();
      // The clicks are made by hand, so that they are in time however slow the machine.
      const click = (target, detail) =>
        target.dispatchEvent(
          Object.defineProperty(new MouseEvent("click", { detail, bubbles: true, cancelable: true }), "timeStamp", {
            value: 0,
          }),
        );
      await buy.evaluate(click, 1);
      await see(page, /^5 lives left/);
      await settled(page);
      expect(await second.evaluate(click, detail)).toBe(false);
      await buy.press("Enter");
      await see(page, /^4 lives left/);
    }
  });

  test("the second tap on a button that has gone does not press what is there now", async () => {
    const page = await visit("play/hangman", PHONE);
    await giveUp(page);
    await see(page, /^\([a-z]+\) /);
    const { x, y } = await button(page, "Next word").boundingBox();
    await page.touchscreen.tap(x + 9, y + 9);
    await ready(page);
    // The second tap is made by hand, so that it is on a key whatever the layout, and in time however slow the machine.
    const pressed = await button(page, "Z").evaluate(
      (key, place) =>
        key.dispatchEvent(
          Object.defineProperty(
            new MouseEvent("click", { ...place, detail: 1, bubbles: true, cancelable: true }),
            "timeStamp",
            { value: 0 },
          ),
        ),
      { clientX: x + 9, clientY: y + 9 },
    );
    expect(pressed).toBe(false);
  });

  test("a part of Find or Coach is as it was left", async () => {
    const page = await visit("find/pattern?q=c?t");
    await link(page, "Anagram").click();
    await link(page, "Pattern").click();
    await eventually(() => page.getByLabel("Pattern", { exact: true }).inputValue()).toBe("c?t");
  });

  test.each([
    [390, 720, "10"],
    [740, 360, "6"],
    [740, 360, "10"],
  ])("at %i by %i with %s guesses, the first row and Enter show together", async (width, height, guesses) => {
    const page = await visit("play/wordle", { ...PHONE, viewport: { width, height } });
    await choose(page, () => page.getByLabel("Guesses", { exact: true }).selectOption(guesses));
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of [page.locator(".line").first(), page.locator(".line").last(), button(page, "Enter")]) {
      const { y, height: size } = await part.boundingBox();
      expect([y >= 0, y + size <= height]).toEqual([true, true]);
    }
  });

  test("a script that fails to download gets our own sentence, and another try works", async () => {
    const page = await visit(challenge("heron"));
    await guess(page, "error");
    await page.context().route("**/*.js", (route) => route.abort());
    await guess(page, "heron");
    await see(page, "Part of Wordwright could not be downloaded.");
    await page.context().unrouteAll();
    await button(page, "Try again").click();
    await see(page, "bird");
  });
});
