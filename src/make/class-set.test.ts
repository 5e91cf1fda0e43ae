import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { WordwrightError } from "../base/errors.ts";
import { seededRandom } from "../base/random.ts";
import { seal } from "../base/seal.ts";
import { makeChallenge } from "../library/sharing.ts";
import { MAX_HINT_LENGTH, MAX_SET_WORDS, makeSetCode, parseSetCode } from "./class-set.ts";
import { currentWord, finishWord, missedWords, startLesson } from "./lesson.ts";
import { selectWords } from "./select-words.ts";
import { makeWorksheet } from "./worksheet.ts";

const word = fc.stringMatching(/^[a-zéßяA-Z][a-zé' <>-]{0,12}$/);
const sets = fc.record({
  title: fc.string({ unit: "binary", maxLength: 30 }),
  game: fc.constantFrom("hangman", "wordle"),
  lang: fc.constantFrom("en", "fr", "tr"),
  words: fc.uniqueArray(fc.record({ word, hint: fc.string({ unit: "binary" }) }), {
    minLength: 1,
    selector: (each) => each.word,
  }),
});
const setOf = (count, hint = () => "") => ({
  title: "",
  game: "hangman",
  lang: "en",
  words: Array.from({ length: count }, (_, at) => ({ word: `word${at}`, hint: hint() })),
});
const entries = (...words) => words.map((text) => ({ word: text, score: 50 }));

test("a set comes back from its code, and from no part of it", async () => {
  const property = fc.asyncProperty(sets, fc.nat(), async (set, cut) => {
    const code = await makeSetCode(set);
    expect(code).toMatch(/^[a-z\d]+$/);
    expect(await parseSetCode(code)).toEqual(set);
    await expect(parseSetCode(code.slice(0, cut % code.length))).rejects.toThrow(WordwrightError);
  });
  await fc.assert(property);
});

test("any other code is refused with our own error", async () => {
  const others = fc.oneof(
    fc.string(),
    fc.uint8Array().map(seal),
    fc.json().map((json) => seal(deflateRawSync(json))),
    fc.constant(makeChallenge("crane")),
  );
  await fc.assert(
    fc.asyncProperty(others, async (code) => {
      await expect(parseSetCode(code)).rejects.toMatchObject({ code: "bad-code" });
    }),
  );
});

test("the largest set fits, and a larger one or a code that unpacks to too much is refused", async () => {
  const random = seededRandom("hints");
  const noise = () => String.fromCharCode(...Array.from({ length: MAX_HINT_LENGTH }, () => 0x4e00 + random() * 20_000));
  const largest = setOf(MAX_SET_WORDS, noise);
  expect(await parseSetCode(await makeSetCode(largest))).toEqual(largest);
  await expect(makeSetCode(setOf(MAX_SET_WORDS + 1))).rejects.toThrow("at most 100 words");
  await expect(makeSetCode(setOf(0))).rejects.toThrow("at least one word");
  const padded = (spaces) => seal(deflateRawSync(`[1,"","hangman","en",[["a",""]]]${" ".repeat(spaces)}`));
  expect((await parseSetCode(padded(10))).words).toHaveLength(1);
  await expect(parseSetCode(padded(20_000_000))).rejects.toThrow("not a classroom set");
});

test("a list keeps its order, and prose gives harmless words of a middling length", () => {
  const blocked = new Set(["unmentionable"]);
  const words = entries("tree", "unmentionable", "lighthouse", "x".repeat(101));
  expect(selectWords(words, { blocked }).taken).toEqual(words.slice(0, 3));
  expect(selectWords(words, { blocked, prose: true })).toEqual({
    taken: entries("lighthouse", "tree"),
    spare: [],
    refused: [
      { text: "unmentionable", reason: "offensive" },
      { text: "x".repeat(101), reason: "too long" },
    ],
  });
  expect(selectWords(entries(...setOf(130).words.map((each) => each.word))).spare).toHaveLength(30);
});

test("prose gives familiar words first, and one form of each", () => {
  const words = entries("disillusionment", "gardened", "gardener", "quixotic", "harvest", "that");
  const { taken } = selectWords(words, { prose: true, preferred: new Set(["gardener", "harvest", "disillusionment"]) });
  expect(taken.map((entry) => entry.word)).toEqual([
    "gardener",
    "harvest",
    "quixotic",
    "that",
    "disillusionment",
    "gardened",
  ]);
});

test("a lesson plays each word once, and knows which were missed", () => {
  const property = fc.property(fc.array(word), fc.string(), (words, seed) => {
    let lesson = startLesson(words, seededRandom(seed));
    const played = [];
    for (let next = currentWord(lesson); next !== undefined; next = currentWord(lesson)) {
      played.push(next);
      lesson = finishWord(lesson, next.length % 2 === 0);
    }
    expect(played.toSorted()).toEqual([...new Set(words)].sort());
    expect(missedWords(lesson)).toEqual(played.filter(({ length }) => length % 2 === 1));
  });
  fc.assert(property);
});

test("a worksheet never spells out an answer", () => {
  const set = { lang: "en", words: [{ word: "on", hint: "Put it on." }] };
  for (const seed of "abcdefgh") {
    expect(makeWorksheet(set, seededRandom(seed))).toMatchObject([{ clue: "Put it ____.", jumble: ["N", "O"] }]);
  }
});
