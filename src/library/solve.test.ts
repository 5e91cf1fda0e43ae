import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { clueFor } from "../../test/support/wordle-reference.ts";
import { loadBuiltInLists } from "../app/coach/built-in-lists.ts";
import { fingerprint, loadBook } from "../app/coach/opening-book.ts";
import { adviseWordle } from "../app/coach/wordle.ts";
import { WordwrightError } from "../base/errors.ts";
import { Deck, seededRandom } from "../base/random.ts";
import { WORDLE_LENGTHS } from "../games/vocabulary.ts";
import { Difficulty } from "../games/wordle/difficulty.ts";
import { advise as adviseOn } from "../solve/wordle/advice.ts";
import { parseMarks } from "../solve/wordle/clues.ts";
import { withRun } from "../solve/wordle/request.ts";
import { Solver } from "../solve/wordle/solver.ts";
import { Letters } from "../words/letters.ts";
import { newWordle } from "./games.ts";
import { scoreGuess } from "./marks.ts";
import { clock, languageOf } from "./platform.ts";
import { rankOpeners, reviewGame, reviewWordle, solveHangman, solveWordle, suggestGuess } from "./solve.ts";
import { loadBlockList } from "./words.ts";

const DIFFICULTIES = Object.values(Difficulty);

describe("clues", () => {
  test.each([
    "g y b b g",
    "GYBBG",
    "gyx.g",
    "gy--g",
    "21002",
    "!?XX!",
    "🟩🟨⬛⬜🟩",
    "🟧🟦⬜⬛🟧",
    "🟩🟨⬛️⬜️🟩",
    "g y b b g",
  ])("marks may be written %s", (text) => expect(parseMarks(text).join("")).toBe("!?XX!"));

  test("a repeated letter counts", async () => {
    const advice = await solveWordle({ answers: ["essay", "sassy"], clues: ["sease=????X"] });
    expect(advice).toMatchObject({ candidates: ["essay"], guess: "essay", total: 1 });
  });

  test("an impossible clue is named, with the tile to correct", async () => {
    await expect(solveWordle({ answers: ["vigor", "rigor"], clues: ["rigor=?!!!!"] })).rejects.toMatchObject({
      code: "no-fit",
      message: expect.stringMatching(/Check rigor=\?!!!!\. If tile 1 \(R\) were (absent|exact)/),
    });
  });

  test("of two clues, the one with the slip is named", async () => {
    const lists = { answers: ["guilt", "quilt", "wheat"], allowed: ["crane"] };
    await expect(solveWordle({ ...lists, clues: ["crane=bbbbb", "spilt=bbggy"] })).rejects.toThrow(
      "Check spilt=XX!!?. If tile 5 (T) were exact, 2 words would be left.",
    );
  });

  test.each([
    [{ clues: ["crane"] }, "is not a clue"],
    [{ clues: ["crane=gyb"] }, "a mark for each of its 5 letters, not 3"],
    [{ clues: ["crane=gybbq"] }, '"q" in "gybbq" is not a mark'],
    [{ clues: ["crane=bbbbb", "soup=bbbb"] }, '"soup" has 4 letters, but "crane" has 5'],
    [{ clues: ["crane=bbbbb"], length: 6 }, '"crane" has 5 letters, but the length is 6'],
    [{ clues: ["cat=bbb"] }, "4 to 7 letters, not 3"],
    [{ answers: [] }, "is empty"],
    [{ answers: ["soup", "crane"] }, "mixes words of 4 to 5 letters"],
    [{ answers: ["soup"], length: 5 }, "no word of 5 letters"],
    [{ answers: ["soup"], allowed: ["crane"] }, "none of 4 letters"],
    [{ answers: ["soup"], allowed: ["stew"], next: "zzzz" }, "not one of the allowed words"],
    [{ clues: ["crane=gbbbb"], next: "moist", difficulty: "hard" }, "The first letter must be C."],
    [{ difficulty: "easy" }, "normal, hard or strict"],
    [{ maxGuesses: 0 }, "a whole number of 1 or more"],
    [{ hard: true }, 'solveWordle has no option "hard"'],
    [{ clues: [{ guess: "crane" }] }, "an array of clues"],
    [{ answers: "crane" }, "an array of strings"],
    [{ time: Number.NaN }, "a number of seconds"],
  ])("%j is refused", async (options, message) => {
    const error = await solveWordle(options).catch((caught) => caught);
    expect(error).toBeInstanceOf(WordwrightError);
    expect(error.message).toContain(message);
  });

  test.each([
    [() => solveHangman({}), 'needs the option "pattern"'],
    [() => solveHangman({ pattern: "___", lexicon: ["cat"] }), "a Lexicon"],
    [() => reviewGame(), "takes an object of options"],
    [() => rankOpeners({ top: 0 }), '"top"'],
    [() => suggestGuess({}), "must be a Wordle"],
    [() => reviewWordle(null), "must be a Wordle"],
  ])("%s is refused", (call, message) =>
    expect(call()).rejects.toMatchObject({ code: "bad-option", message: expect.stringContaining(message) }),
  );

  test("a game's turns are clues", async () => {
    const game = await newWordle({ answer: "crank" });
    game.guess("crane");
    expect((await solveWordle({ clues: game.turns, lang: "en" })).candidates).toContain("crank");
  });

  test("any bad text gets our own error", async () => {
    const text = fc.string({ unit: fc.constantFrom(..."abgy=!?. é", "🟩", "\u0301", "\n") });
    await fc.assert(
      fc.asyncProperty(fc.array(text, { maxLength: 2 }), async (clues) => {
        const outcome = await solveWordle({ answers: ["abby", "gaby"], clues }).catch((error) => error);
        expect(outcome instanceof WordwrightError || outcome.remaining > 0).toBe(true);
      }),
      { numRuns: 500 },
    );
  });
});

