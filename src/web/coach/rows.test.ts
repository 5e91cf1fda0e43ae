import fc from "fast-check";
import { expect, test } from "vitest";
import { WordwrightError } from "../../base/errors.ts";
import { Letters } from "../../words/letters.ts";
import { addRows, readRows, writeRows } from "./rows.ts";

const letters = new Letters();

test.each([
  ["CRANE", "crane.00000"],
  ["crane = gybbg, moist", "crane.21002 moist.00000"],
  ["crane gybbg moist XX?!X", "crane.21002 moist.00120"],
  ["crane moist 🟧🟦⬜⬛️🟧 🟩🟩🟩🟨⬛", "crane.21002 moist.22210"],
])("%s is %s", (typed, written) => {
  expect(writeRows(addRows([], typed, letters))).toBe(written);
});

test("any text gives rows that survive an address, or our own error", () => {
  const pieces = fc.oneof(fc.string(), fc.constantFrom("crane", "straße", "it's", "21002", "gybbg", "🟩", ..." =.,"));
  const property = fc.property(fc.array(pieces, { maxLength: 6 }), (parts) => {
    let written: string;
    try {
      written = writeRows(addRows([], parts.join(""), letters));
    } catch (error) {
      return error instanceof WordwrightError;
    }
    return writeRows(readRows(written, letters)) === written;
  });
  fc.assert(property, { numRuns: 2000 });
});
