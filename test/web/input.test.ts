import { expect, test } from "vitest";
import {
  button,
  challenge,
  describeInBrowser,
  draft,
  eventually,
  guess,
  marks,
  PHONE,
  ready,
  see,
  texts,
  visit,
} from "./app.ts";

async function start(word, options, lang) {
  const page = await visit(challenge(word, lang), options);
  await ready(page);
  return page;
}

describeInBrowser("input", () => {
  test("two fast taps are two letters and no zoom, and a pinch still zooms", async () => {
    const page = await start("crane", PHONE);
    const device = await page.context().newCDPSession(page);
    const scale = () => page.evaluate(() => visualViewport.scale);
    const key = await button(page, "E").boundingBox();
    await page.touchscreen.tap(key.x + 10, key.y + 10);
    await page.touchscreen.tap(key.x + 10, key.y + 10);
    await draft(page).toBe("EE");
    expect(await scale()).toBe(1);
    expect(await button(page, "E").evaluate((element) => getComputedStyle(element).touchAction)).toBe("manipulation");
    const fingers = (apart) => [-apart, apart].map((offset, id) => ({ x: 180 + offset, y: key.y, id }));
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20) });
    for (const apart of [40, 70, 100, 130]) {
      await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(apart) });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await eventually(scale).toBeGreaterThan(1);
  });

  test("a double click opens a dialog and leaves it open, and a later click outside closes it", async () => {
    const page = await start("crane");
    await button(page, "Options").click();
    await page.getByRole("dialog").waitFor();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await page.getByLabel("Strict").check();
    await page.mouse.click(5, 5);
    await texts(page, "dialog").toEqual([]);
  });

  test("a double click removes one of the coach's guesses", async () => {
    const page = await visit("coach?clues=crane.00000+moist.00000+bulky.00000");
    await button(page, "Remove crane").dblclick();
    await texts(page, ".clue-board .tiles").toEqual(["MOIST×", "BULKY×"]);
  });

  test("Ctrl+R and Cmd+R type nothing and are left to the browser", async () => {
    const page = await start("crane");
    await button(page, "Recap").click();
    await page.evaluate(() => {
      window.prevented = [];
      addEventListener("keydown", (event) => event.key === "r" && prevented.push(event.defaultPrevented));
    });
    await page.keyboard.press("Control+r");
    await page.keyboard.press("Meta+r");
    await page.keyboard.type("a");
    await draft(page).toBe("A");
    expect(await page.evaluate(() => prevented)).toEqual([false, false]);
  });

  test("five clicked keys and Enter are one guess, and no button is pressed again", async () => {
    const page = await start("crane");
    await button(page, "Hint").click();
    await texts(page, ".hints li").toHaveLength(1);
    for (const letter of "SLATE") await button(page, letter).click();
    await page.keyboard.press("Enter");
    await marks(page).toEqual(["XX!X!"]);
    await draft(page).toBe("");
    await texts(page, ".hints li").toHaveLength(1);
  });

  test("guesses typed without a pause all arrive, in order", async () => {
    const page = await start("crane");
    await page.keyboard.type("slate\nmoist\ncranx");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("e\n");
    await marks(page).toEqual(["XX!X!", "XXXXX", "!!!!!"]);
  });

  test("a composed é is one tile, and the Enter that confirms it does not submit", async () => {
    const page = await start("café", {}, "fr");
    const device = await page.context().newCDPSession(page);
    await page.keyboard.type("caf");
    for (const text of ["´", "é"])
      await device.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await device.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
    await device.send("Input.insertText", { text: "é" });
    await draft(page).toBe("CAFE");
    await button(page, "Recap").click();
    await see(page, "6 guesses left");
    await button(page, "Enter").click();
    await texts(page, ".entry h2").toEqual(["café"]);
  });

  test("another language keeps its own letters, and has keys for them", async () => {
    const page = await start("koira", {}, "fi");
    for (const letter of "PÖYTÄ") await button(page, letter).click();
    await button(page, "Enter").click();
    await marks(page).toEqual(["XXXXX"]);
  });

  test("a key keeps its letter's best mark", async () => {
    const page = await start("abide");
    await guess(page, "speed");
    await button(page, "E, elsewhere").waitFor();
  });
});
