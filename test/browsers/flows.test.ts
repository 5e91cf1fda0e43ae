// The main flow of each screen, offline use and an update, in each of the three browser engines.
import { describe, expect, onTestFinished, test } from "vitest";
import { makeChallenge, makeSetCode } from "wordwright";
import { tempFile } from "../support/cli.ts";
import { host } from "../web/host.ts";
import { BROWSERS } from "./browsers.ts";
import { User } from "./user.ts";

const GRID = "CAT\n.#.\n...\n";
const SET = await makeSetCode({ words: [{ word: "garden", hint: "it has flowers" }] });

const FLOWS = {
  async wordle(user) {
    await user.go(`play/challenge?code=${await makeChallenge("heron")}`);
    await user.type(".typing", "error\n");
    await user.texts(".board .misplaced, .board .exact").toEqual(["E", "R", "O"]);
    await user.press("H");
    await user.browser.type("eron\n");
    await user.texts(".entry h2").toEqual(["heron"]);
    await user.see("bird");
    await user.press("Review this game");
    await user.see("Out of 99, your skill was");
    await user.go("play/statistics");
    await user.texts(".past-games b").toEqual(["heron"]);
  },

  async boardsAndHangman(user) {
    await user.go("play/boards");
    await user.type(".typing", "pygmy\n");
    await user.texts(".boards-grid .tiles").toEqual(Array(4).fill("PYGMY"));
    // A worker that ran twice would have played the first guess twice by now.
    await user.type(".typing", "xylyl\n");
    await user.texts(".boards-grid .tiles").toEqual(Array(4).fill(["PYGMY", "XYLYL"]).flat());
    await user.press("Hangman");
    await user.type(".typing", "q");
    await user.texts(".key.absent, .key.exact").toEqual(["Q"]);
  },

  async find(user) {
    await user.go("find?means=fruit");
    await user.type(".squares input", " e  n");
    await user.texts(".words li:first-child span").toEqual([expect.stringMatching(/lemon|melon|pecan/)]);
    await user.eventually(() => getComputedStyle(document.querySelector(".results-head")).visibility).toBe("visible");
    await user.click(".words button");
    await user.waitFor("dialog .senses");
    await user.press("Done");
    await user.texts("dialog").toEqual([]);
    await user.press("Anagram");
    await user.type(".large input", "dormitory");
    await user.see("dirty");
    await user.go("find/equation?q=A;~A;A=(8:st*)");
    await user.see("desserts");
  },

  async grid(user) {
    await user.go("find/grid?side=set");
    await user.waitFor(".button", "Open a file");
    await user.browser.chooseFile(tempFile(GRID, "grid.txt"));
    await user.type(".crossword > div > div:nth-child(7)", "b");
    await user.press("Fill");
    await user.texts(".crossword").toEqual([expect.stringMatching(/^CAT..B..$/)]);
    await user.press("Print");
    await user.eventually(() => document.querySelector(".sheet")?.shadowRoot.textContent).toContain("Across");
  },

  async coach(user) {
    await user.go("coach");
    await user.type(".inline-form input", "crane\n");
    await user.press("R, absent");
    await user.waitFor("button", "R, elsewhere");
    await user.see("Best guess");
    await user.go("coach/hangman?pattern=_a__e_");
    await user.see("Best letter");
  },

  async classroom(user) {
    await user.go("classroom");
    await user.type("textarea", "acorn\nsquirrel\nharvest");
    await user.press("Take the words");
    await user.press("Word search");
    await user.eventually(() => document.querySelector(".sheet")?.shadowRoot.textContent).toMatch(/squirrel/i);
    await user.click("main a", "Play");
    await user.see("0 of 3 found");
    await user.go(`classroom/crossword?set=${SET}`);
    await user.type(".clue-lists button", "garden");
    await user.see("Solved!");
    await user.go(`classroom/spell?set=${SET}`);
    await user.press("Start the test");
    await user.type(".large input", "garden\n");
    await user.see("1 of 1 right");
  },
};

/** Runs in the page. The addresses of the language packs' files that are kept for use offline. */
const listPacks = async () => (await (await caches.open("wordwright-languages")).keys()).map(({ url }) => url).sort();

/** Runs in the page. Renames the kept files, as if an earlier version with other words had kept them. */
async function outdatePacks() {
  const cache = await caches.open("wordwright-languages");
  for (const request of await cache.keys()) {
    await cache.put(`${request.url}.old`, new Response("old"));
    await cache.delete(request);
  }
}

describe.each(Object.entries(BROWSERS))("%s", (_, start) => {
  async function visit(url) {
    const browser = await start();
    onTestFinished(() => browser.close());
    await browser.open(url);
    return new User(browser);
  }

  test("after one visit, every screen works offline", async () => {
    const { base, stop } = await host();
    const user = await visit(base);
    await user.type(".typing", "pygmy\n");
    await user.texts(".board [role=img]").toEqual(["PYGMY"]);
    await user.see("Ready to use offline.");
    await user.eventually(() => navigator.serviceWorker.controller?.state).toBe("activated");
    stop();
    await user.browser.open(base);
    for (const flow of Object.values(FLOWS)) await flow(user);
  });

  test("an update waits for the tab to close, keeps the game, and renews the chosen language", async () => {
    const { home, base, stop, publishUpdate } = await host();
    const user = await visit(`${base}#/play/wordle`);
    await user.select(".language select", "es");
    await user.see("5 letters · Spanish");
    await user.type(".typing", "perro\n");
    await user.texts(".board [role=img]").toEqual(["PERRO"]);
    await user.see("Ready to use offline.");
    await user.eventually(() => navigator.serviceWorker.controller?.state).toBe("activated");
    const pack = await user.browser.run(listPacks);
    expect(pack.join()).toContain("spanish");

    await user.browser.run(outdatePacks);
    publishUpdate();
    await user.browser.run(async () => void (await (await navigator.serviceWorker.ready).update()));
    await user.see("An update will start when you next open Wordwright.");
    await user.browser.open(home);
    const stateOf = async (scope) => {
      const { waiting, active } = await navigator.serviceWorker.getRegistration(scope);
      return (waiting ?? active).state;
    };
    await user.eventually(stateOf, base).toBe("activated");
    stop();

    await user.browser.open(`${base}#/play/wordle`);
    await user.texts(".board [role=img]").toEqual(["PERRO"]);
    await user.texts("meta[name=version]").toHaveLength(1);
    await user.eventually(listPacks).toEqual(pack);
    await user.go("find?q=coraz?n");
    await user.see("corazón");
  });
});
