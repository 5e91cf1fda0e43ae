import fc from "fast-check";
import { expect, test } from "vitest";
import { WordwrightError } from "../../base/errors.ts";
import { seal, unseal } from "../../base/seal.ts";
import { makeChallenge } from "../../library/sharing.ts";
import { Letters } from "../../words/letters.ts";
import { parseChallenge } from "./challenge.ts";

const damaged = expect.objectContaining({ code: "bad-code" });

test("a code that was sent once keeps its word, in capitals and in a link too", () => {
  expect(makeChallenge("crane")).toBe("dadvt0shsq7vmpg");
  for (const code of ["dadvt0shsq7vmpg", " DADVT0SHSQ7VMPG\n", "https://example.org/#/play/dadvt0shsq7vmpg"]) {
    expect(parseChallenge(code).answer).toBe("crane");
  }
});

test("a code shows neither the word nor its base64, and near words get unlike codes", () => {
  const code = makeChallenge("crane");
  expect(code).not.toMatch(new RegExp(`crane|${btoa("crane").slice(0, 4)}`, "i"));
  expect([...makeChallenge("crank")].filter((character, at) => character === code[at]).length).toBeLessThan(4);
});

test.each([
  ["pöytä", "fi"],
  ["λόγος", "el"],
  ["ışık", "tr"],
  ["чайник", "ru"],
  ["ありがとう", "ja"],
])("%s travels with its language", (word, lang) => {
  const code = makeChallenge(word, new Letters(lang));
  expect(code).toMatch(/^[a-z\d]+$/);
  expect(parseChallenge(code)).toMatchObject({ answer: word, letters: { lang } });
});

test("every cut and every changed character is noticed", () => {
  const code = makeChallenge("crane");
  for (let at = 0; at < code.length; at++) {
    expect(() => parseChallenge(code.slice(0, at))).toThrow(damaged);
    for (const other of "0123456789abcdefghjkmnpqrstvwxyz".replace(code[at], "")) {
      expect(() => parseChallenge(code.slice(0, at) + other + code.slice(at + 1))).toThrow(damaged);
    }
  }
});

test("any bytes survive sealing", () => {
  fc.assert(fc.property(fc.uint8Array({ maxLength: 600 }), (data) => void expect(unseal(seal(data))).toEqual(data)));
});

test("any text, even with a right checksum, gives a word or our own error", () => {
  const sealed = fc.string({ unit: "binary" }).map((text) => seal(new TextEncoder().encode(text)));
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.stringMatching(/^[a-z\d]*$/), sealed), (code) => {
      try {
        parseChallenge(code);
      } catch (error) {
        expect(error).toBeInstanceOf(WordwrightError);
        expect(error).toEqual(damaged);
      }
    }),
    { numRuns: 2000 },
  );
});
