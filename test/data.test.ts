import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeSchedule } from "../data/make/daily.ts";
import { blankOut } from "../src/words/blank-out.ts";
import { describeWithReference, reference } from "./support/reference.ts";

const lines = (path) => readFileSync(path, "utf8").trimEnd().split(/\r?\n/);
const data = (name) => lines(new URL(`../data/english/${name}.txt`, import.meta.url));
const written = (name) =>
  lines(new URL(`../data/written/${name}.tsv`, import.meta.url)).map((line) => line.split("\t"));
const share = (words, list) => words.filter(Set.prototype.has, new Set(list)).length / words.length;

const lexicon = data("lexicon");
const scores = new Map(
  lexicon.map((line) => line.split(";")).map(([entry, score]) => [entry, Number.parseInt(score, 10)]),
);
const blocked = new Set(data("blocked"));
const slurs = new Set(data("slurs"));

describe("the lexicon", () => {
  test("has each entry once, scored from 0 to 100", () => {
    expect(scores.size).toBe(lexicon.length);
    expect(scores.size).toBeGreaterThan(500_000);
    expect(scores.size).toBeLessThan(600_000);
    expect(lexicon.filter((line) => !/^[\p{L}'][\p{L}\d '.&/-]*;(?:100|[1-9]?\d)[pnaf]?$/u.test(line))).toEqual([]);
  });

  test("keeps spellings apart, and has no possessives", () => {
    const entries = ["Polish", "polish", "can't", "cant", "café", "ice cream", "ate up", "NASA", "colour"];
    expect(entries.filter((entry) => !scores.has(entry))).toEqual([]);
    expect(["cat's", "Paris's", "genus Felis", "Panthera tigris"].filter((entry) => scores.has(entry))).toEqual([]);
  });

  test("has everyday phrases, their inflections and new words, but no fragments", () => {
    const entries =
      "yo-yos,ex-con,f-stop,break the ice,over the moon,on edge,admin,cyber,mochi,queso,selfie,chin-ups,F sharp";
    expect(entries.split(",").filter((entry) => !scores.has(entry))).toEqual([]);
    expect(
      "weren,thats,clich,it okay,it he,a air,cat I,dos I,haves a ball,of is,broke at,Inthe"
        .split(",")
        .filter((entry) => scores.has(entry)),
    ).toEqual([]);
  });

  test.each([
    ["sorry", "edits"],
    ["lemon", "limn"],
    ["lemons", "limn"],
    ["ice cream", "ice plant"],
    ["Paris", "paris"],
    ["bill", "Bill"],
    ["a", "TV"],
    ["TV", "e"],
    ["hen", "hes"],
    ["feck", "fuck"],
    ["Wankel", "wanker"],
  ])("ranks %s above %s", (common, rare) => {
    expect(scores.get(common)).toBeGreaterThan(scores.get(rare));
  });
});

describe("blocking", () => {
  test("slurs are entries of the lexicon, and blocked", () => {
    expect([...slurs].filter((entry) => !scores.has(entry))).toEqual([]);
    expect([...slurs].filter((entry) => /^[a-z]+$/.test(entry) && !blocked.has(entry))).toEqual([]);
  });

  test("covers inflections and phrases", () => {
    expect(["wetbacks", "Chinamen", "poor white trash"].filter((entry) => !slurs.has(entry))).toEqual([]);
    expect(["whores", "pissed", "raping", "shitty"].filter((word) => !blocked.has(word))).toEqual([]);
  });

  test.each(
    "pawn welfare spade spices shatter monger niggle snigger cocktail assess grape therapist shiitake raccoon".split(
      " ",
    ),
  )("spares %s", (word) => {
    expect([scores.has(word), blocked.has(word), slurs.has(word)]).toEqual([true, false, false]);
  });

  test("no Hangman word or phrase is blocked", () => {
    const isFit = (entry) =>
      /^(?:[a-z]{4,15}|[a-z]+(?: [a-z]+)+)$/.test(entry) && !entry.split(" ").some((word) => blocked.has(word));
    expect(data("hangman").filter((entry) => !isFit(entry))).toEqual([]);
  });
});

