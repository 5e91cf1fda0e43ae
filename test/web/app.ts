// The app in a real browser. Tests wait for what the page shows, and never for a length of time.
import { type Browser, chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { makeChallenge } from "../../src/games/wordle/challenge.ts";
import { Letters } from "../../src/words/letters.ts";
import { chromePath, launchOptions, NO_BROWSER, startServer } from "./chromium.ts";

const PATIENCE = 60_000;

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

let browser: Browser;
let server: Awaited<ReturnType<typeof startServer>>;
let contexts = [];
let faults = [];

export function describeInBrowser(name, tests) {
  const skipped = !chromePath && process.env.WORDWRIGHT_REQUIRE_BROWSER !== "1";
  // Not `console.warn`, which the runner drops along with a file whose tests are all skipped.
  if (skipped) process.stderr.write(`Skipped the browser tests of ${name}: ${NO_BROWSER}.\n`);
  describe.skipIf(skipped)(name, () => {
    beforeAll(async () => {
      browser = await chromium.launch(launchOptions());
      server = await startServer();
    });
    afterEach(async () => {
      const seen = faults;
      await Promise.all(contexts.map((context) => context.close()));
      [contexts, faults] = [[], []];
      expect(seen).toEqual([]);
    });
    afterAll(async () => {
      server?.stop();
      await browser?.close();
    });
    tests();
  });
}

/** Every test also fails on an uncaught error, a breach of the page's policy or a request to another host. */
export function watch(context, base = server.address) {
  contexts.push(context);
  context.setDefaultTimeout(PATIENCE);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
  context.on("request", (request) => request.url().includes(new URL(base).origin) || faults.push(request.url()));
  return context;
}

/** The faults so far, for a test that causes some on purpose. */
export const takeFaults = () => faults.splice(0);

export const addressOf = (path, base = server.address) => `${base}#/${path}`;

/** Opens the app in a new profile. `time` sets the page's clock, and `base` another host. */
export async function visit(path, { time = "2027-03-01T12:00:00Z", base, before, ...options } = {}) {
  const settings = { serviceWorkers: "block", reducedMotion: "reduce", timezoneId: "UTC", ...options };
  const context = watch(await browser.newContext(settings), base);
  await context.clock.setFixedTime(time);
  const page = await context.newPage();
  if (before) await page.addInitScript(before);
  await page.goto(path.startsWith("http") ? path : addressOf(path, base));
  return page;
}

export const challenge = (word, lang = "en") => `play/challenge?code=${makeChallenge(word, new Letters(lang))}`;

export const go = (page, path) => page.evaluate((hash) => location.assign(hash), `#/${path}`);
export const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const eventually = (read) => expect.poll(read, { timeout: PATIENCE });
export const texts = (page, selector) => eventually(() => page.locator(selector).allTextContents());
export const settled = (page) => page.waitForFunction(() => !document.querySelector("[aria-busy=true], .working"));

/** Waits for a game to take input. */
export const ready = (page) => page.locator(".table-game[aria-busy=false] .typing").waitFor();

/** The letters typed into the current line of a Wordle board. */
export const draft = (page) =>
  eventually(async () => (await page.locator(".current .tile").allTextContents()).join(""));

/** The marks of each row under `selector`, as `?X!!X`. */
export const marks = (page, selector = ".board") =>
  eventually(() =>
    page.$$eval(`${selector} .tiles:not(:has(.open))`, (rows) =>
      rows.map((row) =>
        [...row.querySelectorAll(".tile")]
          .map(({ classList }) => (classList.contains("exact") ? "!" : classList.contains("misplaced") ? "?" : "X"))
          .join(""),
      ),
    ),
  );

/** Types a Wordle guess that will be accepted, and waits for its marks. */
export async function guess(page, word) {
  await ready(page);
  const rows = page.locator(".board [role=img]");
  const before = await rows.count();
  await page.keyboard.type(`${word}\n`);
  await rows.nth(before).waitFor();
}

export async function giveUp(page) {
  await button(page, "Give up").click();
  await button(page, "Show the word").click();
  return page.locator(".entry h2").textContent();
}

/** The figures under a heading of the statistics, by name. */
export const figures = (page, at = 0) =>
  eventually(() =>
    page.$$eval(
      ".figures",
      (lists, at) =>
        Object.fromEntries(
          [...(lists[at]?.children ?? [])].map((row) => [...row.children].map((cell) => cell.textContent)),
        ),
      at,
    ),
  );

/** However fast a search becomes, this makes the worker hang in place of giving a result that `isResult` accepts. */
export async function hangWorker(page, isResult) {
  await page.workers()[0].evaluate(`{
    const reply = postMessage;
    self.postMessage = (message) => {
      if (message.value && (${isResult})(message.value)) for (console.log("hanging"); ; );
      reply(message);
    };
  }`);
}

export const textFile = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** Pastes into the focused field, through the browser's own clipboard. */
export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+V");
}
