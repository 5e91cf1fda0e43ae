// How soon a tap or a key shows its effect on each screen of the web app, with the processor slowed as a phone's is.
import type { Browser, Page } from "playwright-core";
import { exportHistory } from "../src/games/history/format.ts";
import { makeRecord } from "../src/games/history/record.ts";
import { Wordle } from "../src/games/wordle/wordle.ts";
import { median, printTable, scratchFile } from "./measure.ts";

const PHONE_SLOWDOWN = 4;
/** Chromium slows a page by the wall clock, so on a busy machine use `BENCH_SLOWDOWN=1`, and read only the own time. */
const SLOWDOWN = Number(process.env.BENCH_SLOWDOWN ?? PHONE_SLOWDOWN);
const TARGET_MS = 100;
/** Each in a new profile, so every interaction is timed on its first use. */
const RUNS = 3;
const GAMES = 100_000;

/** The upper half of a 15 by 15 grid, with its middle row. The rest is the same, turned round. */
const HALF_GRID = [
  "....#.....#....",
  "....#.....#....",
  "....#.....#....",
  "......#........",
  "###....#.......",
  "...#....#...###",
  ".....#....#....",
  "....#.....#....",
];
const GRID = [
  ...HALF_GRID,
  ...HALF_GRID.slice(0, -1)
    .map((row) => [...row].reverse().join(""))
    .reverse(),
].join("\n");

interface Timing {
  readonly name: string;
  /** The wait for the slowest of its taps and keys. */
  readonly shown: number;
  /** The most processor time that the page's thread took within such a wait, on a phone. */
  readonly ownTime: number;
  /** What a tap would have to wait for at worst, up to the end of the results. */
  readonly longestTask: number;
}

export async function benchInteractions(
  browser: Browser,
  open: () => Promise<Page>,
  draw: () => string,
): Promise<void> {
  const history = scratchFile("games.json", longHistory(draw));
  const runs: Timing[][] = [];
  for (let run = 0; run < RUNS; run++) {
    console.error(`Taps and keys: run ${run + 1} of ${RUNS}`);
    const user = new TimedUser(browser, await open());
    await user.slowDown();
    for (const screen of [play, find, grid, coach, classroom]) await screen(user, draw);
    await statistics(user, history);
    await user.page.close();
    runs.push(user.timings);
  }
  const rows = runs[0].map(({ name }, at) => ({
    Interaction: name,
    "Shown after, ms": median(runs.map((run) => run[at].shown)),
    "Own time, ms": median(runs.map((run) => run[at].ownTime)),
    "Longest task, ms": median(runs.map((run) => run[at].longestTask)),
  }));
  const slowed =
    SLOWDOWN === PHONE_SLOWDOWN ? "with the page slowed" : "with own time and tasks scaled to a page slowed";
  printTable(`Web: taps and keys ${slowed} ${PHONE_SLOWDOWN} times, as the median of ${RUNS} runs`, rows);
  const judged = SLOWDOWN === PHONE_SLOWDOWN ? "Shown after, ms" : "Own time, ms";
  const late = rows.filter((row) => row[judged] > TARGET_MS).map((row) => row.Interaction);
  console.log(`\nOver ${TARGET_MS} ms by "${judged}": ${late.join("; ") || "none"}.`);
}

async function play(user: TimedUser): Promise<void> {
  await user.type("Play a Wordle guess", ".typing", "crane\n");
  await user.click("Tap a key", ".key");
  await user.click("Ask for a hint", ".help button");
  await user.click("Open Options", "text=Options");
  await user.page.keyboard.press("Escape");
  await user.click("Open Hangman", ".tabs >> text=Hangman");
  await user.type("Guess three letters", ".typing", "eat");
  await user.go("play?boards=8");
  await user.type("Play two guesses on eight boards", ".typing", "crane\nmoist\n");
  for (const word of ["bulgy", "fuzzy", "vivid", "jazzy", "whelp", "dwarf", "pygmy"]) {
    await user.page.keyboard.type(`${word}\n`);
    await user.page.locator(".boards-grid .tiles", { hasText: word }).first().waitFor();
  }
  await user.type("Play the tenth there", ".typing", "kiosk\n");
}

async function find(user: TimedUser): Promise<void> {
  await user.click("Open Find", ".masthead >> text=Find");
  await user.type("Fill in squares", ".squares input", "s a");
  await user.click("Show letters by square", "text=Letters by square");
  await user.go("find/pattern?q=a");
  await user.type("Type a pattern", ".large input", "*e?s");
  await user.click("Show more matches", ".more");
  await user.click("Open a definition", ".words button");
  await user.go("find/anagram");
  await user.type("Type an anagram", ".large input", "listen");
  await user.go("find/equation?q=AB");
  await user.type("Type an equation", ".large input", ";BA");
}

async function grid(user: TimedUser): Promise<void> {
  await user.go("find/grid?side=set");
  await user.page.setInputFiles("[type=file]", scratchFile("grid.txt", GRID));
  await user.click("Tap a square of a 15 by 15 grid", ".crossword > div > div:nth-child(7)");
  await user.type("Type in the grid", ".crossword > input", "are");
  await user.type("Write a clue", ".clue-bar input", "clue");
  await user.click("Fill the grid", "button.primary");
  await user.click("Undo", "text=Undo");
}

async function coach(user: TimedUser): Promise<void> {
  await user.go("coach");
  await user.type("Give the coach a guess", ".inline-form input", "crane\n");
  await user.click("Tap a tile", ".clue-board .tile");
  await user.go("coach/review");
  await user.type("Review a game", "form input", "soare guilt\n");
}

