import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { newBoards, restoreGame } from "../../library/games.ts";
import { scoreGuess } from "../../library/marks.ts";
import { languageOf } from "../../library/platform.ts";
import { openDaily, viewSession } from "../../library/sessions.ts";
import { addDays, scheduledWord } from "../calendar.ts";
import { MemoryHistory } from "../history/memory.ts";
import { computeStatistics } from "../history/statistics.ts";
import { WordleBoards } from "./boards.ts";
import { dailyWords } from "./daily.ts";
import { describeKnowledge, share } from "./sentences.ts";

test("each board is marked until it is solved, and the game is restored exactly", () => {
  const word = fc.stringMatching(/^[ab]{4}$/);
  const answers = fc.constantFrom(2, 4, 8).chain((n) => fc.uniqueArray(word, { minLength: n, maxLength: n }));
  fc.assert(
    fc.property(answers, fc.array(word, { maxLength: 15, size: "max" }), (secrets, typed) => {
      const game = new WordleBoards({ answer: secrets.join() });
      const played = typed.filter((guess) => game.guess(guess).ok);
      game.boards.forEach(({ turns }, at) => {
        const own = played.slice(0, played.indexOf(secrets[at]) + 1 || undefined);
        expect(turns.map(({ marks }) => marks)).toEqual(own.map((guess) => scoreGuess(guess, secrets[at])));
      });
      const isWon = secrets.every((secret) => played.includes(secret));
      expect(game.status).toBe(isWon ? "won" : played.length === secrets.length + 5 ? "lost" : "playing");
      expect(WordleBoards.restore(game.toJSON()).toJSON()).toEqual(game.toJSON());
    }),
  );
});

test("every board takes the others' answers and no unknown word", async () => {
  const game = await newBoards({ answer: "crane, qqqqq" });
  expect([game.guess("zzzzz").reason, game.guess("qqqqq").ok]).toEqual(["unknown-word", true]);
  expect((await restoreGame(game.toJSON())).boards.map(({ turns }) => turns.length)).toEqual([1, 1]);
});

test.each([
  [{ answer: "crane,slate,heron" }, /2, 4 or 8 words/],
  [{ answer: "crane,slate", boards: 4 }, /need 4 words/],
  [{ answer: "crane,CRANE" }, /given twice/],
  [{ answer: "crane,planet" }, /"planet" has 6 letters/],
  [{ boards: 3 }, /2, 4 or 8/],
  [{ boards: 8, maxGuesses: 7 }, /cannot be solved in 7/],
  [{ words: { answers: ["crane", "slate"], guesses: [] } }, /have 2 such words/],
])("%j is refused", (options, message) => expect(newBoards(options)).rejects.toThrow(message));

test("a screen reader gets short sentences, and shared text no letter", () => {
  const game = new WordleBoards({ answer: "crane,mummy" });
  expect(game.guess("react").message).toBe("Board 1: A in place, R E C elsewhere. Board 2: nothing.");
  expect(game.guess("crane").message).toBe("Board 1 solved. Board 2: nothing.");
  expect(describeKnowledge(game)).toBe(
    "1 of 2 solved. Board 2: nothing yet. Tried: A, C, E, N, R and T. 5 guesses left.",
  );
  game.guess("mummy");
  expect(share(game, { date: "2027-01-31" })).toBe(
    "Wordwright #31 3/7 (2 boards)\n2 · 3\n\n🟨🟨🟩🟨⬜ ⬜⬜⬜⬜⬜\n🟩🟩🟩🟩🟩 ⬜⬜⬜⬜⬜\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩",
  );
});

describe("the dailies", () => {
  test("do not change", async () => {
    expect(dailyWords(await languageOf().schedule(5), "2027-01-02", 4)).toEqual(["nerve", "snail", "soapy", "chili"]);
  });

  test("share no word with each other, or with a single daily of the months around", async () => {
    const schedule = await languageOf().schedule(4);
    for (let day = 300; day < 2000; day += 37) {
      const date = addDays("2027-01-01", day);
      const words = [2, 4, 8].flatMap((boards) => dailyWords(schedule, date, boards));
      const singles = Array.from({ length: 601 }, (_, at) => scheduledWord(schedule, addDays(date, at - 300)));
      expect(new Set([...words, ...singles]).size).toBe(14 + 601);
    }
  });

  test("hide their words, and have a streak for each size", async () => {
    const store = new MemoryHistory();
    const session = await openDaily({ boards: 4, store, now: () => new Date(2027, 0, 2, 12) });
    expect(JSON.stringify(viewSession(session))).not.toMatch(/nerve|snail/);
    expect(Object.keys(computeStatistics(store.records, "2027-01-02"))).toEqual(["wordle", "hangman"]);
    for (const { answer } of session.game.boards) await session.guess(answer);
    expect(session.id).toBe("daily-5-2027-01-02-x4");
    expect(computeStatistics(store.records, "2027-01-02")).toMatchObject({
      wordle: { played: 0, streak: 0 },
      boards: { 4: { played: 1, won: 1, streak: 1, distribution: [0, 0, 0, 1, 0, 0] } },
    });
  });
});
