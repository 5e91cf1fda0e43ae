import { afterEach, describe, expect, test, vi } from "vitest";
import { dailyNumber, localDate, scheduledWord } from "./calendar.ts";

const schedule = ["crane", "cynic", "heron"];

afterEach(() => vi.unstubAllEnvs());

describe("the calendar", () => {
  test.each([
    ["2023-03-12T16:00Z", "2023-03-12"],
    ["2023-03-13T16:00Z", "2023-03-13"],
    ["2023-03-14T16:00Z", "2023-03-14"],
    ["2027-03-15T03:59Z", "2027-03-14"],
    ["2027-03-15T04:00Z", "2027-03-15"],
  ])("in New York, as summer time starts, %s is on %s", (moment, date) => {
    vi.stubEnv("TZ", "America/New_York");
    expect(localDate(new Date(moment))).toBe(date);
  });

  test.each(["America/New_York", "Pacific/Kiritimati", "Australia/Lord_Howe"])("counts each day once in %s", (zone) => {
    vi.stubEnv("TZ", zone);
    for (let day = 1; day < 800; day++) expect(dailyNumber(localDate(new Date(2027, 0, day, 12)))).toBe(day);
  });

  test.each(["2026-12-31", "2027-02-29", "2027-13-01", "2/1/2027", ""])("has no puzzle for %j", (date) => {
    expect(() => dailyNumber(date)).toThrow(expect.objectContaining({ code: "bad-option" }));
  });

  test("replacing a word changes no other day, and the schedule starts again after its end", () => {
    const days = (words) => [1, 2, 3, 4].map((day) => scheduledWord(words, `2027-01-0${day}`));
    expect(days(schedule)).toEqual(["crane", "cynic", "heron", "crane"]);
    expect(days(schedule.with(1, "slate"))).toEqual(["crane", "slate", "heron", "crane"]);
  });
});
