import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dailyWord } from "../../src/library/words.ts";
import { run, runJson, tempFile, tempFolder } from "../support/cli.ts";
import {
  button,
  challenge,
  describeInBrowser,
  draft,
  figures,
  giveUp,
  go,
  guess,
  link,
  marks,
  ready,
  see,
  settled,
  textFile,
  texts,
  visit,
} from "./app.ts";

async function choose(page, change) {
  await button(page, "Options").click();
  await change();
  await button(page, "Done").last().click();
  await settled(page);
}

describeInBrowser("Play", () => {
  test("a game goes from hints to its result, its meaning and its review", async () => {
    const page = await visit(challenge("heron"), { permissions: ["clipboard-read", "clipboard-write"] });
    await guess(page, "error");
    await marks(page).toEqual(["?X!!X"]);
    for (const count of [1, 2, 3]) {
      // Clicks this close together would be a double click.
      await button(page, "Hint").press("Enter");
      await texts(page, ".hints li").toHaveLength(count);
    }
    await texts(page, ".hints li").toEqual(
      [/still possible/, /has the letter/, /^Try [A-Z]{5}/].map((text) => expect.stringMatching(text)),
    );
    await guess(page, "heron");
    await see(page, "wading bird");
    await button(page, "Copy result").click();
    await see(page, "Copied.");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toBe("Wordwright 2/6 (3 hints)\n🟦⬜🟧🟧⬜\n🟧🟧🟧🟧🟧");
    await link(page, "Review this game").click();
    await see(page, "HERON, turn by turn");
    await page.goBack();
    await see(page, "Solved in 2 guesses");
  });

  test("hard mode refuses with the reason, spends no turn, and holds after a reload", async () => {
    const page = await visit(challenge("cynic"));
    await choose(page, () => page.getByLabel("Hard").check());
    await guess(page, "cecum");
    await page.reload();
    await ready(page);
    await page.keyboard.type("candy\n");
    await see(page, "Hard mode: The word must have C twice.");
    await marks(page).toEqual(["!X?XX"]);
    await draft(page).toBe("CANDY");
  });

  test("options start a new word, but never end a game in progress", async () => {
    const page = await visit("play/wordle");
    await choose(page, async () => {
      await page.getByLabel("7", { exact: true }).check();
      await page.getByLabel("Adversary").check();
    });
    await see(page, "7 letters · adversary");
    await guess(page, "mystery");
    await choose(page, () => page.getByLabel("4", { exact: true }).check());
    await marks(page).toHaveLength(1);
    await giveUp(page);
    expect(await link(page, "Review this game").getAttribute("href")).toContain("adversary=yes");
    await button(page, "Next word").click();
    await see(page, "4 letters · adversary");
    await go(page, "coach/review?guesses=slate+crony+fuzzy&adversary=yes");
    await see(page, "The adversary chose the word as you played");
  });

  test("Hangman on one's own list: a clue, misses that cost once, and the whole word", async () => {
    const page = await visit("play/hangman");
    await choose(page, async () => {
      await button(page, "Use your own word list").click();
      await page.getByLabel("Paste a list").fill("garden: a place where <b>flowers</b> grow");
      await button(page, "Add the list").click();
      await see(page, "Added 1 word.");
      await button(page, "Done").last().click();
    });
    await ready(page);
    await page.keyboard.type("5%zza");
    await texts(page, ".slot").toEqual(["", "A", "", "", "", ""]);
    await page.getByRole("img", { name: "5 of 6 balloons left." }).waitFor();
    await button(page, "Hint").click();
    await texts(page, ".hints li").toEqual(["a place where <b>flowers</b> grow"]);
    await page.getByText("Guess the whole word").click();
    await page.getByLabel("A wrong guess costs").fill("garden");
    await page.keyboard.press("Enter");
    await see(page, "Solved with 5 lives left!");
    await link(page, "Statistics").click();
    await figures(page, 1).toEqual({ Played: "1", Won: "100%" });
  });

  test("a challenge link hides its word, and one cut short gets a message", async () => {
    const page = await visit("play");
    await button(page, "Challenge a friend").click();
    await page.getByLabel("A word of 4 to 7").fill("crane");
    await button(page, "Make a link").click();
    const address = await page.locator("dialog a").textContent();
    expect(address).not.toMatch(/crane|Y3JhbmU/i);
    expect(address).toContain((await run(["challenge", "crane"])).lines[0]);
    await page.goto(address.slice(0, -2));
    await see(page, "This code is damaged or cut short.");
    await page.goto(address);
    await guess(page, "crane");
    await see(page, "Solved in 1 guess");
  });

  test("when the clipboard refuses, the result is text to select and is not said to be copied", async () => {
    const before = () => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("Refused", "NotAllowedError"));
    };
    const page = await visit(challenge("crane"), { before });
    await guess(page, "crane");
    await button(page, "Copy result").click();
    expect(await page.getByLabel("Select this and copy it").inputValue()).toBe("Wordwright 1/6\n🟧🟧🟧🟧🟧");
    expect(await page.getByText("Copied.").count()).toBe(0);
  });

  test("noon in New York, around the change to summer time, gives three puzzles in a row", async () => {
    const page = await visit("play", { timezoneId: "America/New_York" });
    for (const [at, noon] of ["2027-03-13T17:00Z", "2027-03-14T16:00Z", "2027-03-15T16:00Z"].entries()) {
      await page.clock.setFixedTime(noon);
      await page.reload();
      await see(page, `Daily word No. ${72 + at}`);
    }
  });

  test("a game goes on past midnight against the same word, and the new puzzle is offered apart", async () => {
    const page = await visit("play", { time: "2027-01-05T23:58Z" });
    await guess(page, "pygmy");
    await page.clock.setFixedTime("2027-01-06T00:02Z");
    await page.reload();
    await guess(page, await dailyWord("2027-01-05"));
    await see(page, "Solved in 2 guesses");
    await button(page, "Play today’s word").click();
    await see(page, "Daily word No. 6");
    await marks(page).toEqual([]);
  });

  test("a tab that was left open overnight, unplayed, moves on to the new puzzle", async () => {
    const page = await visit("play", { time: "2027-01-05T20:00Z" });
    await see(page, "Daily word No. 5");
    await page.clock.setFixedTime("2027-01-07T08:00Z");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await see(page, "Daily word No. 7");
  });

  test("a skipped day ends the streak, and the archive does not mend it", async () => {
    const page = await visit("play");
    for (const date of ["2027-01-01", "2027-01-02", "2027-01-03", "2027-01-05"]) {
      await page.clock.setFixedTime(`${date}T12:00Z`);
      await page.reload();
      await guess(page, await dailyWord(date));
    }
    await see(page, "Daily streak: 1 (best 3)");
    await button(page, "Options").click();
    await page.getByLabel("An earlier day").fill("2027-01-04");
    await button(page, "Play").click();
    await see(page, "Archive No. 4");
    await guess(page, await dailyWord("2027-01-04"));
    await link(page, "Statistics").click();
    await figures(page).toEqual({ Played: "5", Won: "100%", "Daily streak": "1", "Best streak": "3" });
    await see(page, "5 wins in 1");
  });

  test("a daily won in one tab is won in the other, and counts once", async () => {
    // The second tab hears no news, so it finds out only when it guesses.
    const page = await visit("play");
    const [listening, deaf] = [await page.context().newPage(), await page.context().newPage()];
    await deaf.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }));
    for (const tab of [listening, deaf]) await tab.goto(page.url()).then(() => ready(tab));
    await guess(page, await dailyWord("2027-03-01"));
    await deaf.keyboard.type("pygmy\n");
    for (const tab of [page, listening, deaf]) await marks(tab).toEqual(["!!!!!"]);
    await go(deaf, "play/statistics");
    await figures(deaf).toMatchObject({ Played: "1", "Daily streak": "1" });
  });

  test("the history passes to and from the command line, and importing twice doubles nothing", async () => {
    const [home, exported] = [tempFolder(), `${tempFolder()}/games.json`];
    await run(["wordle", "--answer", "crane"], { home, input: "slate\ncrane\n" });
    await run(["stats", "--export", exported], { home });
    const page = await visit(challenge("heron"));
    await guess(page, "heron");
    await link(page, "Statistics").click();
    const file = page.getByLabel("Import");
    await file.setInputFiles(exported);
    await see(page, "Imported 1 new game from games.json.");
    await file.setInputFiles(exported);
    await see(page, "Imported 0 new games from games.json. 1 game was here already.");
    await file.setInputFiles(textFile("notes.txt", "shopping"));
    await see(page, "notes.txt is not a Wordwright history.");
    await figures(page).toMatchObject({ Played: "2" });
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
    await run(["stats", "--import", tempFile(readFileSync(await download.path()))], { home });
    expect((await runJson(["stats"], { home })).wordle.distribution.slice(0, 2)).toEqual([1, 1]);
  });
});
