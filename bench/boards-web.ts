// How soon the coach advises on several boards in a real browser, over whole games on the built-in words.
import { chromium, type Page } from "playwright-core";
import { sample, seededRandom } from "../src/base/random.ts";
import { scoreGuess } from "../src/library/marks.ts";
import { loadWordleWords } from "../src/library/words.ts";
import { chromePath, launchOptions, NO_BROWSER, startServer } from "../test/web/chromium.ts";
import { median, printTable } from "./measure.ts";
import { SEED } from "./random.ts";

const GAMES = 8;

export async function benchBoardsWeb(): Promise<void> {
  if (!chromePath) return console.log(`\nSkipped several boards in the web app: ${NO_BROWSER}.`);
  const [browser, server] = await Promise.all([chromium.launch(launchOptions()), startServer()]);
  const { answers } = await loadWordleWords(5);
  const random = seededRandom(SEED);
  const rows = [];
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    // The first advice waits for the words to download.
    await page.goto(`${server.address}#/coach`);
    await page.waitForSelector(".verdict");
    for (const boards of [2, 4, 8]) {
      const times: number[] = [];
      for (let game = 0; game < GAMES; game++) times.push(...(await playGame(page, sample(answers, boards, random))));
      rows.push({ boards, positions: times.length, "median ms": median(times), "slowest ms": Math.max(...times) });
    }
  } finally {
    await browser.close();
    server.stop();
  }
  printTable("Several boards in the web app: from new marks to the advice", rows);
}

/** Follows the advice to the end, and gives the milliseconds that each took. */
async function playGame(page: Page, answers: readonly string[]): Promise<number[]> {
  const guesses: string[] = [];
  const times: number[] = [];
  const rowsOf = (answer: string): string =>
    guesses.map((guess) => `${guess}.${scoreGuess(guess, answer).join("")}`).join(" ");
  while (!answers.every((answer) => guesses.includes(answer))) {
    const clues = guesses.length > 0 ? answers.map(rowsOf).join() : "";
    const start = performance.now();
    await page.evaluate(waitForAdvice, `#/coach/boards?${new URLSearchParams({ boards: `${answers.length}`, clues })}`);
    times.push(performance.now() - start);
    guesses.push((await page.innerText(".verdict h2")).toLowerCase());
  }
  return times;
}

/** Runs in the page. */
function waitForAdvice(address: string): Promise<void> {
  return new Promise((resolve) => {
    let wasBusy = false;
    const observer = new MutationObserver(() => {
      if (document.querySelector("[aria-busy=true]")) wasBusy = true;
      else if (wasBusy) resolve(observer.disconnect());
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    location.hash = address;
  });
}
