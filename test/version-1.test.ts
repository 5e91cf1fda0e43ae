// What release 0.1.0 stored must open whole. That release made every file of fixtures/version-1.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dailyWord, makeChallenge, parseChallenge, parseSetCode, restoreGame } from "wordwright";
import {
  addressOf,
  button,
  challenge,
  describeInBrowser,
  eventually,
  figures,
  go,
  guess,
  marks,
  see,
  texts,
  visit,
} from "./web/app.ts";

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/version-1/${name}.json`, "utf8"));
const stored = fixture("library");

test("saved games are restored as they stood", async () => {
  for (const { saved, marks } of stored.wordle) {
    const game = await restoreGame(saved);
    expect([game.toJSON(), game.turns.map((turn) => turn.marks.join(""))]).toEqual([saved, marks]);
  }
  for (const { saved, pattern, livesLeft } of stored.hangman) {
    const game = await restoreGame(saved);
    expect([game.toJSON(), game.pattern, game.livesLeft]).toEqual([saved, pattern, livesLeft]);
  }
});

test("challenge codes and class links keep their words", async () => {
  for (const { answer, lang, code } of stored.challenges) {
    expect([parseChallenge(code), makeChallenge(answer, { lang })]).toMatchObject([
      { answer, letters: { lang } },
      code,
    ]);
  }
  expect(await parseSetCode(stored.setCode)).toMatchObject(stored.set);
});

test.each([4, 5, 6, 7])("the first 4,000 daily words of %i letters have not changed", async (length) => {
  const dates = Array.from({ length: 4000 }, (_, day) =>
    new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10),
  );
  const words = await Promise.all(dates.map((date) => dailyWord(date, length)));
  expect(createHash("sha256").update(words.join()).digest("hex")).toBe(stored.dailies[length]);
});

/** Runs in the browser. */
async function fillStorage({ localStorage: items, databases }) {
  Object.assign(localStorage, items);
  const revive = (_, value) => (value?.blob === undefined ? value : new Blob([value.blob]));
  for (const { name, store, entries } of JSON.parse(JSON.stringify(databases), revive)) {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => {
      const created = opening.result.createObjectStore(store);
      for (const [key, value] of entries) created.put(value, key);
    };
    await new Promise((resolve) => opening.addEventListener("success", resolve));
  }
}

describeInBrowser("the browser's storage of version 1", () => {
  test("keeps its games, hints, options, lists, set and lesson", async () => {
    const page = await visit(addressOf("").replace("#/", "notices.txt"));
    await page.evaluate(fillStorage, fixture("browser"));
    await page.goto(page.url().replace("notices.txt", ""));
    await see(page, "Daily word No. 60, 6 letters");
    await texts(page, ".hints li").toEqual(["13 words are still possible."]);
    await guess(page, "hiatus");
    await see(page, "Solved in 2 guesses, with 1 hint!");

    await page.reload();
    await go(page, "play/wordle");
    await texts(page, ".hints li").toEqual(["11 words are still possible."]);
    await guess(page, "mildly");
    await see(page, "Solved in 2 guesses");
    await go(page, "play/hangman");
    await texts(page, ".slot").toEqual(["", "E", "", "", "", ""]);
    await see(page, "7 lives left");
    await texts(page, ".hints li").toEqual(["a field of grass and flowers"]);
    await button(page, "Options").click();
    await button(page, "Edit my lists").click();
    await see(page, "Your text");

    await go(page, challenge("crane"));
    await marks(page).toEqual(["XX!X!"]);
    await go(page, challenge("heron"));
    await see(page, "Solved in 1 guess");
    await go(page, `classroom/play?set=${stored.setCode}`);
    await see(page, "Word 2 of 3");
    await texts(page, ".hints li").toEqual(["gathering the crops"]);
    await go(page, "classroom");
    await eventually(() => page.getByLabel("Title").inputValue()).toBe("Autumn");
    await see(page, "8 words in your set");
    await go(page, "play/statistics");
    await figures(page).toMatchObject({ Played: "3", "Daily streak": "1" });
    await figures(page, 1).toMatchObject({ Played: "1" });
    expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  });
});
