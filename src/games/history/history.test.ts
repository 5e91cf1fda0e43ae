import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WordwrightError } from "../../base/errors.ts";
import { Wordle } from "../wordle/wordle.ts";
import { exportHistory, makeLog, parseHistory, parseLog } from "./format.ts";
import { makeRecord, mergeRecords, newRecords } from "./record.ts";
import { computeStatistics } from "./statistics.ts";

function record(id, guesses = ["crane"], minute = 0) {
  const game = new Wordle({ answer: "crane", maxGuesses: 3 });
  for (const guess of guesses) game.guess(guess);
  return makeRecord(game, id, new Date(Date.UTC(2027, 0, 1, 12, minute)));
}

const LOSS = ["slate", "slate", "slate"];
const daily = (day, guesses = undefined, kind = "daily-5") => record(`${kind}-2027-01-0${day}`, guesses);
const anyRecords = fc.array(
  fc
    .tuple(fc.constantFrom("a", "b"), fc.array(fc.constantFrom("crane", "slate", "heron"), { minLength: 1 }), fc.nat(2))
    .map((parts) => record(...parts)),
);

test.each([
  ["a skipped day", [daily(1), daily(2), daily(3), daily(5)], 5, 1, 3],
  ["today still to play", [daily(1), daily(2)], 3, 2, 2],
  ["today begun", [daily(1), daily(2, ["slate"])], 2, 1, 1],
  ["yesterday missed", [daily(1), daily(2)], 4, 0, 2],
  ["today lost", [daily(1), daily(2, LOSS)], 2, 0, 1],
  ["one length lost and another won", [daily(1), daily(2, LOSS), daily(2, undefined, "daily-6")], 2, 2, 2],
  [
    "a gap filled from the archive",
    [daily(1), record("archive-5-2027-01-02", undefined, 3 * 24 * 60), daily(3)],
    3,
    1,
    1,
  ],
  ["other games lost", [daily(1), record("x", LOSS), daily(2)], 2, 2, 2],
  ["a flight to the west", [daily(1), daily(2), daily(3)], 2, 3, 3],
])("the streak after %s", (_, records, today, streak, bestStreak) => {
  expect(computeStatistics(records, `2027-01-0${today}`).wordle).toMatchObject({ streak, bestStreak });
});

describe("merging", () => {
  test("keeps the first finish over later play", () => {
    const win = record("a", ["crane"], 5);
    expect(mergeRecords([record("a", ["slate", "heron"], 9), record("a", LOSS, 6), win])).toEqual([win]);
  });

  test("gives the same in any order and grouping, and nothing new the second time", () => {
    fc.assert(
      fc.property(anyRecords, anyRecords, (some, others) => {
        const all = mergeRecords([...some, ...others]);
        expect(mergeRecords([...mergeRecords(others.toReversed()), ...mergeRecords(some)])).toEqual(all);
        expect(mergeRecords([...some, ...newRecords(some, others)])).toEqual(all);
        expect(newRecords(all, others)).toEqual([]);
      }),
    );
  });
});

describe("the stored form", () => {
  const fixture = readFileSync("test/fixtures/version-1/export.json", "utf8");

  test("reads back as written", () => {
    fc.assert(
      fc.property(anyRecords, (records) => {
        expect(parseHistory(exportHistory(records)).records).toEqual(mergeRecords(records));
        expect(parseLog(makeLog(records))).toEqual({ records, damaged: 0, newer: 0 });
      }),
    );
  });

  test("of version 1 is still read, however it is laid out", () => {
    for (const text of [fixture, `\ufeff${JSON.stringify(JSON.parse(fixture), null, 2).replaceAll("\n", "\r\n")}`]) {
      expect(computeStatistics(parseHistory(text).records, "2027-01-02")).toEqual({
        wordle: { played: 4, won: 3, streak: 1, bestStreak: 1, distribution: [1, 2, 0, 0, 0, 0] },
        hangman: { played: 2, won: 1 },
      });
    }
  });

  test("takes a time with any offset", () => {
    const at = (time) => parseLog(makeLog([{ ...record("a"), at: time }])).records[0]?.at;
    expect(["2027-01-01T17:30:00+05:30", "2027-01-01 12:00:00Z", "2027-01-01T12:00:00+0000"].map(at)).toEqual(
      Array(3).fill(record("a").at),
    );
    expect(at("2027-01-01T12:00:00")).toBeUndefined();
  });

  test("loses only its own record when a write is cut anywhere", () => {
    const torn = makeLog([record("b")]);
    for (let end = 0; end < torn.length - 1; end++) {
      const { records } = parseLog(makeLog([record("a")]) + torn.slice(0, end) + makeLog([record("c")]));
      expect(records.map(({ id }) => id)).toEqual(["a", "c"]);
    }
  });

  test.each([
    ["", /is empty/],
    ["crane\nslate\n", /not a Wordwright history/],
    ['{"version":7,"name":"another program"}', /not a Wordwright history/],
    [fixture.slice(0, -20), /cut short/],
    [fixture.replace('"version":1', '"version":2'), /newer version/],
  ])("of something else is named (%#)", (text, message) => {
    expect(() => parseHistory(text)).toThrow(message);
  });

  test("with any damage gives sound statistics or our own error", () => {
    const { games } = JSON.parse(fixture);
    const spliced = fc
      .tuple(fc.nat(fixture.length), fc.nat(30), fc.string())
      .map(([at, cut, text]) => fixture.slice(0, at) + text + fixture.slice(at + cut));
    const odd = fc.oneof(fc.jsonValue(), fc.constantFrom([], ["?"], "daily-5-2027-02-30", "daily-5-9999-12-31", "won"));
    const retyped = fc
      .tuple(fc.constantFrom(...games), fc.constantFrom(...Object.keys(games[0])), odd)
      .map(([game, key, value]) => JSON.stringify({ ...game, [key]: value }));
    fc.assert(
      fc.property(fc.oneof(spliced, retyped, fc.json(), fc.string({ unit: "binary" })), (text) => {
        try {
          const { wordle } = computeStatistics(parseHistory(text).records, "2027-01-02");
          expect(wordle.distribution.reduce((a, b) => a + b)).toBe(wordle.won);
        } catch (error) {
          if (!(error instanceof WordwrightError)) throw error;
        }
      }),
      { numRuns: 3000 },
    );
  });
});