describe.each(["hints", "children"])("the written %s", (name) => {
  const rows = written(name);

  test("are short, fit for a class, and give no word away", () => {
    const isFaulty = ([word, , hint]) =>
      hint.length > 90 ||
      blankOut(hint, word) !== hint ||
      hint
        .toLowerCase()
        .split(/[^a-z]+/)
        .some((part) => blocked.has(part));
    expect(rows.filter(isFaulty)).toEqual([]);
    expect(new Set(rows.map(([word]) => word)).size).toBe(rows.length);
  });
});

test("every word that a game deals by default has a written hint", () => {
  const hinted = new Set(written("hints").map(([word]) => word));
  const dealt = [...data("hangman"), ...data("answers-5"), ...written("themes").map(([, word]) => word)];
  expect(dealt.filter((word) => !hinted.has(word))).toEqual([]);
});

describe.each([4, 5, 6, 7])("Wordle words of %i letters", (length) => {
  const [answers, plausible, guesses, daily] = ["answers", "plausible", "guesses", "daily"].map((name) =>
    data(`${name}-${length}`),
  );

  test("answers and plausible words are apart, accepted and not blocked", () => {
    const pool = [...answers, ...plausible];
    expect(new Set(pool).size).toBe(pool.length);
    expect(share(pool, guesses)).toBe(1);
    expect(pool.filter((word) => blocked.has(word))).toEqual([]);
    expect(guesses.filter((word) => word.length !== length || /[^a-z]/.test(word))).toEqual([]);
  });

  test("probes are accepted, and neither blocked nor possible answers", () => {
    const probes = data(`probes-${length}`);
    const others = new Set([...answers, ...plausible, ...blocked]);
    expect(share(probes, guesses)).toBe(1);
    expect(probes.filter((word) => others.has(word))).toEqual([]);
  });

  test("answers are no plurals, plain past forms, names, slang or upsetting words", () => {
    const unfit = "cats mice used kill baked geese paris wanna slave tables walked murder cities walking suicide".split(
      " ",
    );
    expect(answers.filter((word) => unfit.includes(word))).toEqual([]);
  });

  test("guesses are no fragments, names or numerals", () => {
    const unfit = "aren didn weren thats clich agust notre petre david italy xviii couldn sydney shouldn germany";
    expect(guesses.filter((word) => unfit.split(" ").includes(word))).toEqual([]);
  });

  test("the daily words are answers, and last for years", () => {
    expect(share(daily, answers)).toBe(1);
    expect(new Set(daily.slice(0, 3 * 365)).size).toBe(3 * 365);
  });
});

describe("the daily schedule", () => {
  test("is as published: only a word that has been withdrawn may change this", () => {
    const days = [4, 5, 6, 7].map((length) => data(`daily-${length}`));
    expect(createHash("sha256").update(days.join("\n")).digest("hex").slice(0, 16)).toBe("f5826d8201b27abf");
  });

  test("changes only on the days of words that are gone, whatever is added", () => {
    const words = fc.uniqueArray(fc.stringMatching(/^[a-z]{4}$/), { minLength: 2 });
    fc.assert(
      fc.property(words, words, fc.infiniteStream(fc.boolean()), (first, added, keeps) => {
        const published = makeSchedule(first);
        expect(published.toSorted()).toEqual(first.toSorted());
        const answers = [...new Set([...first.filter((_, at) => at === 0 || keeps.next().value), ...added.slice(2)])];
        const schedule = makeSchedule(answers, published);
        expect(schedule).toEqual(published.map((word) => (answers.includes(word) ? word : expect.toBeOneOf(answers))));
        if (answers.length >= published.length) expect(new Set(schedule).size).toBe(published.length);
      }),
    );
  });
});

describeWithReference("the built-in words beside published Wordle lists", () => {
  test("accept over 90% of the guesses", () => {
    expect(share(lines(reference("wordle/allowed-12972.txt")), data("guesses-5"))).toBeGreaterThan(0.9);
  });

  test("expect over 97% of the answers from a small pool", () => {
    const pool = [...data("answers-5"), ...data("plausible-5")];
    expect(share(lines(reference("wordle/answers-2315.txt")), pool)).toBeGreaterThan(0.97);
    expect(pool.length).toBeLessThan(3500);
  });
});
