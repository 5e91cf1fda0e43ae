// Damaged and hostile files must give a list or our own error. Each shape below once took minutes or gigabytes, so the
// test's time limit is far from any machine's speed.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import { WordwrightError } from "../../base/errors.ts";
import { seal, unseal } from "../../base/seal.ts";
import { makeSetCode, parseSetCode } from "../../make/class-set.ts";
import { readWordList } from "./list.ts";

const RUNS = { numRuns: Number(process.env.WORDWRIGHT_STRESS_RUNS ?? 150), seed: 14 };

const fixture = (path) => readFileSync(new URL(`../../../test/fixtures/${path}`, import.meta.url));
const zip = (parts) => zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
const docx = (body) => zip({ "word/document.xml": `<document>${body}</document>` });
const xlsx = (rows, strings = "") =>
  zip({
    "xl/workbook.xml": '<workbook><sheet id="1"/></workbook>',
    "xl/_rels/workbook.xml.rels": '<Relationship Id="1" Target="worksheets/a.xml"/>',
    "xl/worksheets/a.xml": `<worksheet>${rows}</worksheet>`,
    "xl/sharedStrings.xml": strings,
  });

/** Edits that each replace a stretch with some punctuation, or repeat it. */
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(30), fc.constantFrom(...'<>/"[]{}|*\\\n\t09\0', "", undefined)), {
  minLength: 1,
  maxLength: 5,
});
function damage(text, changes) {
  return changes.reduce((result, [place, length, piece]) => {
    const at = place % (result.length + 1);
    return result.slice(0, at) + (piece ?? result.slice(at, at + length).repeat(3)) + result.slice(at + length);
  }, text);
}

function expectListOrOwnError(source, options = {}) {
  try {
    const { list, skipped } = readWordList(source, options);
    for (const { word, score, definition = "" } of list) {
      expect(word + definition).not.toMatch(/\p{Cc}/u);
      expect(Number.isFinite(score)).toBe(true);
    }
    for (const { line } of skipped) expect(line).not.toBeNaN();
  } catch (error) {
    if (!(error instanceof WordwrightError)) throw error;
  }
}

it.each(["saved-page.html", "object.json", "source-array.txt", "bold.md", "anki-de.txt"])(
  "survives damage to %s",
  (name) => {
    const text = String(fixture(`lists/${name}`));
    fc.assert(
      fc.property(edits, (changes) => expectListOrOwnError(strToU8(damage(text, changes)), { name })),
      RUNS,
    );
  },
);

it.each([
  ["vocab.docx", "word/document.xml"],
  ["vocab.odt", "content.xml"],
  ["counts.xlsx", "xl/worksheets/sheet1.xml"],
])("survives damage to %s, inside and out", (name, part) => {
  const bytes = fixture(`documents/${name}`);
  const xml = Object.entries(unzipSync(bytes)).filter(([path]) => path === part || /workbook|shared/.test(path));
  const parts = Object.fromEntries(xml.map(([path, content]) => [path, strFromU8(content)]));
  fc.assert(
    fc.property(edits, fc.nat(bytes.length - 1), (changes, at) => {
      expectListOrOwnError(zip({ ...parts, [part]: damage(parts[part], changes) }));
      expectListOrOwnError(Uint8Array.from(bytes).with(at, ~bytes[at]));
      expectListOrOwnError(bytes.subarray(0, at));
    }),
    { ...RUNS, numRuns: RUNS.numRuns / 5 },
  );
});

it.each(["alias", "circumfix", "oconv", "strip"])("survives damage to the Hunspell dictionary %s", (name) => {
  const [dic, aff] = ["dic", "aff"].map((ending) => String(fixture(`lists/hunspell/${name}.${ending}`)));
  const read = (changes) => {
    expectListOrOwnError(dic, { affixes: strToU8(damage(aff, changes)) });
    expectListOrOwnError(damage(dic, changes), { affixes: aff });
  };
  fc.assert(fc.property(edits, read), RUNS);
});

it("refuses a damaged class link, or gives a set", async () => {
  const code = await makeSetCode({
    title: "Birds",
    game: "hangman",
    lang: "en",
    words: [{ word: "owl", hint: "Hoots" }],
  });
  const bytes = Uint8Array.from(unseal(code));
  const parse = async (changes, at, value) => {
    for (const damaged of [damage(code, changes), seal(bytes.with(at, value)), seal(bytes.subarray(0, at))]) {
      const result = await parseSetCode(damaged).catch((error) => error);
      expect(result instanceof WordwrightError || result.words.length === 1).toBe(true);
    }
  };
  await fc.assert(fc.asyncProperty(edits, fc.nat(bytes.length - 1), fc.nat(255), parse), RUNS);
});

const affixes = (type, flag, next = "") => `${type} ${flag} Y 999\n${`${type} ${flag} 0 s${next} .\n`.repeat(999)}`;

it.each([
  ["nested HTML", () => `<div>${"<b>".repeat(5000)}owl`, "5,000 elements inside"],
  ["a nested document", () => docx("<p>".repeat(5000)), "5,000 elements inside"],
  ["a document that is cut short", () => zip({ "word/document.xml": "<document><p><t>owl</t></p><p>" }), "cut short"],
  ["cells far to the right", () => xlsx('<row><c r="XFD1"><v>1</v></c></row>'.repeat(2000)), "2 million"],
  [
    "a long cell, shared",
    () => xlsx('<c t="s"><v>0</v></c>'.repeat(129), `<si><t>${"a".repeat(2 ** 20)}</t></si>`),
    "128 MiB",
  ],
  [
    "affixes that multiply",
    () => "1\nowl/AC",
    "a million ways",
    affixes("SFX", "A", "/B") + affixes("SFX", "B") + affixes("PFX", "C"),
  ],
  ["an endless condition", () => "1\nowl/A", "bad condition", `SFX A Y 1\nSFX A 0 s ${"[a]".repeat(50_000)}`],
])("refuses %s", (_, make, message, aff = undefined) => {
  expect(() => readWordList(make(), { affixes: aff })).toThrow(message);
});

it.each([
  ["HTML nested to the limit", `<div>${"<b>".repeat(4999)}owl`],
  ["open brackets", `owl\n${"(".repeat(500_000)}, a, b`],
  ["a heading full of spaces", `**owl**\n# a${" ".repeat(500_000)}b`],
  ["open clozes", `#separator:tab\nowl\t${"{{c1::[sound:".repeat(50_000)}`],
  ["conversions of conversions", "2\nowl\nx", `OCONV 40\n${"OCONV x xx\n".repeat(40)}`],
])("reads %s", (_, text, aff = undefined) =>
  expect(readWordList(text, { affixes: aff }).list.words()).toContain("owl"),
);