describe("advice", () => {
  const trap = { answers: ["drill", "frill", "grill", "krill"], allowed: ["fudge"], clues: ["spill=bbggg"] };

  test("a trap gets a probe, which is labelled", async () => {
    const advice = await solveWordle(trap);
    expect(advice).toMatchObject({ guess: "fudge", possible: false, total: 8, average: 2, worst: 2, proven: true });
    expect(advice.groups.map(({ size }) => size)).toEqual([1, 1, 1, 1]);
    expect(structuredClone(advice)).toEqual(advice);
  });

  test("hard mode is offered no probe that it forbids", async () => {
    const { guess, total, alternatives } = await solveWordle({ ...trap, difficulty: Difficulty.Hard });
    expect([guess, ...alternatives.map((other) => other.guess)].sort()).toEqual(trap.answers);
    expect(total).toBe(10);
  });

  test.each([
    [3, { total: 8, wins: 4 }],
    [2, { total: null, wins: 1, possible: true, proven: true }],
    [1, { total: null, wins: 0, possible: true, proven: true }],
  ])("with a limit of %i there is still a best try", async (maxGuesses, result) => {
    expect(await solveWordle({ ...trap, maxGuesses })).toMatchObject(result);
  });

  test("a guess that broke the rules gets a warning", async () => {
    const { warning } = await solveWordle({ clues: ["crane=bybby", "midst=bbbbb"], difficulty: "hard", time: 0 });
    expect(warning).toBe('"midst" is not allowed in hard mode. The word must have R.');
  });

  test("a won game has nothing to come, even with an unlisted answer", async () => {
    expect(await solveWordle({ clues: ["zzxqj=ggggg"] })).toMatchObject({ guess: "zzxqj", total: 0, remaining: 1 });
  });

  test("the pool widens only when no usual answer fits, and never with own answers", async () => {
    expect(await solveWordle({ clues: ["crane=ggggb"] })).toMatchObject({ widened: false, candidates: ["crank"] });
    expect(await solveWordle({ clues: ["aahex=ggggb"] })).toMatchObject({ widened: true, candidates: ["aahed"] });
    await expect(solveWordle({ answers: ["crane"], clues: ["aahex=ggggb"] })).rejects.toMatchObject({ code: "no-fit" });
  });

  test("a blocked word can be played and can be the answer, but is never a probe, and a slur is not spelled out", async () => {
    const [blocked, slurs] = [await loadBlockList(), await languageOf().slurs()];
    const { guesses, weights } = await languageOf().wordleWords(5);
    for (const word of guesses.filter((each) => blocked.has(each))) {
      const clues = [0, 4].map((place) => clueFor([...word].with(place, "q").join(""), word));
      const advice = await solveWordle({ clues: clues.slice(0, 1), tree: true });
      const strings = JSON.stringify(advice).match(/[a-z]+/g);
      expect(strings.filter((each) => slurs.has(each))).toEqual([]);
      for (const line of advice.tree) {
        const isProbe = (_guess, turn) => !advice.tree.some((other) => `${other}` === `${line.slice(0, turn + 1)}`);
        expect(line.filter((guess, turn) => blocked.has(guess) && isProbe(guess, turn))).toEqual([]);
      }
      const isWeighted = weights.some(({ words }) => words.includes(word));
      expect((await solveWordle({ clues })).candidates).toEqual([isWeighted ? word : `${word[0]}****`]);
    }
    expect((await solveWordle({ clues: [clueFor("horny", "crane")], time: 0 })).candidates).toContain("crane");
  });

  test("of equal guesses, one that can be shown is advised", async () => {
    const { guess, candidates } = await solveWordle({ clues: ["kites=ggbgg", "kibes=ggbgg", "kines=ggbgg"] });
    expect(candidates).toContain("k****");
    expect(guess).toBe("kipes");
  });

  test.each([
    ["fr", ["mère", "père", "ÊTRE"], "MERE=bggg", "père"],
    ["fi", ["pöytä", "koira", "poyta"], "pöytä=bbbbb", "koira"],
    ["de", ["straße", "strafe", "grüße"], "strasse=ggggggg", "straße"],
    ["ru", ["книга", "школа", "ручка"], "книга=ybbbg", "школа"],
  ])("letters follow the language %s", async (lang, answers, clue, word) => {
    const { candidates } = await solveWordle({ answers, letters: new Letters(lang), clues: [clue] });
    expect(candidates).toContain(word);
    expect(candidates.every((candidate) => answers.includes(candidate))).toBe(true);
  });

  test("a ranking goes on to the openers that lose", async () => {
    const { openers, proven } = await rankOpeners({
      answers: trap.answers,
      allowed: trap.allowed,
      maxGuesses: 2,
      top: 2,
      prove: true,
    });
    expect([openers, proven]).toMatchObject([
      [
        { guess: "fudge", total: 8 },
        { total: null, wins: 2 },
      ],
      true,
    ]);
  });

  test("an alphabet may have thousands of letters, but not with the longest lists", async () => {
    const idioms = (count) =>
      Array.from({ length: count }, (_, at) =>
        String.fromCharCode(...[2999, 3001, 53, 59].map((base) => 0x4e00 + (at % base))),
      );
    expect(
      await solveWordle({ answers: idioms(3000), maxGuesses: 60, time: 0, clues: [`${idioms(1)}=bbgb`] }),
    ).toMatchObject({ remaining: 56 });
    await expect(solveWordle({ answers: idioms(60_000) })).rejects.toMatchObject({ code: "too-large" });
  });

  test("a search that is stopped gives a whole strategy, unproven", async () => {
    const stop = new AbortController();
    const options = { next: "qajaq", maxGuesses: 9, prove: true, tree: true };
    const advice = await solveWordle({
      ...options,
      signal: stop.signal,
      onProgress: ({ proving }) => proving && stop.abort(),
    });
    expect(advice).toMatchObject({ proven: false, total: advice.tree.flat().length });
  });

  test("progress never falls back, and the best so far never gets worse", async () => {
    // A clock that jumps makes the search report at every step.
    let now = 0;
    const jumping = { now: () => (now += 100), pause: async () => {} };
    const reports = [];
    const options = { clues: ["shock=bbybb"], exclude: [], prove: true, onProgress: (report) => reports.push(report) };
    await adviseWordle(languageOf(), jumping, options);
    const done = reports.map(({ done }) => done);
    const expected = reports.flatMap(({ expected }) => expected ?? []);
    expect([done.at(-1) > 0.5, expected.length > 0]).toEqual([true, true]);
    expect(done).toEqual(done.toSorted((a, b) => a - b));
    expect(expected).toEqual(expected.toSorted((a, b) => b - a));
  });

  test("requests may overlap", async () => {
    const ask = (clue) => solveWordle({ clues: [clue], prove: true }).then(({ expected }) => expected);
    const clues = ["slant=bbbbb", "crone=bbbby", "trice=bbybb"];
    const together = await Promise.all(clues.map(ask));
    for (const [at, clue] of clues.entries()) {
      expect((await solveWordle({ exclude: [], clues: [clue], prove: true })).expected).toBeCloseTo(together[at], 9);
    }
  });
});