async function classroom(user: TimedUser, draw: () => string): Promise<void> {
  const { page } = user;
  await user.go("classroom");
  const sentence = (): string => `The ${Array.from({ length: 6 }, draw).join(" ")}. Then it ${draw()}.`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), Array.from({ length: 7000 }, sentence).join("\n"));
  await page.focus("textarea");
  await user.measure("Paste half a megabyte of prose", () => page.keyboard.press("ControlOrMeta+V"));
  await user.click("Take its words", "button[type=submit]");
  await user.type("Edit a hint", ".set-words textarea", "clue");
  await user.click("Make a crossword", "a:text-is('Crossword')");
  await user.click("Open it as a pupil", "main a:text-is('Play')");
  await user.type("Type an answer", ".crossword > input", "abc");
  await user.go(page.url().replace(/.*#\/classroom\/crossword/, "classroom/wordsearch"));
  await user.click("Tap a letter of a word search", "td");
}

async function statistics(user: TimedUser, history: string): Promise<void> {
  await user.go("play/statistics");
  await user.page.setInputFiles("[type=file]", history);
  await user.page.waitForSelector(".aside [role=status]:not(:empty)");
  await user.click("Open the daily word", ".tabs >> text=Daily");
  await user.click("Open the statistics of 100,000 games", ".tabs >> text=Statistics");
}

export async function settled(page: Page): Promise<void> {
  const idle = (): boolean => !!document.querySelector("h1") && !document.querySelector("[aria-busy=true], .working");
  await page.waitForFunction(idle, undefined, { polling: 50 });
}

class TimedUser {
  readonly timings: Timing[] = [];

  constructor(
    readonly browser: Browser,
    readonly page: Page,
  ) {}

  async slowDown(): Promise<void> {
    await this.page.evaluate(watchInput);
    const device = await this.page.context().newCDPSession(this.page);
    await device.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  }

  async measure(name: string, act: () => Promise<unknown>): Promise<void> {
    const { browser, page } = this;
    await page.evaluate(() => performance.clearMeasures());
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "blink.user_timing"] });
    await act();
    await page.waitForFunction(() => performance.getEntriesByName("shown").length > 0, undefined, { polling: 100 });
    await settled(page);
    await page.waitForTimeout(100);
    const trace = await browser.stopTracing();
    const delays = await page.evaluate(() => performance.getEntriesByName("shown").map(({ duration }) => duration));
    this.timings.push({ name, shown: Math.max(...delays), ...processorTimes(trace) });
  }

  /** The driver's own search for the element would count as the page's work, so it comes first. */
  async click(name: string, selector: string): Promise<void> {
    const target = this.page.locator(selector).first();
    await target.waitFor();
    await settled(this.page);
    await target.hover();
    await this.measure(name, async () => {
      await this.page.mouse.down();
      await this.page.mouse.up();
    });
  }

  async type(name: string, selector: string, text: string): Promise<void> {
    await this.page.focus(selector);
    await this.page.keyboard.press("End");
    await this.measure(name, () => this.page.keyboard.type(text, { delay: 120 }));
  }

  async go(path: string): Promise<void> {
    await this.page.goto(this.page.url().replace(/#.*/, `#/${path}`));
    await settled(this.page);
  }
}

/** Runs in the page. Measures from each tap or key to the end of the first frame in which the page or a field has changed. */
function watchInput(): void {
  const waiting: number[] = [];
  addEventListener("pointerup", ({ timeStamp }) => waiting.push(timeStamp), true);
  addEventListener("keydown", ({ key, timeStamp }) => /^(.|Enter)$/.test(key) && waiting.push(timeStamp), true);
  const observer = new MutationObserver(() => dispatchEvent(new Event("changed")));
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  // The games and the grids take their keys through an invisible field.
  addEventListener(
    "input",
    ({ target }) => !(target as Element).matches(".typing, .crossword > input") && dispatchEvent(new Event("changed")),
  );
  addEventListener("changed", () => {
    for (const start of waiting.splice(0))
      requestAnimationFrame(() => setTimeout(() => performance.measure("shown", { start })));
  });
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** The phase: `b` begins a measure. */
  readonly ph: string;
  readonly ts: number;
  readonly dur?: number;
  /** The thread's own time in microseconds, which other work on the machine does not add to. */
  readonly tdur?: number;
  readonly args: { readonly name?: string };
}

function processorTimes(trace: Buffer): Pick<Timing, "ownTime" | "longestTask"> {
  const events: TraceEvent[] = JSON.parse(trace.toString()).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const pages = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  const tasks = events.filter((event) => event.name === "RunTask" && pages.has(threadOf(event)));
  const edges = (phase: string): number[] =>
    events.flatMap(({ name, ph, ts }) => (name === "shown" && ph === phase ? ts : [])).sort((a, b) => a - b);
  const ends = edges("e");
  const waits = edges("b").map((start, at) =>
    tasks.reduce((sum, { ts, dur = 0, tdur = 0 }) => {
      const overlap = Math.min(ts + dur, ends[at]) - Math.max(ts, start);
      return overlap > 0 ? sum + (tdur * overlap) / dur : sum;
    }, 0),
  );
  const onPhone = (times: number[]): number =>
    (times.reduce((most, time) => Math.max(most, time)) / 1000) * (PHONE_SLOWDOWN / SLOWDOWN);
  return { ownTime: onPhone(waits), longestTask: onPhone(tasks.map(({ tdur = 0 }) => tdur)) };
}

function longHistory(draw: () => string): string {
  const records = Array.from({ length: GAMES }, (_, at) => {
    const game = new Wordle({ answer: draw().slice(0, 5) });
    for (const word of ["crane", "moist", game.answer]) game.guess(word);
    return makeRecord(game, `game-${at}`, new Date(Date.UTC(2027, 0, 1, 0, at)));
  });
  return exportHistory(records);
}
