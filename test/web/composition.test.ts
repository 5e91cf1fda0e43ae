// Typing through an input method, in every kind of field.
import { expect, test } from "vitest";
import { makeSetCode } from "wordwright";
import {
  button,
  challenge,
  describeInBrowser,
  draft,
  eventually,
  go,
  marks,
  PHONE,
  ready,
  see,
  textFile,
  texts,
  visit,
} from "./app.ts";

/** A phone's keyboard, as Android's work: every key has code 229, and changes the word that is being composed. */
async function phoneKeyboard(page) {
  const device = await page.context().newCDPSession(page);
  let word = "";
  // A page that moves the focus or writes to the field makes the keyboard start a new word.
  const isComposing = () =>
    page.evaluate((text) => document.activeElement === window.lastField && lastField.value.endsWith(text), word);

  async function press(key) {
    if (!(await isComposing())) word = "";
    await page.evaluate(() => void Object.assign(window, { lastField: document.activeElement }));
    await device.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key: "Unidentified",
      windowsVirtualKeyCode: 229,
    });
    if (key === "\b" && !word) await page.evaluate(() => document.execCommand("delete"));
    else if (key === "\n" || key === " ") {
      if (word) await device.send("Input.insertText", { text: word });
      word = "";
      await (key === " " ? page.keyboard.insertText(" ") : page.keyboard.press("Enter"));
    } else {
      word = key === "\b" ? word.slice(0, -1) : word + key;
      const end = word.length;
      await device.send("Input.imeSetComposition", { text: word, selectionStart: end, selectionEnd: end });
    }
  }

  return async (keys) => {
    for (const key of keys) await press(key);
  };
}

/** The events with which other browsers end a composition, which Chromium cannot be made to send. */
const ENDINGS = {
  Firefox: ["input insertCompositionText composing", "compositionend", "input insertCompositionText"],
  Safari: ["input insertFromComposition", "compositionend", "keydown"],
};

const compose = (page, text, ending) =>
  page.evaluate(
    ([data, events]) => {
      const field = document.activeElement;
      field.dispatchEvent(new CompositionEvent("compositionstart"));
      field.setRangeText(data, field.selectionStart, field.selectionEnd, "end");
      for (const [type, inputType, composing] of events.map((event) => event.split(" "))) {
        const Event = { input: InputEvent, compositionend: CompositionEvent, keydown: KeyboardEvent }[type];
        const init = { data, isComposing: !!composing, key: "Enter", keyCode: 229, bubbles: true };
        // The constructor would drop an input type that Chromium does not have.
        field.dispatchEvent(Object.defineProperty(new Event(type, init), "inputType", { value: inputType }));
      }
    },
    [text, ending],
  );

const squares = (page) => eventually(() => page.$$eval(".squares input", (all) => all.map(({ value }) => value)));

async function openGrid(page) {
  await go(page, "find/grid?side=set");
  await page.getByLabel("Open a file").setInputFiles(textFile("grid.txt", "....\n....\n"));
  await page.locator(".crossword > div > div").first().click();
}

describeInBrowser("an input method", () => {
  test("a guess shows as it is composed, and the page's own keys can be mixed with the phone's", async () => {
    const page = await visit(challenge("crane"), PHONE);
    const type = await phoneKeyboard(page);
    await ready(page);
    await page.locator(".typing").tap();
    await type("slx\bat");
    await draft(page).toBe("SLAT");
    await button(page, "E").tap();
    await button(page, "Enter").tap();
    await marks(page).toEqual(["XX!X!"]);
    await type("cr");
    await draft(page).toBe("CR");
    await type("ane\n");
    await marks(page).toEqual(["XX!X!", "!!!!!"]);

    await go(page, "play/boards");
    await page.locator(".boards-entry .typing").tap();
    await type("pygmy\n");
    await texts(page, ".boards-grid .tiles").toEqual(Array(4).fill("PYGMY"));
  });

  test("Hangman takes each letter as a guess, and the spelling test a whole word", async () => {
    const set = await makeSetCode({ words: [{ word: "γάτα", hint: "a pet" }], lang: "el" });
    const page = await visit(`classroom/play?set=${set}`, PHONE);
    const type = await phoneKeyboard(page);
    await ready(page);
    await page.locator(".typing").tap();
    await type("γτ");
    await texts(page, ".slot.found").toEqual(["Γ", "Τ"]);
    await see(page, "6 lives left");

    await go(page, `classroom/spell?set=${set}`);
    await button(page, "Start the test").tap();
    await page.getByLabel("Type the word").tap();
    await type("γάτα\n");
    await see(page, "1 of 1 right");
  });

  test("squares and grids take each letter at once, and plain fields a whole word", async () => {
    const page = await visit("find?q=???", PHONE);
    const type = await phoneKeyboard(page);
    await page.getByLabel("Letter 1").tap();
    await type("ñ ab");
    await squares(page).toEqual(["ñ", "", "a", "b"]);
    await type("\b");
    await squares(page).toEqual(["ñ", "", "a", ""]);

    await openGrid(page);
    await type("éax\bt");
    await texts(page, ".crossword").toEqual(["EAT"]);
    await page.getByLabel("Clue for 1 Across").tap();
    await type("has food\n");
    await texts(page, ".clue-lists span").toContain("has food");

    await go(page, "find/pattern");
    await page.getByLabel("Pattern").tap();
    await type("zebx\bra");
    await texts(page, ".words span").toEqual(["zebra"]);
    await go(page, "coach");
    await page.getByLabel("Your first guess").tap();
    await type("crane\n");
    await texts(page, ".clue-board .tile").toEqual([..."CRANE"]);
  });

  test.each(Object.entries(ENDINGS))("a composition that ends as in %s counts once", async (_, ending) => {
    const page = await visit("find?q=a?");
    await page.getByLabel("Letter 2").click();
    await compose(page, "é", ending);
    await squares(page).toEqual(["a", "é"]);
    await compose(page, "한", ending);
    await squares(page).toEqual(["a", "é", "한"]);

    await openGrid(page);
    await compose(page, "é", ending);
    await page.keyboard.type("a");
    await texts(page, ".crossword > div > div").toEqual(["E", "A", "", "", "", "", "", ""]);
    await page.getByLabel("Clue for 1 Across").click();
    await compose(page, "é", ending);
    expect(await page.getByLabel("Clue for 1 Across").inputValue()).toBe("é");
  });
});
