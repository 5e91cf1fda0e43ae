import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseSetCode } from "wordwright";
import {
  button,
  describeInBrowser,
  eventually,
  giveUp,
  guess,
  link,
  paste,
  ready,
  see,
  settled,
  texts,
  visit,
} from "./app.ts";

const wordsOf = (page) =>
  eventually(() => page.$$eval(".set-words input", (fields) => fields.map(({ value }) => value)));

const hintsOf = (page) =>
  eventually(() => page.$$eval(".set-words textarea", (fields) => fields.map(({ value }) => value)));

const chooseLanguage = (page, label) =>
  page.getByRole("combobox", { name: "Language", exact: true }).selectOption({ label });

async function respell(page, word, typed) {
  await page.getByLabel(`Spelling of ${word}`).fill(typed);
  await page.keyboard.press("Tab");
}

/** Opens the Classroom in a browser that has this text stored as its set. */
const openStored = (text) =>
  visit("classroom", { before: `localStorage["wordwright-set"] ??= ${JSON.stringify(text)}` });

async function makeSet(text) {
  const page = await visit("classroom");
  await page.getByLabel("Paste a spelling list").focus();
  await paste(page, text);
  await button(page, "Take the words").click();
  await see(page, "Hand it out");
  return page;
}

async function linkOf(page) {
  await settled(page);
  return page.getByLabel("The link for your class").inputValue();
}

const next = (page) => page.getByRole("button", { name: /Next word|See how you did/ }).click();

