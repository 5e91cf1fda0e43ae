import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "vitest";
import {
  button,
  challenge,
  describeInBrowser,
  go,
  guess,
  link,
  marks,
  PHONE,
  ready,
  see,
  texts,
  visit,
} from "./app.ts";

const TIME = "2027-01-02T12:00:00Z";

async function playAll(page, words) {
  for (const word of words.split(" ")) {
    await ready(page);
    const turn = await page.locator(".current").getAttribute("data-number");
    await page.keyboard.type(`${word}\n`);
    await page.locator(`.current[data-number="${turn}"]`).waitFor({ state: "detached" });
  }
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

describeInBrowser("several boards and the record", () => {
  test("four boards fit a phone until the last guess, survive a reload and are counted", async () => {
    const page = await visit("play?boards=4", { ...PHONE, time: TIME });
    await playAll(page, "slate");
    await see(page, "Board 1: E in place. Board 2: S A in place, L elsewhere.");
    await button(page, "S, in place on 2, 3").waitFor();
    await page.reload();
    await marks(page, ".boards-grid").toEqual(["XXXX!", "!?!XX", "!X!XX", "X?XXX"]);
    await playAll(page, "pound might fuzzy brick nerve snail soapy");
    const [boards, entry, enter] = await Promise.all(
      [".boards-grid", ".boards-entry", ".key.enter"].map((selector) => page.locator(selector).boundingBox()),
    );
    expect(boards.y + boards.height).toBeLessThanOrEqual(entry.y);
    expect(enter.y + enter.height).toBeLessThanOrEqual(PHONE.viewport.height);
    await expectAccessible(page);
    await playAll(page, "chili");
    await link(page, "Daily streak: 1 (best 1)").click();
    await texts(page, ".past-games li").toEqual([expect.stringMatching(/nerve.*won in 9.*4 boards, daily/)]);
  });

  test("the coach takes taps on each board, and names one that no word fits", async () => {
    const page = await visit("coach/boards?boards=2");
    await page.getByLabel("Your first guess").fill("crane");
    await button(page, "Add").click();
    const tiles = page.getByRole("group", { name: "Board 2" }).getByRole("button");
    for (const at of [0, 0, 1, 1, 2, 2, 3, 3]) await tiles.nth(at).click();
    await button(page, "Done marking").click();
    await texts(page, ".verdict h2").toEqual(["CRANK"]);
    await expectAccessible(page);
    await tiles.nth(4).click();
    await see(page, "No word fits board 2. Check CRANE: if E (tile 5) were");
    await texts(page, ".doubted").toEqual(["E"]);
    await button(page, "Mark it so").click();
    await texts(page, ".verdict h2").toHaveLength(1);
  });

  test("a past game opens its review, joins the chart and is drilled", async () => {
    const page = await visit(challenge("crank"));
    for (const word of ["crane", "fuzzy", "crank"]) await guess(page, word);
    await go(page, "play/statistics");
    await link(page, "crank").click();
    await see(page, "CRANK, turn by turn");
    await go(page, "play/statistics");
    await see(page, /skill \d+, luck \d+/);
    expect(await page.locator(".chart circle").count()).toBe(2);
    await expectAccessible(page);
    await link(page, "Drill your costliest guesses").click();
    for (const [word, verdict] of [
      ["puppy", "Not yet"],
      ["crank", "Well played"],
    ]) {
      await page.getByLabel("Your guess").fill(word);
      await button(page, "Play").click();
      await see(page, verdict);
      await button(page, "Next").click();
    }
    await page.reload();
    await see(page, "you have played each of them well");
  });
});
