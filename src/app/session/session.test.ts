import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { localDate } from "../../games/calendar.ts";
import { MemoryHistory } from "../../games/history/memory.ts";
import { computeStatistics } from "../../games/history/statistics.ts";
import { createContext } from "../../library/context.ts";
import { openChallenge, openDaily, openSession, viewSession } from "../../library/sessions.ts";
import { makeChallenge } from "../../library/sharing.ts";
import { dailyWord } from "../../library/words.ts";
import { makeSetCode } from "../../make/class-set.ts";
import { LessonSeries } from "./lesson.ts";
import { Session } from "./session.ts";

/** One player's stores and clock. Each session that is opened on them is another tab. */
function player(time = "2027-01-05T12:00") {
  const stores = { store: new MemoryHistory(), bookmarks: new Map(), now: () => new Date(world.time) };
  const world = {
    time,
    ...stores,
    daily: (options = {}) => openDaily({ ...stores, ...options }),
    challenge: (code, options = {}) => openChallenge(code, { ...stores, ...options }),
    random: (game, options = {}) => openSession(game, { ...stores, name: "mine", ...options }),
    async lesson(words, game = "hangman") {
      const context = createContext(stores.store, stores);
      const series = await LessonSeries.open(context, await makeSetCode({ title: "", game, lang: "en", words }));
      return Object.assign(await Session.open(series, context), { series });
    },
    statistics: () => computeStatistics(stores.store.records, localDate(stores.now())),
  };
  return world;
}

const set = (...words) => words.map((word) => ({ word, hint: `not ${word.length}` }));
const [HERON, CRANE] = [makeChallenge("heron"), makeChallenge("crane")];
const LOOSE = { anyGuess: true, maxGuesses: 99 };

const WAYS = {
  daily: (world) => world.daily(LOOSE),
  challenge: (world) => world.challenge(HERON, LOOSE),
  wordle: (world) => world.random("wordle", LOOSE),
  adversary: (world) => world.random("wordle", { ...LOOSE, adversary: true }),
  hangman: (world) => world.random("hangman", { lives: 99, list: ["abbey", "cabin", "decal"], adversary: true }),
};

test.each(Object.entries(WAYS))("%s: no move is lost among tabs that move at once and reload", async (_, open) => {
  const steps = fc.array(fc.array(fc.record({ tab: fc.nat(2), reload: fc.boolean() }), { maxLength: 3 }), {
    maxLength: 4,
  });
  await fc.assert(
    fc.asyncProperty(steps, async (bursts) => {
      const world = player();
      const tabs = await Promise.all([open(world), open(world), open(world)]);
      const played = [];
      for (const burst of bursts) {
        const moves = burst.map(async ({ tab, reload }) => {
          const guess = `zzzz${"abcdefghijkl"[played.length]}`;
          played.push(guess);
          if (reload) tabs[tab] = await open(world);
          expect(await tabs[tab].guess(guess)).toMatchObject({ ok: true });
        });
        await Promise.all(moves);
      }
      for (const tab of [...tabs, await open(world)]) {
        await tab.refresh();
        expect(tab.game.guesses.toSorted()).toEqual(played);
      }
    }),
    { numRuns: 15 },
  );
});