describe("weights", () => {
  const advise = (clues, options = {}) => solveWordle({ clues: clues.split(" "), ...options });

  test.each([
    ["slate=bbybb corny=bbbyb mania=yyygb", "admin"],
    ["slate=bbybb corny=bbyyg angry=yybyg", "randy"],
    ["slate=bbbbb crony=bbbyg dingy=bggbg pinky=bgggg", "kinky"],
    ["slate=bbbbb crony=byygg", "horny"],
    ["slate=gbbbb chunk=bgbyb", "shown"],
  ])("after %s the advice is %s, and the marks are not doubted", async (clues, guess) => {
    const advice = await advise(clues);
    expect([advice.guess, advice.slip]).toEqual([guess, undefined]);
  });

  test.each([
    ["slate=gbbbb chunk=bgbyb", "shown", "shorn"],
    ["slate=bybbb dilly=bygbb", "folio", "folic"],
    ["beano=bbggg", "piano", "guano"],
  ])("after %s, %s is likelier than %s, unless answers are uniform", async (clues, likelier, other) => {
    const { chances, candidates } = await advise(clues);
    expect(chances[likelier]).toBeGreaterThan(chances[other]);
    expect(Object.keys(chances).sort()).toEqual(candidates);
    expect(Object.values(chances).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
    const uniform = await advise(clues, { weighted: false });
    expect([uniform.candidates, uniform.chances[likelier]]).toEqual([candidates, uniform.chances[other]]);
    expect(uniform.expected).toBeCloseTo(uniform.average, 9);
  });

  test.each(["normal", "hard"])(
    "following the advice in %s mode wins likely words, and reaches any accepted one",
    async (difficulty) => {
      const { answers, plausible, guesses } = await languageOf().wordleWords(5);
      const [blocked, likely] = [await languageOf().blockList(), new Set([...answers, ...plausible])];
      const deck = new Deck(
        guesses.filter((word) => !blocked.has(word)),
        seededRandom(difficulty),
      );
      for (const answer of ["baker", "watch", "joker", ...Array.from({ length: 30 }, () => deck.draw())]) {
        const clues = [];
        for (let guess = ""; guess !== answer; clues.push(clueFor(guess, answer))) {
          ({ guess } = await solveWordle({ clues, difficulty }));
          expect(clues.length, answer).toBeLessThan(likely.has(answer) ? 6 : 25);
        }
      }
    },
  );

  test("a likely word is not given up for rare ones that weigh more together", async () => {
    const tiers = [
      { words: ["bill", "fill"], weight: 3, likely: true },
      { words: ["boll", "bell", "bull", "zill"], weight: 2, likely: false },
    ];
    const solver = new Solver({ length: 4, letters: new Letters(), tiers, allowed: ["oeuz"] });
    const { tree, total } = await withRun({ maxGuesses: 2 }, clock, (run) =>
      adviseOn(solver, { clues: [], tree: true }, run),
    );
    expect(total).toBe(null);
    expect(tree.filter((game) => game.length <= 2).map((game) => game.at(-1))).toEqual(
      expect.arrayContaining(["bill", "fill"]),
    );
  });

  test("an excluded word is no candidate, but may be guessed", async () => {
    const advice = await advise("slate=gbbbb chunk=bgbyb", { exclude: ["SHOWN"], next: "shown" });
    expect(advice).toMatchObject({ possible: false, fits: false, candidates: expect.arrayContaining(["shorn"]) });
    expect(advice.candidates).not.toContain("shown");
    await expect(solveWordle({ answers: ["crane"], exclude: ["crane"] })).rejects.toThrow(
      "No answer of 5 letters is left",
    );
  });

  test("scores are weights only if asked, at any scale", async () => {
    for (const scale of [1e-7, 0.25, 1, 1e12]) {
      const answers = ["drill", "frill", "grill"].map((word, at) => ({ word, score: scale * [1, 1, 8][at] }));
      const advice = await solveWordle({ answers, allowed: ["fudge"], weighted: true });
      expect([advice.guess, advice.expected.toFixed(6), advice.total]).toEqual(["grill", "1.300000", 6]);
      expect((await solveWordle({ answers, allowed: ["fudge"] })).expected).toBe(2);
    }
    await expect(solveWordle({ answers: [{ word: "drill", score: -1 }], weighted: true })).rejects.toThrow("above 0");
  });
});

describe("slips", () => {
  test("one wrong tile is usually found", async () => {
    const random = seededRandom("slips");
    const deck = new Deck((await languageOf().wordleWords(5)).answers, random);
    const seen = { doubted: 0, named: 0 };
    for (let game = 0; game < 80; game++) {
      const answer = deck.draw();
      const clues = ["crane", "moist", "build", deck.draw()].map((guess) => ({
        guess,
        marks: scoreGuess(guess, answer),
      }));
      const [clue, tile] = [game % 4, game % 5];
      clues[clue].marks[tile] = [..."!?X"].filter((mark) => mark !== clues[clue].marks[tile])[game % 2];
      const { slip } = await solveWordle({ clues }).catch((error) => error);
      if (slip) seen.doubted++;
      if (slip?.clue === clue && `${slip.tiles}` === `${tile}`) seen.named++;
    }
    expect(seen.doubted).toBeGreaterThan(60);
    expect(seen.named / seen.doubted).toBeGreaterThan(0.85);
  });

  test("a win that contradicts an earlier clue is named", async () => {
    await expect(solveWordle({ clues: ["crane=ggbbb", "foyer=ggggg"] })).rejects.toMatchObject({
      code: "no-fit",
      slip: { clue: 0, marks: [..."X?XX?"] },
    });
  });
});

describe("a sure win comes first", () => {
  test.each(["raise=ybbby", "crane=bybby", "house=bbbby", "audio=ybbbb", "spare=bbbyy"])(
    "in hard mode after %s",
    async (clue) => {
      // Without the book, and stopped as soon as there is a win.
      const stop = new AbortController();
      const onProgress = ({ total }) => total !== null && stop.abort();
      const advice = await solveWordle({
        clues: [clue],
        difficulty: "hard",
        exclude: [],
        time: 60,
        signal: stop.signal,
        onProgress,
      });
      expect(advice.wins).toBe(advice.remaining);
    },
  );

  test("an opener has the same rating alone, among others and in the ranking", async () => {
    const hard = { difficulty: "hard" };
    const [best] = (await rankOpeners({ ...hard, top: 1 })).openers;
    for (const words of [[best.guess], ["zzzzz", best.guess]]) {
      expect((await rankOpeners({ ...hard, words, time: 0.1 })).openers[0]).toEqual(best);
    }
    expect(await solveWordle({ ...hard, next: best.guess })).toMatchObject(best);
  });
});

describe.each(WORDLE_LENGTHS)("the opening book for %i letters", (length) => {
  test("belongs to the words and their weights", async () => {
    const [stamp] = await languageOf().readLines(`openers-${length}`);
    expect(Number(stamp), 'Run "npm run openers".').toBe(fingerprint(await loadBuiltInLists(languageOf(), length)));
  });

  test.each(DIFFICULTIES)("gives the first move in %s mode", async (difficulty) => {
    const { ratings, proven } = (await loadBook(languageOf(), length)).get(difficulty);
    expect(await solveWordle({ length, difficulty, time: 0 })).toMatchObject({ ...ratings[0], proven: proven > 0 });
    if (length === 5 && difficulty !== "strict") expect(proven).toBe(10);
  });
});

test.each(["normal", "hard"])("a stored second move in %s mode is what a search proves", async (difficulty) => {
  const options = { clues: ["crane=bbybb"], difficulty };
  const stored = await solveWordle({ ...options, time: 0 });
  const searched = await solveWordle({ ...options, exclude: [], prove: true });
  expect([stored.proven, stored.expected]).toEqual([true, expect.closeTo(searched.expected, 8)]);
});
