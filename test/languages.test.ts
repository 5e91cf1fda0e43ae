// The built-in words of each language beside English, whose own are in data.test.ts.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { loadBuiltInLists } from "../src/app/coach/built-in-lists.ts";
import { fingerprint } from "../src/app/coach/opening-book.ts";
import { WORDLE_LENGTHS } from "../src/games/vocabulary.ts";
import { hangmanHint, loadLanguage, newHangman, newWordle, solveHangman, solveWordle } from "../src/index.ts";
import { packOf } from "../src/languages/packs.ts";
import { languageOf } from "../src/library/platform.ts";

const LANGUAGES = [
  // What must never be an answer: a name, an English stray, a conjugated form, a plural and an obscenity.
  {
    lang: "es",
    daily: "76819c167d98",
    word: "corazón",
    refused: "pedro green llega gatos joder choca congo",
    guess: "comes",
  },
  {
    lang: "fr",
    daily: "662d51c77edc",
    word: "château",
    refused: "louis queen donne elles merde trust sucer",
    guess: "irons",
  },
  {
    lang: "de",
    daily: "166ee716f9d2",
    word: "Straße",
    refused: "bernd young baute hunde arsch horst lunch",
    guess: "läuft",
  },
  {
    lang: "pt",
    daily: "d8c61fc753d4",
    word: "coração",
    refused: "jorge drive falou olhos merda babel slide",
    guess: "comeu",
  },
];

const themesIn = (text) => new Set(text.match(/^[^\t]+/gm));

describe.each(LANGUAGES)("$lang", ({ lang, daily, word, refused, guess }) => {
  const language = languageOf({ lang });
  const { letters } = language;
  const keys = (words) => words.map((each) => letters.key(each));

  test("the lexicon has 100,000 forms, and finds one without its accents", async () => {
    const lexicon = await loadLanguage(lang);
    expect(lexicon.list.size).toBeGreaterThan(100_000);
    expect(lexicon.find(letters.key(word))[0].word).toBe(word);
  });

  test("the pack is under 1.5 MB compressed", () => {
    const folder = `data/${packOf(lang).words.folder}`;
    const sizes = readdirSync(folder).map((name) => gzipSync(readFileSync(`${folder}/${name}`)).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1.5e6);
  });

  test.each(WORDLE_LENGTHS)("the lists of %i letters agree with each other", async (length) => {
    const { answers, plausible, guesses } = await language.wordleWords(length);
    const [accepted, blocked] = [new Set(keys(guesses)), await language.blockList()];
    expect(new Set(keys(answers)).size).toBe(answers.length);
    expect(answers.length).toBeGreaterThanOrEqual(length === 4 ? 500 : 1100);
    expect(keys(answers).filter((key) => !accepted.has(key))).toEqual([]);
    const keyboard = new RegExp(`^[${packOf(lang).keyboard}]{${length}}$`);
    expect([...accepted].filter((key) => !keyboard.test(key))).toEqual([]);
    const suggested = [...answers, ...plausible, ...(await language.readLines(`probes-${length}`))];
    expect(suggested.filter((each) => blocked.has(each.toLowerCase()))).toEqual([]);
    expect((await language.schedule(length)).toSorted()).toEqual(answers);
    const [stamp, ...book] = await language.readLines(`openers-${length}`);
    expect([Number(stamp), book.length > 0]).toEqual([fingerprint(await loadBuiltInLists(language, length)), true]);
  });

  test("no daily word changes", async () => {
    const schedules = await Promise.all(WORDLE_LENGTHS.map((length) => language.schedule(length)));
    expect(createHash("sha256").update(schedules.join()).digest("hex").slice(0, 12)).toBe(daily);
  });

  test("answers are plain words, and an inflection is a guess", async () => {
    const answers = keys((await language.wordleWords(5)).answers);
    expect(refused.split(" ").filter((each) => answers.includes(each))).toEqual([]);
    const game = await newWordle({ lang });
    expect([game.guess("which").ok, game.guess(guess).ok]).toEqual([false, true]);
  });

  test("the solvers give words of the language", async () => {
    const { guesses } = await language.wordleWords(5);
    expect(guesses).toContain((await solveWordle({ lang })).guess);
    const pattern = `_${letters.key(word).slice(1)}`.replaceAll(letters.key(word)[0], "_");
    expect((await solveHangman({ lang, pattern })).candidates).toContain(word);
  });

  test("Hangman has every theme, and a hint for each word that does not give it away", async () => {
    const themes = await language.read("themes");
    expect(themesIn(themes)).toEqual(themesIn(await languageOf().read("themes")));
    const [hints, blocked] = [await language.hints(), await language.blockList()];
    const isFair = (each) => !hints.get(each).text.includes(`"${each}"`) && !blocked.has(each.toLowerCase());
    expect((await language.hangmanWords()).filter((each) => !isFair(each))).toEqual([]);
  });
});

test("a French word is not explained by its English look-alike", async () => {
  const hint = async (answer) => (await hangmanHint(await newHangman({ lang: "fr", answer }))).message;
  expect(await hint("pain")).toContain('"bread" in English');
  expect(await hint("piano")).toContain("theme: music");
});

test("a word that is set without its accents is revealed with them", async () => {
  expect((await newWordle({ lang: "es", answer: "arbol" })).answer).toBe("árbol");
});

test("a language without words is refused", async () => {
  await expect(newWordle({ lang: "it" })).rejects.toThrow("There are no built-in words for Italian.");
  await expect(loadLanguage("is")).rejects.toThrow("There are no built-in words for Icelandic.");
});
