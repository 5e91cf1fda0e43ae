// Addresses come from other people. Whatever one holds, the page answers it or says what is wrong with it.
import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seal } from "../../src/base/seal.ts";
import { addressOf, describeInBrowser, PHONE, settled, visit } from "./app.ts";

const RUNS = Number(process.env.WORDWRIGHT_LINK_RUNS ?? 3);
const MARKUP = '"><img id="injected" src="icon.svg"></style><i id="injected">';

const odd = fc.oneof(
  fc.constantFrom(MARKUP, "", " ", "__proto__", "constructor", "-1", "1e999", "0", "\0", "\u202e", "ß", "İ", "😀", "%"),
  fc.constantFrom("w", "é", "?", "(", "a ", "crane.01000 ").map((piece) => piece.repeat(300)),
  fc.string({ unit: "binary", maxLength: 8 }),
);
/** Mostly one of the usual values, so that the odd ones get past the first check. */
const usually = (...values) =>
  fc.oneof({ arbitrary: fc.constantFrom(...values), weight: 3 }, { arbitrary: odd, weight: 1 });
/** A code as it is, cut short, or with something added. */
const damaged = (codes) =>
  fc.oneof(
    { arbitrary: codes, weight: 4 },
    { arbitrary: fc.tuple(codes, fc.nat(40), odd).map(([code, at, added]) => code.slice(0, at) + added), weight: 1 },
  );

const lang = usually("en", "fr", "he", "tr", "zz");
const word = usually("crane", "ice cream", "straße", "ילדה", "a", "bone-head", "w".repeat(30), "<b>x</b>");
const short = (text, most) => text.map((each) => each.slice(0, most));
const set = damaged(
  fc
    .tuple(
      short(usually("Week 1", MARKUP), 80),
      fc.constantFrom("hangman", "wordle"),
      fc.oneof(fc.constant("en"), lang),
      fc.uniqueArray(fc.tuple(word, short(usually("a hint", MARKUP), 300)), {
        selector: ([each]) => each,
        minLength: 1,
        maxLength: 3,
      }),
    )
    .map((fields) => seal(deflateRawSync(JSON.stringify([1, ...fields])))),
);
const code = damaged(fc.tuple(word, lang).map((parts) => seal(Buffer.from(parts.join(":")))));
const flag = usually("1");
const entries = { min: usually("40"), skip: usually("name", "word,phrase,name,abbreviation,foreign"), common: flag };
const search = {
  ...entries,
  q: usually("c?t", "ab*", "/rates"),
  not: word,
  in: word,
  word,
  sort: usually("alpha"),
  squares: flag,
  join: flag,
};
const rules = { mode: usually("hard"), limit: usually("3", "0"), lang, words: usually("", "own") };
const clues = usually("crane.01000 moist.02000", "crane.22222", "crane.22221", "word.2220");
const puzzle = { seed: usually("2"), level: usually("hard"), size: usually("projector") };

/** Each view's parameters. The first is always there. */
const VIEWS = {
  find: search,
  "find/pattern": { ...search, means: usually("", "fruit"), rhymes: word },
  "find/anagram": { q: usually("listen"), with: word, most: usually("2"), ...entries },
  "find/equation": { q: usually("A?~A", "A;~A;A=(4)"), ...entries },
  "find/dictionary": { q: word },
  "find/grid": { side: usually("set"), print: flag, ...entries },
  play: { date: usually("2027-01-05", "2027-02-30", "2026-12-31", "9999-01-01"), boards: usually("2", "3") },
  "play/challenge": { code },
  coach: { clues, next: word, unmarked: flag, length: usually("4"), ...rules },
  "coach/boards": {
    clues: usually("crane.22222,crane.01000", "crane.22222,crane.22222"),
    boards: usually("2"),
    unmarked: flag,
    lang,
  },
  "coach/review": { guesses: usually("soare guilt", "guilt"), answer: word, lost: clues, game: word, ...rules },
  "coach/hangman": { pattern: usually("_a__en", "ta_le"), not: word, lives: usually("1"), lang },
  "classroom/play": { set, size: puzzle.size },
  "classroom/spell": { set },
  "classroom/crossword": { set, ...puzzle },
  "classroom/wordsearch": { set, ...puzzle },
};

/** Runs in the page. */
function findFaults() {
  const text = document.querySelector("main").textContent;
  return [
    document.querySelector("#injected") && "markup",
    text.match(/Something went wrong.{0,100}|.{0,40}(undefined|NaN|Infinity|\[object).{0,40}/)?.[0],
    document.documentElement.scrollWidth > 360 && "too wide",
  ].filter(Boolean);
}

describeInBrowser("links", () => {
  test("odd addresses give a page or a plain message, fit a phone, and stay text", async () => {
    const page = await visit("play", PHONE);
    const faults = [];
    for (const [view, params] of Object.entries(VIEWS)) {
      const requiredKeys = Object.keys(params).filter((name, at) => at === 0 || name === "q");
      for (const chosen of fc.sample(fc.record(params, { requiredKeys }), RUNS)) {
        await page.goto(addressOf(`${view}?${new URLSearchParams(chosen)}`));
        await page.evaluate(() => new Promise(requestAnimationFrame));
        await settled(page);
        for (const fault of await page.evaluate(findFaults)) faults.push({ fault, address: page.url() });
      }
    }
    expect(faults).toEqual([]);
  });
});
