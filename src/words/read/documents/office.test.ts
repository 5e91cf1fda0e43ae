import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { readWordList } from "../list.ts";

/** These were saved by LibreOffice. */
const fixture = (name) => readFileSync(new URL(`../../../../test/fixtures/documents/${name}`, import.meta.url));
const zip = (parts) => zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
const read = (bytes) =>
  Array.from(readWordList(bytes).list, ({ word, definition, score }) => `${word}=${definition ?? score}`);
const VOCABULARY = ["owl=a night bird It hoots.", "café=a small restaurant", "run=to move fast"];

it.each([
  ["spell.docx", ["accident=50", "believe=50", "couldn’t=50", "naughty=badly behaved", "rhythm=50"]],
  ["vocab.docx", VOCABULARY],
  ["vocab.odt", VOCABULARY],
  ["counts.xlsx", ["robin=1200", "TRUE=1200", "ice cream=30.5"]],
])("reads %s", (name, expected) => expect(read(fixture(name))).toEqual(expected));

it("joins a Word paragraph's runs, and passes over deleted text", () => {
  const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`;
  const body = `<w:p>${run("be")}<w:del><w:r><w:delText>x</w:delText></w:r></w:del><w:ins>${run("cause")}</w:ins></w:p><w:p>${run("owl")}<w:r><w:br/></w:r>${run("hen")}</w:p>`;
  expect(read(zip({ "word/document.xml": body }))).toEqual(["because=50", "owl=50", "hen=50"]);
});

it("takes a bold term for the word, and the rest of its paragraph for the hint", () => {
  const run = (text, bold) => `<w:r><w:rPr><w:b w:val="${bold}"/></w:rPr><w:t>${text}</w:t></w:r>`;
  const entry = (word, hint) => `<w:p>${run(word, 1)}${run(` ${hint}`, 0)}</w:p>`;
  const body = entry("owl", "It hunts at night.") + entry("sea lion", "It barks on rocks.");
  expect(read(zip({ "word/document.xml": body }))).toEqual(["owl=It hunts at night.", "sea lion=It barks on rocks."]);
});

it("takes the second level of a Word list for the hints", () => {
  const item = (text, level) =>
    `<w:p><w:pPr><w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const body = ["owl", "a night bird", "hen", "a farm bird"].map((text, at) => item(text, at % 2)).join("");
  expect(read(zip({ "word/document.xml": body }))).toEqual(["owl=a night bird", "hen=a farm bird"]);
});

it("reads every sheet of words, and reports a sheet of notes", () => {
  const sheets = { Notes: ["Made in May"], "Week 1": ["Word", "owl"], "Week 2": ["Word", "hen"] };
  const names = Object.keys(sheets);
  const rows = (cells) => cells.map((cell) => `<row><c t="inlineStr"><is><t>${cell}</t></is></c></row>`).join("");
  const { list, skipped } = readWordList(
    zip({
      "xl/workbook.xml": names.map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`).join(""),
      "xl/_rels/workbook.xml.rels": names
        .map((_, at) => `<Relationship Id="r${at}" Target="worksheets/${at}.xml"/>`)
        .join(""),
      ...Object.fromEntries(names.map((name, at) => [`xl/worksheets/${at}.xml`, rows(sheets[name])])),
    }),
  );
  expect(list.words()).toEqual(["owl", "hen"]);
  expect(skipped).toContainEqual({ text: "Made in May", line: 1, reason: "outside the list" });
});

it.each([
  [fixture("spell.docx").subarray(0, 3000), "damaged"],
  [zip({ "words.txt": "owl" }), "a ZIP archive"],
  [Buffer.from("\xff\xd8\xff\xe0\0\x10JFIF", "latin1"), "is a picture"],
])("refuses what is not a list (%#)", (bytes, message) => expect(() => readWordList(bytes)).toThrow(message));
