import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { WordwrightError } from "../../base/errors.ts";
import { Letters } from "../letters.ts";
import { WordList } from "../word-list.ts";
import { readWordList } from "./list.ts";

const read = (text, options = {}) => readWordList(text, options).list.words();
const detail = (text, key) => [...readWordList(text).list].map((entry) => `${entry.word}=${entry[key]}`);

describe("a list in any supported form reads back the same", () => {
  const word = fc.string({ unit: fc.constantFrom(..."bcfhkuzéñжλ"), minLength: 2, maxLength: 8 });
  const entry = fc.record({
    word: fc.oneof(
      { arbitrary: word, weight: 9 },
      fc.tuple(word, fc.constantFrom("-", "'"), word).map((parts) => parts.join("")),
    ),
    score: fc.integer({ min: 6, max: 2 ** 40 }),
    definition: fc.array(word, { minLength: 3, maxLength: 6 }).map((parts) => parts.join(" ")),
  });
  const entries = fc.uniqueArray(entry, { minLength: 3, maxLength: 30, selector: ({ word }) => word });
  const rows =
    (write, ...above) =>
    (all) => [...above, ...all.map(write)];
  const forms = {
    plain: [rows(({ word }) => word)],
    quoted: [rows(({ word }) => `"${word}"`)],
    numbered: [rows(({ word }, at) => `${at + 1}. ${word}`)],
    "bare numbers": [rows(({ word }, at) => `${at + 1} ${word}`)],
    bullets: [rows(({ word }) => `• ${word}`)],
    commas: [(all) => [all.map(({ word }) => word).join(", ")]],
    "numbered on one line": [(all) => [all.map(({ word }, at) => `${at + 1}) ${word}`).join("  ")]],
    "extra fields": [rows(({ word, score }) => `${word};${score};x;7`), "score"],
    "decimal comma": [rows(({ word, score }) => `${word} ${score},0`), "score"],
    thousands: [rows(({ word, score }) => `${word},"${score.toLocaleString("en")}"`), "score"],
    ranked: [rows(({ word, score }, at) => `${at + 1},${word},${score}`, "Rank,Word,Count"), "score"],
    ...Object.fromEntries([
      ...[" ", "\t", ",", ";", ", "].flatMap((gap) => [
        [`count last ${JSON.stringify(gap)}`, [rows(({ word, score }) => word + gap + score), "score"]],
        [`count first ${JSON.stringify(gap)}`, [rows(({ word, score }) => score + gap + word), "score"]],
        [`header ${JSON.stringify(gap)}`, [rows(({ word, score }) => word + gap + score, `word${gap}count`), "score"]],
      ]),
      ...["\t", ": ", " - ", ",", ";"].map((gap) => [
        `definition ${JSON.stringify(gap)}`,
        [rows(({ word, definition }) => word + gap + definition), "definition"],
      ]),
    ]),
    "named columns": [rows(({ word, definition }) => `"${definition}",${word}`, "Meaning,Word"), "definition"],
  };
  const saving = fc.record({
    above: fc.constantFrom([], [], ["Spelling words for week 3"], ["Animals:", ""], ["# a comment"], ["Zoo", "====="]),
    end: fc.constantFrom("\n", "\r\n", "\r", "\n\n", " \n"),
    encoding: fc.constantFrom("utf8", "utf16le"),
    form: fc.constantFrom("NFC", "NFD"),
  });

  it.each(Object.keys(forms))("%s", (name) => {
    const [write, kept = "word"] = forms[name];
    fc.assert(
      fc.property(entries, saving, (all, { above, end, encoding, form }) => {
        const text = `\ufeff${[...above, ...write(all)].join(end)}`.normalize(form);
        const pick = (entry) => [entry.word, entry[kept]];
        expect([...readWordList(Buffer.from(text, encoding)).list].map(pick)).toEqual(all.map(pick));
      }),
      { numRuns: 60 },
    );
  });
});

