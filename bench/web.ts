// The web app in a real browser: what it downloads, how soon it answers a search, and how soon a tap or key shows.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type Browser, chromium, type Page } from "playwright-core";
import { loadHangmanWords } from "../src/library/words.ts";
import { chromePath, launchOptions, NO_BROWSER, startServer } from "../test/web/chromium.ts";
import { median, printTable } from "./measure.ts";
import { pick } from "./random.ts";
import { benchInteractions, settled } from "./web-interactions.ts";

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
    await benchInteractions(browser, () => open("play/wordle"), draw);
  } finally {
    await browser.close();
    server.stop();
  }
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