describe("random words", () => {
  test("a win in one tab shows in the other and counts once, and only one of them moves on", async () => {
    const world = player();
    const [one, other] = [await world.random("wordle"), await world.random("wordle")];
    await one.guess(one.game.answer);
    expect(await other.guess("slate")).toMatchObject({ reason: "game-over" });
    await one.next();
    await one.guess("xylyl");
    await other.next();
    expect([other.id, other.game.guesses]).toEqual([one.id, ["xylyl"]]);
    expect(world.statistics().wordle).toMatchObject({ played: 1, won: 1 });
  });

  test("a guess that was meant for the last word is not played on the next", async () => {
    const world = player();
    const [one, other] = [await world.random("hangman"), await world.random("hangman")];
    await one.giveUp();
    await one.next();
    expect(await other.guess("z")).toMatchObject({ reason: "moved-on" });
    expect([other.id, other.game.moves]).toEqual([one.id, []]);
  });

  test.each(["wordle", "hangman", "boards"])("the view of %s survives JSON", async (game) => {
    const session = await player().random(game);
    await session.guess(game === "hangman" ? "e" : "slate");
    const view = viewSession(session);
    expect(view.letterMarks).toHaveProperty("e");
    expect(JSON.parse(JSON.stringify(view))).toEqual(view);
  });

  test("a hint that a guess has outdated says when it was given", async () => {
    const session = await player().challenge(HERON);
    await session.guess("slate");
    const early = await session.hint();
    await session.guess("crony");
    const late = await session.hint();
    expect(viewSession(session).hints).toEqual([`Before guess 2: ${early.message}`, late.message]);
  });

  test("new options replace an untouched word, but not one with a hint", async () => {
    const world = player();
    await world.random("wordle");
    const six = await world.random("wordle", { length: 6 });
    const { message } = await six.hint();
    const again = await world.random("wordle", { length: 4 });
    expect([again.game.length, again.hints]).toEqual([6, [message]]);
    await again.giveUp();
    expect((await world.random("wordle", { length: 4 })).game.status).toBe("given-up");
    await again.next();
    expect(again.game.length).toBe(4);
  });

  test("a word that was given up before any guess is not counted, and does not come back unplayed", async () => {
    const world = player();
    await (await world.random("wordle")).giveUp();
    expect([(await world.random("wordle")).game.status, world.statistics().wordle.played]).toEqual(["given-up", 0]);
  });

  test("a game goes on with its clue after its list has been removed", async () => {
    const world = player();
    await (
      await world.random("hangman", { list: [{ word: "pöytä", definition: "a table" }], lang: "fi", adversary: true })
    ).guess("ö");
    const session = await world.random("hangman");
    expect([session.game.pattern, (await session.hint("clue")).message]).toEqual(["_ö___", "a table"]);
  });

  test("leaving gives up only a game that cannot be resumed", async () => {
    const world = player();
    const sessions = [await world.random("wordle"), await world.random("wordle", { name: undefined })];
    for (const session of sessions) await session.guess("xylyl").then(() => session.leave());
    expect(sessions.map(({ game }) => game.status)).toEqual(["playing", "given-up"]);
  });

  test("asking for Hangman's clue never costs a life", async () => {
    for (const list of [["zzyzx"], [{ word: "owl", definition: "a night bird" }]]) {
      const session = await openSession("hangman", { list });
      await Promise.all([session.hint("clue"), session.hint("clue")]);
      expect([session.game.livesLeft, session.hints]).toEqual([6, list[0].word ? ["a night bird"] : []]);
      await session.hint("letter");
      expect(session.game.livesLeft).toBe(5);
    }
  });

  test.each(["wordle", "hangman"])("the view of %s has the answer only once the game is over", async (game) => {
    const session = await openSession(game, { answer: "heron" });
    expect(JSON.stringify(viewSession(session))).not.toMatch(/heron|"text":"h"/);
    await session.giveUp();
    expect(viewSession(session).ending.answer).toBe("heron");
  });
});

test("each challenge keeps its moves and its result, however its code is written", async () => {
  const world = player();
  await (await world.challenge(HERON)).guess("slate");
  await (await world.challenge(CRANE)).guess("crane");
  const again = await world.challenge(`https://example.org/#/play/challenge?code=${HERON.toUpperCase()} `);
  await again.guess("heron");
  expect(await (await world.challenge(HERON)).guess("heron")).toMatchObject({ reason: "game-over" });
  expect(world.statistics().wordle).toMatchObject({ played: 2, distribution: [1, 1, 0, 0, 0, 0] });
});

test("a challenge whose word was shown before any guess cannot then be won", async () => {
  const store = new MemoryHistory();
  await (await openChallenge(HERON, { store })).giveUp();
  expect(await (await openChallenge(HERON, { store })).guess("heron")).toMatchObject({ reason: "game-over" });
});

test("a move that the store refuses is taken back", async () => {
  const store = { find: async () => undefined, add: vi.fn().mockRejectedValueOnce(new Error("The disk is full.")) };
  const session = await openChallenge(HERON, { store });
  await expect(session.guess("slate")).rejects.toThrow("full");
  await session.guess("slate");
  expect(session.game.guesses).toEqual(["slate"]);
});

