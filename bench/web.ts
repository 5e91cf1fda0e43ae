// The web app in a real browser: what it downloads, how long it holds up the page, and how soon it answers.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type Browser, chromium, type Page } from "playwright-core";
import { exportHistory } from "../src/games/history/format.ts";
import { makeRecord } from "../src/games/history/record.ts";
import { Wordle } from "../src/games/wordle/wordle.ts";
import { loadHangmanWords } from "../src/library/words.ts";
import { chromePath, launchOptions, NO_BROWSER, startServer } from "../test/web/chromium.ts";
import { median, printTable, scratchFile } from "./measure.ts";
import { pick } from "./random.ts";

const SLOWDOWN = 4;
/** Each in a new profile, so every interaction is timed on its first use. */
const RUNS = 3;
const GAMES = 100_000;

type Row = Record<string, string | number>;

export async function benchWeb(): Promise<void> {
  if (!chromePath) return console.log(`\nSkipped the web app: ${NO_BROWSER}.`);
  const [browser, server] = await Promise.all([chromium.launch(launchOptions()), startServer()]);
  const words = (await loadHangmanWords()).filter((word) => /^[a-z]{5,9}$/.test(word));
  const draw = (): string => pick(words);
  const open = async (path: string): Promise<Page> => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const page = await browser.newPage({ viewport: { width: 360, height: 700 }, serviceWorkers: "block", permissions });
    page.setDefaultTimeout(120_000);
    await page.goto(`${server.address}#/${path}`);
    await settled(page);
    return page;
  };
  try {
    printTable("Web: downloads before the first game", await firstDownloads(browser, server.address));
    printTable(
      "Web: from a keystroke to its results",
      await keystrokes(await open("find/pattern?q=a&means=a+word"), draw),
    );
    const [usual, slowed]: Timing[][][] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      usual.push(await interactions(browser, await open("play/wordle"), 1, draw));
      slowed.push(await interactions(browser, await open("play/wordle"), SLOWDOWN, draw));
    }
    printTable(`Web: the longest task on the page, as the median of ${RUNS} runs`, summarise(usual, slowed));
  } finally {
    await browser.close();
    server.stop();
  }
}

async function settled(page: Page): Promise<void> {
  const idle = (): boolean => !!document.querySelector("h1") && !document.querySelector("[aria-busy=true], .working");
  await page.waitForFunction(idle, undefined, { polling: 50 });
}

/** Everything fetched until a guess has been played. Text counts as gzipped, as a host sends it. */
async function firstDownloads(browser: Browser, address: string): Promise<Row[]> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const paths = new Set(["/manifest.webmanifest"]);
  page.context().on("request", (request) => paths.add(new URL(request.url()).pathname));
  await page.goto(`${address}#/play`);
  await settled(page);
  await page.keyboard.type("crane\n");
  await page.waitForSelector(".board [role=img]");
  await page.close();
  const sizes: Record<string, number> = { Code: 0, Words: 0, Fonts: 0 };
  for (const path of paths) {
    const bytes = readFileSync(new URL(`../dist/web${path === "/" ? "/index.html" : path}`, import.meta.url));
    const kind = path.includes("/data/") ? "Words" : path.endsWith(".woff2") ? "Fonts" : "Code";
    sizes[kind] += (kind === "Fonts" ? bytes : gzipSync(bytes)).length / 1000;
  }
  sizes.All = sizes.Code + sizes.Words + sizes.Fonts;
  return Object.entries(sizes).map(([Files, kB]) => ({ Files, kB }));
}

async function keystrokes(page: Page, draw: () => string): Promise<Row[]> {
  const halfKnown = (): string => draw().replace(/(.)./g, "$1?");
  const searches: [name: string, path: string, query: () => string][] = [
    ["Half the letters", "find/pattern", halfKnown],
    ["A run, ab*", "find/pattern", () => `${draw().slice(0, 2)}*`],
    ["A rack with a blank", "find/pattern", () => `*/${draw()}?`],
    ["With a meaning", "find/pattern?means=part+of+a+house", halfKnown],
    ["An anagram of two words", "find/anagram", () => draw() + draw()],
  ];
  const rows: Row[] = [];
  for (const [Search, path, query] of searches) {
    await page.evaluate((hash) => location.assign(hash), `#/${path}`);
    const times: number[] = [];
    for (let run = 0; run < 21; run++) {
      await settled(page);
      times.push(await page.locator(".large input").evaluate(timeTyping, query()));
    }
    rows.push({ Search, "Median ms": median(times), "Worst ms": Math.max(...times) });
  }
  await page.close();
  return rows;
}

