import { expect, test } from "vitest";
import { percent } from "../../src/solve/wordle/sentences.ts";
import { runJson } from "../support/cli.ts";
import {
  button,
  describeInBrowser,
  eventually,
  go,
  hangWorker,
  link,
  marks,
  see,
  settled,
  texts,
  visit,
} from "./app.ts";

async function add(page, text) {
  await page.getByLabel(/Your (first|next) guess/).fill(text);
  await page.keyboard.press("Enter");
}

describeInBrowser("Coach", () => {
  test("a button that leaves the page passes the keyboard's focus on", async () => {
    const page = await visit("coach");
    const focused = () => eventually(() => page.evaluate(() => document.activeElement.outerHTML));
    await button(page, "I played this").press("Enter");
    await focused().toContain('aria-label="T, absent"');
    await button(page, "Remove trace").press("Enter");
    await focused().toMatch(/^<input/);
  });

  test("typed guesses and tapped tiles lead to the command line's advice, and on to a review", async () => {
    const expected = await runJson(["solve", "wordle", "crane=bybbb", "moist=bgbbb", "--prove"]);
    const page = await visit("coach");
    await add(page, "crane");
    await button(page, "R, absent").click();
    await add(page, "moist");
    await button(page, "O, absent").click();
    await button(page, "O, elsewhere").click();
    await page.reload();
    await marks(page, ".clue-board").toEqual(["X?XXX", "X!XXX"]);
    await see(page, `${expected.remaining} words left`);
    await see(page, "Proven: no strategy does better.");
    await texts(page, ".verdict h2").toEqual([expected.guess.toUpperCase()]);
    await texts(page, ".chips button").toEqual(
      Object.entries(expected.chances).map(([word, chance]) => `${word} ${percent(chance)}`),
    );
    await page.getByLabel("Have another word in mind?").fill("fuzzy");
    await button(page, "Rate it").click();
    await see(page, "How FUZZY splits them");
    await add(page, "wordy=ggggg");
    await link(page, "Review this game").click();
    await texts(page, ".turns > li").toHaveLength(3);
    const shown = await page.locator(".figures dd").allTextContents();
    const [best, choices, luck, took] = shown.map((text) => Number(text.replace("−", "-")));
    expect(took).toBe(3);
    expect(best + choices + luck).toBeCloseTo(3, 1);
  });

  test("marks can be pasted as squares, and slips are named", async () => {
    const page = await visit("coach");
    await add(page, "crane");
    await add(page, "🟧🟦⬜⬛🟧");
    await marks(page, ".clue-board").toEqual(["!?XX!"]);
    await add(page, "cat");
    await see(page, '"cat" has 3');
    await add(page, "crane=bbbbb");
    await see(page, "No word fits");
    await go(page, "coach?clues=crane.22000 foyer.22222");
    await see(page, "No word fits. Check CRANE");
    await go(page, "coach?clues=crane.00000 moist.02022 boost.22212");
    await see(page, "Check BOOST: if S (tile 4) were in place");
    await texts(page, ".doubted").toEqual(["S"]);
    await go(page, "coach?clues=cr%E0.9");
    await see(page, "The guesses in this link are damaged.");
  });

  test("a double tap plays a guess once, and typed text survives a change of tab", async () => {
    const page = await visit("coach");
    await button(page, "I played this").dblclick();
    await marks(page, ".clue-board").toEqual(["XXXXX"]);
    await see(page, "Tap the letters of your last guess");
    await page.getByLabel("Your next guess").fill("moi");
    await link(page, "Review a game").click();
    await page.goBack();
    await eventually(() => page.getByLabel("Your next guess").inputValue()).toBe("moi");
  });

  test("other guesses that may lose show their chance of winning", async () => {
    const page = await visit("coach?clues=crane.00000+moist.02000+bully.00222+dolly.02222+folly.02222");
    await texts(page, ".ratings th").toEqual(["Guess", "Chance of winning"]);
    await texts(page, ".ratings td:last-child").toEqual(["41%", "12%", "6%"]);
    await go(page, "coach?clues=crane.00000+moist.02000");
    await texts(page, ".ratings th").toEqual(["Guess", "Expected", "At most"]);
  });

  test("a lost game is over, and leads to its review", async () => {
    const page = await visit("coach?clues=slate.00110 crony.10000 batch.02222 hatch.02222 latch.02222 match.02222");
    await see(page, "The game is over");
    await link(page, "Review this game").click();
    await page.getByLabel("The answer").fill("patio");
    await button(page, "Review").click();
    await see(page, "PATIO does not fit your marks for CRONY.");
    await page.getByLabel("The answer").fill("watch");
    await button(page, "Review").click();
    await see(page, "The game was lost, which counts as 7 guesses.");
    await go(page, "coach/hangman?pattern=-a--e&not=stioun");
    await see(page, "The game is over");
    await go(page, "coach/hangman?pattern=table");
    await see(page, "Solved");
  });

  test("a long search gives way to the next question", async () => {
    const page = await visit("coach?length=4&next=fizz");
    await button(page, "Search for a minute").waitFor();
    await hangWorker(page, (value) => value.advice?.guess === "fizz");
    await button(page, "Search for a minute").click();
    await button(page, "Stop").waitFor();
    await Promise.all([page.workers()[0].waitForEvent("close"), add(page, "word=gggb")]);
    await texts(page, ".chips button").toContainEqual(expect.stringMatching(/^work/));
  });

  test("Hangman advice is the command line's", async () => {
    const expected = await runJson(["solve", "hangman", "_a__en", "--not", "st", "--lives", "3", "--prove"]);
    const page = await visit("coach/hangman");
    await page.getByLabel("The word so far").pressSequentially("_a__en");
    await page.getByLabel("Letters that missed").fill("st");
    await page.getByLabel("Lives left").selectOption("3");
    await settled(page);
    await see(page, `wins ${expected.wins} of the ${expected.remaining} words`);
    await eventually(() => page.locator(".verdict h2").textContent()).toBe(expected.letter.toUpperCase());
  });
});