it.each([
  ["To err is human; to forgive, divine", ["To err is human; to forgive, divine"]],
  ["To err is human; to forgive, divine\ncat\ndog", ["To err is human; to forgive, divine", "cat", "dog"]],
  ["To err is human; to forgive, divine\nCAT;50\nDOG;40", ["To err is human; to forgive, divine", "CAT", "DOG"]],
  ["New York\ncat\nApollo 13\ndog", ["New York", "cat", "Apollo 13", "dog"]],
  ["Wednesday\nbecause\ndon't\nice cream", ["Wednesday", "because", "don't", "ice cream"]],
  ["Spelling list: farm animals\ncow\npig", ["cow", "pig"]],
  ["Animals of the farm\ncow\npig", ["cow", "pig"]],
  ["Animals\n\ncow\npig", ["cow", "pig"]],
  ["cow\n\npig\nhen", ["cow", "pig", "hen"]],
  ["Word\ncow\npig", ["cow", "pig"]],
  ["word\ncow\npig", ["word", "cow", "pig"]],
  ["Week 1\ncow\nWeek 2\npig\nBonus words:\nhen", ["cow", "pig", "hen"]],
  ["Week 3: because, ice cream, and Wednesday.", ["because", "ice cream", "Wednesday"]],
  ["cow, pig, hen,\ngoat, duck\nhorse", ["cow", "pig", "hen", "goat", "duck", "horse"]],
  ["cow, ice cream", ["cow", "ice cream"]],
  ["cow pig hen goat duck", ["cow", "pig", "hen", "goat", "duck"]],
  ["cow\tpig\then\ngoat\tduck\tdog", ["cow", "pig", "hen", "goat", "duck", "dog"]],
  ['["cow", "pig", "hen"]', ["cow", "pig", "hen"]],
  ["APPLE\nApple\napple\npear # ripe\n", ["apple", "pear"]],
  ["sep=;\nFruit;;\n;;\nword;count;\napple;7;\npear;9;", ["apple", "pear"]],
  ["Wort Anzahl\nich 500\ndu 400", ["ich", "du"]],
  ["```txt\nsep=;\nCAT;n/a\nDOG;50\nOWL;40\n```", ["CAT", "DOG", "OWL"]],
  ["a small pet\tcat\na bird of the night\towl", ["cat", "owl"]],
  ["a small pet - cat\na bird that hunts at night - owl", ["cat", "owl"]],
  ["Monday: cat, dog\nLong a: rain, train", ["cat", "dog", "rain", "train"]],
  ["cat,dog\nhen,pig\ncow", ["cat", "dog", "hen", "pig", "cow"]],
  ["cat | dog | hen", ["cat", "dog", "hen"]],
  ["cat • dog • hen", ["cat", "dog", "hen"]],
  ["cat    dog    hen\npig     cow   fox", ["cat", "dog", "hen", "pig", "cow", "fox"]],
  ["o\tcat\no\tdog", ["cat", "dog"]],
  ["#1 cat\n#2 dog", ["cat", "dog"]],
  ["cat, dog, hen and pig", ["cat", "dog", "hen", "pig"]],
  ["cat, dog, hen\npig\ncow\nfox\nant\nbee", ["cat", "dog", "hen", "pig", "cow", "fox", "ant", "bee"]],
  [
    "Name: ______\nWeek 5 Spelling Words\n1. cat*\n2 - dog\n3. knight (silent k)\n4. hen\nChallenge words: rhythm, yacht\nBonus: gnu",
    ["cat", "dog", "knight", "hen", "rhythm", "yacht", "gnu"],
  ],
  ["3\ncat/S\ndog/SM\nand", ["cat", "dog", "and"]],
])("reads %j", (text, words) => expect(read(text)).toEqual(words));

it("reads the lines of a long list as it reads them in a short one", () => {
  const word = fc.constantFrom("cat", "Cat", "ice cream", "l'été", " pad ", "R2D2", "", "# note", "7", "x\x07y");
  fc.assert(
    fc.property(
      fc.array(fc.tuple(word, fc.nat(99)), { maxLength: 30 }),
      fc.constantFrom("", ";", "\t"),
      (rows, gap) => {
        const filler = (count) => Array.from({ length: count }, (_, at) => [`w${"z".repeat(at)}`, 50]);
        const write = (all) => all.map(([word, score]) => word + (gap && word && gap + score)).join("\n");
        const [short, long] = [85, 150].map((count) => {
          const { list, skipped } = readWordList(write([...filler(count), ...rows]));
          return [[...list].slice(count), skipped.map((skip) => ({ ...skip, line: skip.line - count }))];
        });
        expect(long).toEqual(short);
      },
    ),
  );
});

it("keeps scores, and phrases whole", () => {
  expect(detail("To err is human; to forgive, divine;60\nSmith, John;40;note\nCAT", "score")).toEqual([
    "To err is human; to forgive, divine=60",
    "Smith, John=40",
    "CAT=50",
  ]);
  expect(detail("the 0,5\nApollo 13 0,25\nof 0,125", "score")).toEqual(["the=0.5", "Apollo 13=0.25", "of=0.125"]);
  expect(detail("cat;20\nCAT;70", "score")).toEqual(["cat=70"]);
});

it("keeps definitions", () => {
  expect(detail("Week: 7 days\nwell-off - rich: not poor\nowl", "definition")).toEqual([
    "Week=7 days",
    "well-off=rich: not poor",
    "owl=undefined",
  ]);
  expect(detail('word,hint\ncat,"purrs, naps\nand ""hunts"""\ndog,barks, digs', "definition")).toEqual([
    'cat=purrs, naps and "hunts"',
    "dog=barks, digs",
  ]);
});

