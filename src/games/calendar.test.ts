import { afterEach, describe, expect, test, vi } from "vitest";
import { dailyNumber, localDate, scheduledWord } from "./calendar.ts";
import { DailyWordle } from "./daily.ts";
import { GameStatus, RefusalReason } from "./game.ts";
import { mergeRecords } from "./history/record.ts";
import { computeStatistics } from "./history/statistics.ts";
import { Difficulty } from "./wordle/difficulty.ts";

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

function setUp(time) {
  const world = {
    time,
    log: [],
    open: (options = {}) => DailyWordle.open({ schedule, store, now: () => new Date(world.time), ...options }),
    statistics: () => computeStatistics(world.log, localDate(new Date(world.time))).wordle,
  };
  const store = {
    find: async (id) => mergeRecords(world.log).find((record) => record.id === id),
    add: async (records) => void world.log.push(...records),
  };
  return world;
}

const guess = (daily, word) => daily.play((game) => game.guess(word));

describe("a daily", () => {
  test("keeps its word over midnight, also when it is opened again, and the new one is apart", async () => {
    const world = setUp("2027-01-01T23:58");
    const daily = await world.open();
    await guess(daily, "slate");
    world.time = "2027-01-02T00:02";
    expect((await world.open()).game).toMatchObject({ answer: "crane", guesses: ["slate"] });
    expect((await world.open({ fresh: true })).game).toMatchObject({ answer: "cynic", guesses: [] });
    await guess(daily, "crane");
    expect([daily.game.status, daily.isOutdated]).toEqual([GameStatus.Won, true]);
    expect((await world.open()).game.answer).toBe("cynic");
    expect(world.statistics().streak).toBe(1);
  });

  test("left for a night goes on in the archive", async () => {
    const world = setUp("2027-01-01T20:00");
    await guess(await world.open(), "slate");
    world.time = "2027-01-02T08:00";
    expect((await world.open()).game.answer).toBe("cynic");
    await guess(await world.open({ date: "2027-01-01" }), "crane");
    expect(world.statistics()).toMatchObject({ played: 1, streak: 0, distribution: [0, 1, 0, 0, 0, 0] });
  });

  test("resumes with its limits", async () => {
    const world = setUp("2027-01-02T12:00");
    await guess(await world.open({ difficulty: Difficulty.Hard }), "cecum");
    expect(await guess(await world.open(), "candy")).toMatchObject({ reason: RefusalReason.IgnoresClue });
  });

  test("won in one place shows the win in the other, and counts once", async () => {
    const world = setUp("2027-01-01T12:00");
    const [one, other] = [await world.open(), await world.open()];
    await guess(other, "slate");
    await guess(one, "crane");
    expect(await guess(other, "heron")).toMatchObject({ reason: RefusalReason.GameOver });
    for (const { game } of [one, other]) expect(game).toMatchObject({ status: "won", guesses: ["slate", "crane"] });
    expect(world.statistics()).toMatchObject({ played: 1, won: 1 });
  });

  test("that was played is not counted again in the archive, which has no future", async () => {
    const world = setUp("2027-01-01T12:00");
    await guess(await world.open(), "crane");
    await guess(await world.open({ date: "2027-01-01" }), "crane");
    expect(world.statistics().played).toBe(1);
    await expect(world.open({ date: "2027-01-02" })).rejects.toThrow(/not out yet/);
  });

  test("with a record that cannot be replayed can still be played", async () => {
    const world = setUp("2027-01-01T12:00");
    await guess(await world.open(), "slate");
    world.log[0] = { ...world.log[0], moves: ["12"] };
    await guess(await world.open(), "crane");
    expect(world.statistics().won).toBe(1);
  });
});
