// The web app in a real browser: what it downloads, how soon it answers a search, and how soon a tap or key shows.
import { chromium, type Page } from "playwright-core";
import { loadHangmanWords } from "../src/library/words.ts";
import { chromePath, launchOptions, NO_BROWSER, startServer } from "../test/web/chromium.ts";
import { FIRST_GAME_KB, firstDownloads } from "../test/web/first-game.ts";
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
    const sizes = await firstDownloads(await browser.newPage({ serviceWorkers: "block" }), server.address);
    printTable(
      `Web: downloads before the first game, which may take ${FIRST_GAME_KB} kB`,
      Object.entries(sizes).map(([Files, kB]) => ({ Files, kB })),
    );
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