/** Runs in the page. The time ends with the frame that shows the results. */
async function timeTyping(field: HTMLInputElement, text: string): Promise<number> {
  const start = performance.now();
  field.value = text;
  field.dispatchEvent(new Event("input"));
  do await new Promise(requestAnimationFrame);
  while (document.querySelector("[aria-busy=true]"));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** The thread's own time in microseconds, which other work on the machine does not add to. */
  readonly tdur?: number;
  readonly args: { readonly name?: string };
}

function longestTask(trace: Buffer): number {
  const events: TraceEvent[] = JSON.parse(trace.toString()).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const pages = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  const tasks = events.filter((event) => event.name === "RunTask" && pages.has(threadOf(event)));
  return tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0) / 1000;
}

function longHistory(draw: () => string): string {
  const records = Array.from({ length: GAMES }, (_, at) => {
    const game = new Wordle({ answer: draw().slice(0, 5) });
    for (const word of ["crane", "moist", game.answer]) game.guess(word);
    return makeRecord(game, `game-${at}`, new Date(Date.UTC(2027, 0, 1, 0, at)));
  });
  return exportHistory(records);
}

interface Timing {
  readonly name: string;
  readonly longestTask: number;
  readonly seconds: number;
}

/** The browser slows a page by stalling it from another thread, which overshoots on a busy machine. So both are shown. */
function summarise(usual: readonly Timing[][], slowed: readonly Timing[][]): Row[] {
  return usual[0].map(({ name }, at) => ({
    Interaction: name,
    "Full speed, ms": median(usual.map((run) => run[at].longestTask)),
    [`Slowed ${SLOWDOWN} times, ms`]: median(slowed.map((run) => run[at].longestTask)),
    "All done, s": median(usual.map((run) => run[at].seconds)),
  }));
}

async function interactions(browser: Browser, page: Page, rate: number, draw: () => string): Promise<Timing[]> {
  const timings: Timing[] = [];
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate });
  async function measure(name: string, act: () => Promise<unknown>): Promise<void> {
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
    const start = performance.now();
    await act();
    await settled(page);
    const seconds = (performance.now() - start) / 1000;
    await page.waitForTimeout(300);
    timings.push({ name, longestTask: longestTask(await browser.stopTracing()), seconds });
  }
  // The driver's own search for an element would count as the page's work, so it comes first.
  async function click(name: string, selector: string): Promise<void> {
    const target = page.locator(selector).first();
    await target.scrollIntoViewIfNeeded();
    const { x, y } = (await target.boundingBox()) ?? { x: 0, y: 0 };
    await measure(name, () => page.mouse.click(x + 8, y + 8));
  }
  async function type(name: string, selector: string, text: string): Promise<void> {
    await page.focus(selector);
    await measure(name, () => page.keyboard.type(text, { delay: 100 }));
  }
  async function go(path: string): Promise<void> {
    await page.goto(page.url().replace(/#.*/, `#/${path}`));
    await settled(page);
  }

  await type("Type and play a Wordle guess", ".typing", "crane\n");
  await click("Ask for a hint", ".help button");
  await click("Open Hangman", ".tabs >> text=Hangman");
  await type("Guess three letters", ".typing", "eat");
  await click("Open Find", ".masthead >> text=Find");
  await go("find/pattern?q=a");
  await type("Type a pattern", ".large input", "*e?s");
  await click("Show more matches", ".more");
  await click("Open a definition", ".words button");
  await go("coach");
  await type("Give the coach a guess", ".inline-form input", "crane\n");
  await click("Tap a tile", ".clue-board .tile");
  await go("coach/review");
  await type("Review a game", "form input", "crane moist ghost\n");

  await go("classroom");
  const sentence = (): string => `The ${Array.from({ length: 6 }, draw).join(" ")}. Then it ${draw()}.`;
  for (const sentences of [7000, 70_000]) {
    const book = Array.from({ length: sentences }, sentence).join("\n");
    if (await page.isVisible(".held")) await page.click(".held button");
    await page.evaluate((text) => navigator.clipboard.writeText(text), book);
    await page.focus("textarea");
    await measure(`Paste ${(book.length / 1e6).toFixed(1)} MB of prose`, () => page.keyboard.press("ControlOrMeta+V"));
  }
  await click("Take its words", "button[type=submit]");
  await type("Edit a hint", ".set-words textarea", "a clue");
  await click("Open the worksheet", "text=Worksheet");

  await go("play/statistics");
  const history = scratchFile("games.json", longHistory(draw));
  await measure(`Import ${GAMES} games`, async () => {
    await page.setInputFiles("[type=file]", history);
    await page.waitForSelector(".aside [role=status]:not(:empty)");
  });
  await go("play/wordle");
  await click(`Open statistics on ${GAMES} games`, ".tabs >> text=Statistics");
  await click("Open the daily beside them", ".tabs >> text=Daily");
  await page.close();
  return timings;
}