describeInBrowser("Classroom", () => {
  test("a list becomes a link that plays each word once, and then those that were missed", async () => {
    const teacher = await makeSet("Week 3 spelling words\n1. rhythm\n2. ice cream\n3. Wednesday\n4. rhythm\n");
    await wordsOf(teacher).toEqual(["rhythm", "ice cream", "Wednesday"]);
    await teacher.getByText("2 items skipped").click();
    await texts(teacher, ".skipped small").toEqual(["title, line 1", "duplicate, line 5"]);
    await eventually(() => teacher.getByLabel("Hint for ice cream").inputValue()).toContain("frozen");
    await teacher.getByLabel("Hint for rhythm").fill("<img src=x> A rhythm is a beat");
    await teacher.getByLabel("Title").fill("<b>Week 3</b>");
    const address = await linkOf(teacher);
    expect(address).not.toMatch(/rhythm|cream|wednesday/i);

    const pupil = await visit(address);
    const played = [];
    for (const number of [1, 2, 3]) {
      await see(pupil, `Word ${number} of 3`);
      await ready(pupil);
      if ((await pupil.locator(".slot").count()) === 6) {
        await button(pupil, "Hint").click();
        await texts(pupil, ".hints li").toHaveLength(1);
        await pupil.reload();
        await texts(pupil, ".hints li").toEqual(["<img src=x> A ____ is a beat"]);
        await pupil.keyboard.type("rhytm");
        played.push(await pupil.locator(".entry h2").textContent());
      } else played.push(await giveUp(pupil));
      await next(pupil);
    }
    expect(played.sort()).toEqual(["Wednesday", "ice cream", "rhythm"]);
    await see(pupil, "1 of 3 solved");
    await texts(pupil, "h1").toEqual(["<b>Week 3</b>"]);
    await button(pupil, "Replay 2 missed words").click();
    await see(pupil, "Word 1 of 2");
    expect(await giveUp(pupil)).not.toBe("rhythm");
    await pupil.goto(address.slice(0, -9));
    await see(pupil, "This code is damaged or cut short.");
  });

  test("the focus stays in the page when the set replaces the form", async () => {
    const page = await visit("classroom");
    await button(page, "Try a sample list").press("Enter");
    await see(page, "Hand it out");
    await eventually(() => page.evaluate(() => document.activeElement.tagName)).toBe("MAIN");
  });

  test("a Wordle set plays its other words as Hangman, and fills a projector", async () => {
    const page = await makeSet("zorbl: a made-up word\nnecessary: needed");
    await page.getByLabel("Wordle").check();
    await see(page, "1 word will be Hangman");
    await settled(page);
    await link(page, "Projector").click();
    const kinds = [];
    for (const number of [1, 2]) {
      await see(page, `Word ${number} of 2`);
      await ready(page);
      expect(await page.evaluate(() => Number.parseFloat(getComputedStyle(document.body).fontSize))).toBeGreaterThan(
        22,
      );
      expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
      kinds.push(await page.locator(".board").count());
      if (kinds.at(-1)) await guess(page, "zorbl");
      else await page.keyboard.type("necsary");
      await next(page);
    }
    expect(kinds.sort()).toEqual([0, 1]);
    await see(page, "2 of 2 solved");
  });

  test("a long chapter gives words worth teaching, with their sentences as hints", async () => {
    const filler =
      "Then the wind rose over those dark hills, and every small boat came home before night fell. They slept well under warm wool while rain kept time upon each roof.\n";
    const page = await makeSet(`Marjorie climbed the lighthouse at dawn. It was cold.\n${filler.repeat(5000)}`);
    await wordsOf(page).toHaveLength(20);
    await eventually(() => page.getByLabel("Hint for lighthouse").inputValue()).toBe(
      "Marjorie climbed the ____ at dawn.",
    );
    await button(page, "Remove lighthouse").click();
    await page.reload();
    await page.getByText("other words that you can add").click();
    await button(page, "roof").click();
    await wordsOf(page).toContain("roof");
    await wordsOf(page).not.toContain("lighthouse");
  });

  test("more words merge with the set and stop at its limit, and a word can be respelled", async () => {
    const page = await makeSet("friend\nbecuase");
    await page.getByLabel("Spelling of becuase").fill("because");
    await page.getByText("Add more words").click();
    const spell = (number) => String(number).replace(/\d/g, (digit) => "abcdefghij"[digit]);
    await page
      .getByLabel("More words")
      .fill(["Friend", ...Array.from({ length: 120 }, (_, at) => `zz${spell(at)}`)].join("\n"));
    await button(page, "Add the words").click();
    await see(page, "100 words in your set");
    await see(page, "22 other words that you can add");
    await wordsOf(page).toEqual(expect.arrayContaining(["friend", "because"]));
    await wordsOf(page).not.toContain("Friend");
    expect(await linkOf(page)).toContain("set=");
  });

  test("a noun is the secret, its article shows, and a cleared hint stays cleared", async () => {
    const page = await makeSet("la maison - house");
    await settled(page);
    await page.getByLabel("Hint for la maison").fill("");
    await page.goto(await linkOf(page));
    await ready(page);
    await texts(page, ".article").toEqual(["la …"]);
    await button(page, "Hint").click();
    await see(page, "This word has no clue.");
    expect(await giveUp(page)).toBe("maison");
  });

  test("the dictionary's hints follow the language after a reload, and the teacher's stay", async () => {
    const page = await makeSet("pain\npoisson\nchat - it purrs\nmain\nlit");
    await settled(page);
    await page.getByLabel("Hint for main").fill("it has five fingers");
    await page.getByLabel("Hint for lit").fill("");
    const own = ["it purrs", "it has five fingers", ""];
    await hintsOf(page).toEqual(["ache or hurt from injury or illness", "", ...own]);
    await page.reload();
    await chooseLanguage(page, "Italian");
    await hintsOf(page).toEqual(["", "", ...own]);
    await chooseLanguage(page, "French");
    const hints = ['"bread" in English', '"fish" in English', ...own];
    await hintsOf(page).toEqual(hints);
    const words = ["pain", "poisson", "chat", "main", "lit"].map((word, at) => ({ word, hint: hints[at] }));
    expect(await parseSetCode((await linkOf(page)).split("set=")[1])).toEqual({
      title: "",
      game: "hangman",
      lang: "fr",
      words,
    });
    await link(page, "Worksheet").click();
    await see(page, '"bread" in English');
  });

  test("the dictionary's hint follows a word that is respelled, and the teacher's stays", async () => {
    const page = await makeSet("mango\nzebar - it has stripes");
    await settled(page);
    await page.reload();
    await respell(page, "mango", "tiger");
    await respell(page, "zebar", "zebra");
    await hintsOf(page).toEqual(["big orange cat with black stripes", "it has stripes"]);
  });

  test("a hint that cannot be loaded is not left in the wrong language, and comes after a reload", async () => {
    const page = await makeSet("pain");
    await hintsOf(page).toEqual(["ache or hurt from injury or illness"]);
    await page.context().route(/french/, (route) => route.abort());
    await chooseLanguage(page, "French");
    await see(page, "some hints are missing");
    await hintsOf(page).toEqual([""]);
    await page.context().unroute(/french/);
    await page.reload();
    await hintsOf(page).toEqual(['"bread" in English']);
  });

  test("a set of release 0.1.0 opens whole, and only the dictionary's hints follow a change", async () => {
    const text = JSON.parse(readFileSync("test/fixtures/version-1/browser.json", "utf8")).localStorage[
      "wordwright-set"
    ];
    const stored = JSON.parse(text).words.map(({ hint }) => hint);
    const page = await openStored(text);
    await linkOf(page);
    await hintsOf(page).toEqual(stored);
    await respell(page, "acorn", "tiger");
    await hintsOf(page).toEqual(stored.with(2, "big orange cat with black stripes"));
    await chooseLanguage(page, "Italian");
    await hintsOf(page).toEqual([stored[0], stored[1], "", "", stored[4], "", "", stored[7]]);
  });

  test("the click that ends a respelling still counts", async () => {
    const page = await makeSet("pain\nchat\nharvest");
    await settled(page);
    const top = async () => (await button(page, "Remove harvest").boundingBox()).y;
    const before = await top();
    await page.getByLabel("Spelling of chat").fill("chats");
    await button(page, "Remove harvest").hover();
    await page.mouse.down();
    expect(await top()).toBe(before);
    await page.mouse.up();
    await wordsOf(page).toEqual(["pain", "chats"]);
  });

  test("a double click removes one word, or adds one", async () => {
    const page = await makeSet("garden: has flowers\nwindow: has glass\ndoor: opens\nroof: on top");
    await settled(page);
    await button(page, "Remove garden").dblclick({ delay: 50 });
    await wordsOf(page).toEqual(["window", "door", "roof"]);
    await button(page, "Remove window").press("Enter");
    await page.getByText("2 other words that you can add").press("Enter");
    await button(page, "garden").dblclick({ delay: 50 });
    await wordsOf(page).toEqual(["door", "roof", "garden"]);
  });

  test("a spelling test speaks only with a local voice, and keeps its place", async () => {
    const teacher = await makeSet("their - It is their dog.\nbecause");
    await teacher.getByLabel("Spelling test").check();
    await settled(teacher);
    await teacher.getByLabel("Hint for because").fill("");
    const address = await linkOf(teacher);
    const withVoices = (...voices) => `
      window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
      speechSynthesis.getVoices = () => ${JSON.stringify(voices)};
      speechSynthesis.speak = (utterance) => (window.spoken = utterance);`;
    const online = { name: "online", lang: "en-US", localService: false, default: true };
    const pupil = await visit(address, {
      before: withVoices(online, { name: "local", lang: "en-GB", localService: true }),
    });
    await button(pupil, "Start the test").click();
    const said = [];
    for (const number of [1, 2]) {
      await see(pupil, `Word ${number} of 2`);
      await pupil.reload();
      await pupil.waitForFunction(() => window.spoken);
      const { text, voice } = await pupil.evaluate(() => ({ ...window.spoken }));
      said.push(`${voice.name}: ${text}`);
      expect(await pupil.locator("main").textContent()).not.toMatch(/their|because/);
      await pupil.keyboard.type(text.startsWith("their") ? "there\n" : "because\n");
    }
    expect(said.sort()).toEqual(["local: because.", "local: their. It is their dog. their."]);
    await see(pupil, "1 of 2 right");
    await see(pupil, "not there");

    const other = await visit(address, { before: withVoices(online) });
    await see(other, "no voice of its own for English");
    await button(other, "Start the test").click();
    await texts(other, ".to-copy").toEqual([expect.stringMatching(/^(their|because)$/)]);
    expect(await other.evaluate(() => window.spoken)).toBeUndefined();
  });

  test("a set that is edited in two tabs keeps the changes of both", async () => {
    const first = await makeSet("garden: has flowers\nwindow: has glass");
    const second = await first.context().newPage();
    await second.goto(first.url());
    await second.getByLabel("Hint for garden").fill("has roses");
    await eventually(() => first.getByLabel("Hint for garden").inputValue()).toBe("has roses");
    await button(first, "Remove window").click();
    await wordsOf(second).toEqual(["garden"]);
  });
});