describe("a daily", () => {
  test("keeps its word over midnight, also when it is opened again, and the new one is apart", async () => {
    const world = player("2027-01-01T23:58");
    const [daily, word] = [await world.daily(), await dailyWord("2027-01-01")];
    await daily.guess("xylyl");
    world.time = "2027-01-02T00:02";
    expect((await world.daily()).game).toMatchObject({ answer: word, guesses: ["xylyl"] });
    expect((await world.daily({ fresh: true })).daily).toMatchObject({ number: 2, unfinished: "2027-01-01" });
    await daily.play((game) => game.guess(word));
    expect([daily.game.status, daily.isOutdated, (await world.daily()).daily.number]).toEqual(["won", true, 2]);
    expect(world.statistics().wordle.streak).toBe(1);
  });

  test("that was begun on its day counts for it when it is won the next morning", async () => {
    const world = player("2027-01-01T20:00");
    await (await world.daily()).guess("xylyl");
    world.time = "2027-01-02T08:00";
    await (await world.daily()).guess(await dailyWord("2027-01-02"));
    await (await world.daily({ date: "2027-01-01" })).guess(await dailyWord("2027-01-01"));
    expect(world.statistics().wordle).toMatchObject({ played: 2, streak: 2 });
  });

  test("opened by today's date is the daily, and by an earlier one leaves the streak alone", async () => {
    const world = player();
    for (const date of ["2027-01-04", "2027-01-05"]) await (await world.daily({ date })).guess(await dailyWord(date));
    expect((await world.daily()).game.status).toBe("won");
    expect(world.statistics().wordle).toMatchObject({ played: 2, streak: 1 });
    await expect(world.daily({ date: "2027-01-06" })).rejects.toThrow(/not out yet/);
  });

  test("that release 0.1.0 saved as an archive game on its own day is the daily", async () => {
    const [world, other] = [player(), player()];
    await (await other.daily()).guess(await dailyWord("2027-01-05"));
    await world.store.add([{ ...other.store.records[0], id: "archive-5-2027-01-05" }]);
    const { game, daily } = await world.daily();
    expect([game.status, daily.archive]).toEqual(["won", false]);
    expect(world.statistics().wordle).toMatchObject({ played: 1, streak: 1 });
  });

  test("resumes with its rules and hints, and names an unusual length when it is shared", async () => {
    const world = player();
    const first = await world.daily({ length: 6, difficulty: "hard" });
    const { message } = await first.hint();
    const again = await world.daily({ length: 6 });
    await again.guess(again.game.answer);
    expect([again.hints, again.share()]).toEqual([
      [message],
      "Wordwright #5 1/6 (6 letters, hard, 1 hint)\n🟩🟩🟩🟩🟩🟩",
    ]);
  });

  test("that was won in the archive shows the win, though another device gave it up on its day", async () => {
    const world = player();
    await (await world.daily({ date: "2027-01-01" })).guess(await dailyWord("2027-01-01"));
    await world.store.add([
      { ...world.store.records[0], id: "daily-5-2027-01-01", moves: ["xylyl"], status: "given-up" },
    ]);
    expect((await world.daily({ date: "2027-01-01" })).game.status).toBe("won");
  });

  test("cannot be given up before any guess", async () => {
    const daily = await player().daily();
    await daily.giveUp();
    expect(daily.game.isOver).toBe(false);
  });

  test("can be played despite a record that cannot be replayed, and keeps a field that it does not know", async () => {
    const world = player();
    await (await world.daily()).guess("xylyl");
    const [record] = world.store.records;
    await world.store.add([{ ...record, moves: ["xylyl", "?"], mood: "calm" }]);
    await (await world.daily()).guess("xylyl");
    expect(world.store.records).toMatchObject([{ moves: ["xylyl", "?", "xylyl"], mood: "calm" }]);
    await world.store.add([{ ...record, moves: ["1", "2", "3", "4"] }]);
    await (await world.daily()).guess(record.answer);
    expect(world.statistics().wordle.won).toBe(1);
  });
});

describe("a class set", () => {
  async function finishWord(lesson, won) {
    await (won ? lesson.guess(lesson.game.answer) : lesson.giveUp());
    await lesson.next();
  }

  test("keeps its result while another set is played", async () => {
    const world = player();
    const first = await world.lesson(set("owl", "acorn"));
    for (const won of [true, false]) await finishWord(first, won);
    await (await world.lesson(set("fox"))).guess("o");
    expect((await world.lesson(set("owl", "acorn"))).series.progress.pass.solved).toEqual([true, false]);
    expect((await world.lesson(set("fox"))).game.pattern).toBe("_o_");
  });

  test("moves on by one word when two tabs ask", async () => {
    const world = player();
    const tabs = [await world.lesson(set("owl", "fox", "elk")), await world.lesson(set("owl", "fox", "elk"))];
    await tabs[0].guess(tabs[0].game.answer);
    await Promise.all([...tabs, ...tabs].map((tab) => tab.next()));
    expect(tabs.map(({ series }) => series.progress.pass.solved)).toEqual([[true], [true]]);
  });

  test("can undo a restart, even one that was tapped twice", async () => {
    const lesson = await player().lesson(set("owl", "fox"));
    await finishWord(lesson, true);
    await lesson.guess("z");
    for (const _ of [1, 2]) await lesson.series.restart("all");
    await lesson.refresh();
    expect([lesson.series.progress.pass.solved, lesson.game.moves]).toEqual([[], []]);
    await lesson.series.undoRestart();
    await lesson.refresh();
    expect([lesson.series.progress.pass.solved, lesson.game.moves]).toEqual([[true], ["z"]]);
  });

  test("plays a word that Wordle cannot take as Hangman, and gives the teacher's hint first", async () => {
    const [short, usual] = [await player().lesson(set("owl"), "wordle"), await player().lesson(set("acorn"), "wordle")];
    expect([short, usual].map(({ game }) => game.toJSON().game)).toEqual(["hangman", "wordle"]);
    expect((await usual.hint()).message).toBe("not 5");
  });
});
