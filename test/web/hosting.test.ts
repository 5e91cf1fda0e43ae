import { EventEmitter, once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { run, tempFolder } from "../support/cli.ts";
import {
  addressOf,
  button,
  challenge,
  describeInBrowser,
  eventually,
  figures,
  go,
  guess,
  link,
  marks,
  ready,
  see,
  takeFaults,
  visit,
  watch,
} from "./app.ts";
import { launchOptions, startServer } from "./chromium.ts";
import { host } from "./host.ts";

test("wordwright web serves the app and nothing else, and names a port that is taken", async () => {
  const { address, stop } = await startServer();
  onTestFinished(stop);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await fetch(address, { headers: { range: "bytes=9-1" } });
  expect(await page.text()).toContain("<title>Wordwright</title>");
  expect(page.headers.get("content-security-policy")).toContain("frame-ancestors 'none'");
  for (const path of ["..%2fcli/wordwright.js", "%00", "%E0"]) expect((await fetch(address + path)).status).toBe(404);
  const second = await run(["web", "--port", new URL(address).port]);
  expect(second).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("is in use") });
});

describeInBrowser("hosting", () => {
  test("under a sub-path, all four screens work offline after one visit", async () => {
    // The lexicon follows the dictionary, and is held back to catch the download half done.
    const gate = new EventEmitter();
    const released = once(gate, "release");
    const { base, stop } = await host(async (url) => url.includes("lexicon.json") && released);
    const page = await visit("play", { base, serviceWorkers: "allow" });
    await see(page, /Saving the dictionary for use offline: [1-9]\d%/);
    await guess(page, "pygmy");
    gate.emit("release");
    await see(page, "Ready to use offline.");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    stop();
    await go(page, "find?q=?e??n&means=fruit");
    await see(page, "lemon");
    await page.goto(`${base}?from=mail#/coach?clues=crane.01000+moist.02000`);
    await see(page, "Best guess");
    await link(page, "Classroom").click();
    await button(page, "Try a sample list").click();
    await eventually(() => page.getByLabel("Hint for acorn").inputValue()).toContain("oak");
    await go(page, challenge("mystery"));
    await guess(page, "mystery");
  });

  test.each([{ type: "cellular" }, { saveData: true }])(
    "with a connection of %o, the offline copy waits to be asked for",
    async (connection) => {
      const before = `Object.defineProperty(navigator, "connection", { value: ${JSON.stringify(connection)} })`;
      const page = await visit("play", { base: (await host()).base, serviceWorkers: "allow", before });
      await see(page, "To spare your mobile data");
      expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
      await button(page, "Save it now").click();
      await see(page, "Ready to use offline.");
      await page.reload();
      await see(page, "Ready to use offline.");
    },
  );

  test("an update waits until the game's tab has closed", async () => {
    const { base, publishUpdate } = await host();
    const page = await visit(challenge("heron"), { base, serviceWorkers: "allow" });
    await see(page, "Ready to use offline.");
    await guess(page, "error");
    await page.keyboard.type("her");
    publishUpdate();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await see(page, "An update will start when you next open Wordwright.");
    await guess(page, "on");
    await marks(page).toEqual(["?X!!X", "!!!!!"]);

    const [context, address] = [page.context(), page.url()];
    await page.close();
    await eventually(async () => {
      const again = await context.newPage();
      await again.goto(address);
      await marks(again).toHaveLength(2);
      return again
        .locator("meta[name=version]")
        .count()
        .finally(() => again.close());
    }).toBe(1);
  });

  test("on any host, the page's own policy stops a script that was not shipped", async () => {
    const page = await visit("play", { base: (await host()).base });
    await ready(page);
    const refusal = page.waitForEvent("console");
    await page.evaluate(() =>
      document.body.append(Object.assign(document.createElement("script"), { text: "ran = 1" })),
    );
    await refusal;
    expect(await page.evaluate(() => "ran" in window)).toBe(false);
    expect(takeFaults()).toEqual([expect.stringContaining("Content Security Policy")]);
  });

  test("with storage blocked, the app says so and works from memory", async () => {
    const profile = tempFolder();
    mkdirSync(join(profile, "Default"));
    const blocked = { profile: { default_content_setting_values: { cookies: 2 } } };
    writeFileSync(join(profile, "Default/Preferences"), JSON.stringify(blocked));
    const page = await watch(await chromium.launchPersistentContext(profile, launchOptions())).newPage();
    await page.goto(addressOf(challenge("heron")));
    await see(page, "This browser is not letting Wordwright save.");
    await guess(page, "heron");
    await link(page, "Statistics").click();
    await figures(page).toMatchObject({ Played: "1" });
    await go(page, "find/pattern?q=*");
    await page.getByText("More options").click();
    await button(page, "Use your own word list").click();
    await page.getByLabel("Paste a list").fill("one\ntwo");
    await button(page, "Add the list").click();
    await see(page, /^2 matches/);
  });

  test("damaged addresses and saved data give a message or a fresh start", async () => {
    const before = () => {
      for (const name of ["settings", "game-daily", "set", "lesson", "theme"])
        localStorage[`wordwright-${name}`] = "[{";
    };
    const page = await visit("nowhere/%E0%?=&", { before });
    await ready(page);
    const expected = {
      "play?date=2031-01-01": "is not out yet",
      "play?date=<b>": '"<b>" is not a date.',
      "play/challenge": "This code is damaged",
      "coach/review?guesses=ab+cdefg&limit=-1&mode=x": /letters/,
      "coach/hangman?pattern=<b>&lives=x": 'cannot have "<"',
      [`find/pattern?q=${"(".repeat(5000)}`]: "past a limit",
      "classroom/play?set=0": "This code is damaged",
    };
    for (const [path, message] of Object.entries(expected)) {
      await go(page, path);
      await page.getByRole("alert").getByText(message).waitFor();
    }
  });
});