it("says so where a second column could be more words", () => {
  expect(readWordList("because\tfriend\nthere\ttheir").note).toContain("Every column was read as words");
  expect(readWordList("cat\ta small pet\nowl\ta bird").note).toBeUndefined();
});

it("expands a Hunspell dictionary in the encoding that its affixes name", () => {
  const affixes = "SET ISO8859-1\nSFX S Y 1\nSFX S 0 s .\nPFX U Y 1\nPFX U 0 un .";
  expect(read(Buffer.from("2\ncafé/S\ntie/US", "latin1"), { affixes }).sort()).toEqual(
    ["café", "cafés", "tie", "ties", "untie", "unties"].sort(),
  );
  expect(readWordList("1\ncat/S").note).toContain("without its .aff");
});

it("says what it skipped, with no control characters", () => {
  expect(readWordList("Word list\n# pets\ncat\n\nCat\n123\nd\x1b[2Jog").skipped).toEqual([
    { text: "Word list", line: 1, reason: "title" },
    { text: "# pets", line: 2, reason: "comment" },
    { text: "Cat", line: 5, reason: "duplicate" },
    { text: "123", line: 6, reason: "no letters" },
    { text: "d\ufffd[2Jog", line: 7, reason: "control characters" },
  ]);
});

it.each([
  ["caf\xe9", "not valid UTF-8"],
  ["%PDF-1.7", "PDF"],
  ["SFX S Y 1\nSFX S 0 s .", "Use the .dic"],
  ["PK\x03\x04", "Word, Excel"],
  ["c\0a\0t\0", "a binary file"],
  [" \r\n", "is empty"],
  ["# only this\n42", "no usable words"],
])("refuses %j", (bytes, message) => expect(() => read(Buffer.from(bytes, "latin1"))).toThrow(message));

it("decodes Windows-1252 on request", () => {
  expect(read(Buffer.from("c\x9cur\nl\x92eau", "latin1"), { encoding: "windows-1252" })).toEqual(["cœur", "l’eau"]);
});

it("takes the legal words of prose, each with its sentence", () => {
  const { list } = readWordList("“Well—it doesn’t rain,” said\nMr. Gatsby. The bone-head's ‘quiet’ yard--lost.", {
    prose: true,
  });
  expect(list.words()).toEqual(["rain", "said", "quiet", "yard", "lost"]);
  expect(list.entry(0).definition).toBe("“Well—it doesn’t rain,” said Mr. Gatsby.");
  expect(list.entry(2).definition).toBe("The bone-head's ‘quiet’ yard--lost.");
});

it("merges scores of different scales", () => {
  const lists = ["the 9000000000\nowl 900000\nzax 3", "OREO;60\nESNE;10\nOWL;5"].map((text) => readWordList(text).list);
  const ranked = [...WordList.merge(lists)].sort((a, b) => b.score - a.score);
  expect(ranked.map(({ word }) => word)).toEqual(["the", "OREO", "owl", "ESNE", "zax"]);
});

it("gives printable words or its own error for any text", () => {
  const unit = fc.constantFrom(...'ab A1,;:\t\n\n"-#/.|[]\x1b\x9b\r', "word", "count", "Week ", "1. ");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40, size: "max" }), (text) => {
      try {
        for (const { word, score, definition = "" } of readWordList(text).list) {
          expect(word).toMatch(/\p{L}/u);
          expect(word + definition).not.toMatch(/\p{Cc}/u);
          expect(Number.isFinite(score)).toBe(true);
        }
      } catch (error) {
        if (!(error instanceof WordwrightError)) throw error;
      }
    }),
    { numRuns: 5000 },
  );
});

it.each([
  [() => readWordList(5), "must be a string or a Uint8Array"],
  [() => readWordList("cat", { prosa: true }), 'no option "prosa"'],
  [() => readWordList("cat", { lang: "nope!" }), "not a language code"],
  [() => WordList.of("cat"), "must be an array"],
  [() => WordList.of(["cat", { score: 3 }]), "Item 2"],
  [() => WordList.merge([["cat"]]), "an array of WordList"],
  [() => new Letters({ lang: "fr" }), "must be a string"],
  [() => new Letters().of(), "must be a string"],
])("refuses the bad call %s", (call, message) => {
  expect(call).toThrow(expect.objectContaining({ code: "bad-option", message: expect.stringContaining(message) }));
});

it("merges by the case rules of the language", () => {
  const lists = [WordList.of(["ILIK"]), WordList.of(["ılık", "ilik"])];
  expect(WordList.merge(lists, { lang: "tr" }).words()).toEqual(["ılık", "ilik"]);
});
