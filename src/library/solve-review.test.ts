import { describe, expect, test } from "vitest";
import { Deck, seededRandom } from "../base/random.ts";
import { Difficulty, findBreach } from "../games/wordle/difficulty.ts";
import { percent } from "../solve/wordle/sentences.ts";
import { newWordle } from "./games.ts";
import { wordleHint } from "./hints.ts";
import { scoreGuess } from "./marks.ts";
import { languageOf } from "./platform.ts";
import { reviewGame, reviewWordle, solveWordle } from "./solve.ts";

const lists = { answers: ["drill", "frill", "grill", "krill", "crane"], allowed: ["fudge", "spill"] };
const review = (guesses, options = {}) => reviewGame({ guesses: guesses.split(" "), time: 5, ...options });

test("sentences name the trap, the probe and the ignored clue", async () => {
  const { turns } = await review("spill drill crane grill", { ...lists, allowed: ["spill", "fudge"] });
  expect(turns[0].sentence).toContain("A trap: 4 of the 5 words were _RILL.");
  expect(turns[1].sentence).toContain("FUDGE, not a possible answer, would have told");
  expect(turns[1]).toMatchObject({ marks: [..."X!!!!"], before: 4, after: 3, best: "fudge", cost: 0.5, luck: -0.5 });
  expect(turns[1].left).toEqual({ frill: 1 / 3, grill: 1 / 3, krill: 1 / 3 });
  expect(turns[2].sentence).toContain("CRANE ignored a clue from SPILL: the third letter must be I.");
});

test("a hint, the advice and the review count the same words", async () => {
  const { answers } = await languageOf().wordleWords(5);
  const deck = new Deck(answers, seededRandom("hints"));
  for (const answer of ["shown", "kinky", "zzxqj", ...Array.from({ length: 10 }, () => deck.draw())]) {
    const game = await newWordle({ answer });
    const counts = [];
    for (const guess of ["slate", "crony", "build"]) {
      game.guess(guess);
      counts.push(Number.parseInt((await wordleHint(game)).message, 10));
      if (answer !== "zzxqj") expect((await solveWordle({ clues: game.turns, time: 0 })).remaining).toBe(counts.at(-1));
    }
    expect((await reviewWordle(game, { time: 0 })).turns.map(({ after }) => after)).toEqual(counts);
  }
});

test("an answer that the built-in lists lack is reviewed", async () => {
  for (const answer of ["aahed", "zzxqj"]) {
    expect(await review(`crane ${answer}`)).toMatchObject({ status: "won", turns: [{}, { after: 1 }] });
  }
});

test.each([
  [{ guesses: [] }, "at least one guess"],
  [{ guesses: ["crane", "drill"], answer: "crane" }, "more guesses follow"],
  [{ guesses: ["crane", "drill"], maxGuesses: 1 }, "the limit is 1"],
  [{ guesses: ["fudge"] }, "not one of the answers"],
  [{ guesses: ["12345", "crane"] }, '"12345" is an illegal guess'],
])("%j is refused", (options, message) => expect(reviewGame({ ...lists, ...options })).rejects.toThrow(message));

describe("verdicts", () => {
  test("a move that risks the game is not best, and has a cost", async () => {
    const { turns } = await review("stare house poise loose goose moose");
    expect(turns[4]).toMatchObject({ verdict: "risky", sentence: expect.stringContaining("GOOSE risked the game") });
    expect([turns[4].best === "goose", turns[4].cost > 0]).toEqual([false, true]);
  });

  test("a last guess that cannot win is named, and so is the loss", async () => {
    const { turns, status } = await review("slate crony batch hatch tabby swamp", { answer: "watch" });
    expect([status, turns[5]]).toMatchObject(["lost", { verdict: "hopeless", luck: 0, scores: { skill: 0 } }]);
    expect(turns[5].sentence).toMatch(/SWAMP could not win.*The game was lost\.$/);
  });

  test("a losing miss is not lucky", async () => {
    const { turns } = await review("audio forty cover lower foyer sober", {
      answer: "boxer",
      difficulty: "hard",
      time: 0.2,
    });
    expect(turns[5].luck).toBeLessThanOrEqual(0);
  });

  test("an illegal guess is named", async () => {
    const { turns } = await review("crane midst revel porky foyer", { difficulty: "hard", time: 0.3 });
    expect(turns.map(({ verdict }) => verdict === "illegal")).toEqual([false, true, false, true, false]);
    expect(turns[1].sentence).toContain(
      "MIDST is illegal in hard mode, as it ignored a clue from CRANE: the word must have R.",
    );
  });

  test("a rare answer, an unknown word and a missed even chance are each put plainly", async () => {
    const rare = await review("raise mount cools books looks");
    expect(rare.turns[1].sentence).toMatch(/^(?!.*Lucky).*LOOKS fitted too, but was too rare to be counted\.$/);
    expect((await review("crane zzzzz foyer", { time: 0.1 })).turns[1].sentence).toContain(
      "ZZZZZ is not in the word list.",
    );
    const missed = await review("drill frill", { answers: ["drill", "frill"] });
    expect(missed.turns[0].sentence).toBe("A best move. Unlucky: DRILL had a 50% chance.");
    await expect(review("slate shown", { exclude: ["shown"] })).rejects.toThrow("excluded");
  });

  test("a game's luck score agrees with the guesses that luck saved", async () => {
    const { turns, scores } = await review("irate lousy kefir");
    expect(turns.map(({ luck }) => Math.sign(luck))).toEqual([-1, -1, 1]);
    expect(scores.luck).toBeGreaterThan(90);
  });

  test("a search with no time claims no risk", async () => {
    const { turns } = await review("plate sound boats", { difficulty: "hard", exclude: [], time: 0 });
    expect(turns[0]).toMatchObject({ proven: false, sentence: expect.not.stringContaining("risked") });
  });
});

const fits = (word, turns) => turns.every(({ guess, marks }) => `${scoreGuess(guess, word)}` === `${marks}`);
const groupsOf = (guess, words) => new Set(words.map((word) => `${scoreGuess(guess, word)}`)).size;
const breaks = (word, turns, difficulty) =>
  turns.some(({ guess, marks }) => findBreach([...word], { letters: [...guess], marks }, difficulty));

/**
 * Each kind of sentence, and what must hold when it is said. `turn` has the review's figures, `own` and `best` are what
 * `solveWordle` says of the guess and of the best move, and `words` are the candidates.
 */
const CLAIMS = [
  [
    /^A trap: (?:all )?(\d+) (?:of the (\d+) )?words were (\w+)\./,
    ([size, all = size, family], { words }) =>
      words.length === +all && words.filter((word) => word.match(family.replace("_", "."))).length === +size,
  ],
  [
    /^(\w+) is illegal in (\w+) mode, as it ignored a clue from \w+: [^.]+\./,
    ([word, mode], { turn, earlier }) => word === turn.guess && breaks(word, earlier, mode) && turn.scores.skill === 0,
  ],
  [/^(\w+) could not win, and it was the last guess\./, ([word], { words, last }) => last && !words.includes(word)],
  [
    /^(\w+) ignored a clue from (\w+): [^.]+\./,
    ([word, from], { turn, earlier }) =>
      word === turn.guess &&
      !fits(
        word,
        earlier.filter(({ guess }) => guess === from),
      ) &&
      fits(turn.best, earlier),
  ],
  [
    /^The only word left(?: was (\w+))?\./,
    ([word], { turn, words, own }) => `${words}` === (word ?? turn.guess) && own.rare === 0,
  ],
  [
    /^(?:The only likely|By far the likeliest) word left(?: was (\w+))?\./,
    ([word], { turn, words }) => `${words}` === (word ?? turn.guess),
  ],
  [
    /^A best move(, although it could not be the answer)?\./,
    ([probe], { turn, words, own, best }) =>
      turn.best === turn.guess &&
      turn.cost === 0 &&
      turn.scores.skill === 99 &&
      !(probe && words.includes(turn.guess)) &&
      own.winChance >= best.winChance - 1e-6 &&
      (own.winChance > best.winChance || own.expected <= best.expected + 1e-6),
  ],
  [/^No better move was found\./, (_, { turn }) => turn.best === turn.guess && turn.cost === 0],
  [
    /^(\w+) risked the game, which (\w+) was sure to win\./,
    ([word, rival], { turn, own, best }) =>
      word === turn.guess && rival === turn.best && own.total === null && best.total !== null && turn.cost > 0,
  ],
  [
    /^\w+ risked the game more than \w+: the chance of winning was (\S+%) against (\S+%)\./,
    ([low, high], { own, best }) =>
      low === percent(own.winChance) && high === percent(best.winChance) && own.winChance < best.winChance,
  ],
  [
    /^The best play found wins \S+ of games after \w+, and \S+ after \w+\./,
    (_, { own, turn }) => own.total === null && turn.verdict === "unclear",
  ],
  [
    /^Nearly as good as (\w+)\./,
    ([rival], { turn, own, best }) =>
      rival === turn.best && own.expected - best.expected < 0.05 && own.winChance >= best.winChance - 1e-6,
  ],
  [
    /^(\w+)(, not a possible answer,)? would have told (?:both|all \d+) (?:likeliest )?words apart\./,
    ([rival, probe], { turn, words }) =>
      groupsOf(rival, words) === words.length &&
      groupsOf(turn.guess, words) < words.length &&
      !(probe && words.includes(rival)),
  ],
  [
    /^(\w+)(, not a possible answer,)? would have split the words into (\d+) groups, against (\d+)\./,
    ([rival, probe, more, fewer], { turn, words }) =>
      groupsOf(rival, words) === +more &&
      groupsOf(turn.guess, words) === +fewer &&
      +more > +fewer &&
      !(probe && words.includes(rival)),
  ],
  [
    /^(\w+) was likelier than (\w+): (\S+%) against (\S+%)\./,
    ([rival, word, high, low], { own: { chances } }) =>
      high === percent(chances[rival]) && low === percent(chances[word]) && chances[rival] > chances[word],
  ],
  [
    /^(\w+) had an? (\S+%) chance(?: of winning at once)?\./,
    ([rival, chance], { own }) => chance === percent(own.chances[rival]),
  ],
  [
    /^\w+(?:, not a possible answer,)? would have left groups that are easier to finish\./,
    (_, { own, best }) => own.expected > best.expected,
  ],
  [
    /^Lucky: an? (\S+%) chance\./,
    ([chance], { turn, own, answer }) =>
      turn.guess === answer && chance === percent(own.chances[answer]) && turn.luck > 0,
  ],
  [
    /^Unlucky: (\w+) had an? (\S+%) chance\./,
    ([word, chance], { turn, own }) =>
      word === turn.guess && chance === percent(own.chances[turn.guess]) && turn.luck < 0,
  ],
  [
    /^(Lucky|Unlucky): the marks left (\S+) of the (\S+) words\./,
    ([kind, after, before], { turn, words }) =>
      before === words.length.toLocaleString("en") &&
      after !== before &&
      after === words.filter((word) => fits(word, [turn])).length.toLocaleString("en") &&
      turn.luck > 0 === (kind === "lucky") &&
      turn.scores.luck > 50 === (kind === "lucky"),
  ],
  [
    /^The best play (found )?after \w+ loses (\S+%) of games\./,
    ([found, share], { own }) => own.total === null && (!!found || share === percent(1 - own.winChance)),
  ],
  [
    /^(\w+) had been played before\./,
    ([word], { turn, earlier }) => word === turn.guess && earlier.some(({ guess }) => guess === word),
  ],
  [/^The game was lost\./, (_, { turn, last, answer }) => last && turn.guess !== answer],
];
/** These need a rare answer, or a search that was cut short. */
const UNUSUAL_CLAIMS = [
  [/^(\w+) was sure to win\./, ([rival], { turn, best }) => rival === turn.best && best.total !== null],
  [
    /^Lucky: a rare word was the answer\./,
    (_, { turn, words, answer }) => turn.guess === answer && !words.includes(answer),
  ],
  [
    /^\w+: the marks left (\d+) words?, counting rare ones that now have a fair chance\./,
    ([after], { turn }) => turn.after === +after,
  ],
  [/^The search [^.]+\./, (_, { turn }) => !turn.proven],
];

test("every sentence of random games agrees with the figures, which add up", { timeout: 120_000 }, async () => {
  const { answers: all, plausible } = await languageOf().wordleWords(5);
  const random = seededRandom("reviews");
  const pick = (words) => new Deck(words, random).draw();
  const families = [/^.a.er$/, /^s.a.e$|^.ight$/, /^.o..y$/, /^..ck.$|^.atch$/];
  const said = new Set();
  const statuses = new Set();
  for (let round = 0; round < 150; round++) {
    const difficulty = Object.values(Difficulty)[round % 3];
    const pool = [...all, ...plausible].filter((word) => families[round % 4].test(word)).slice(0, 10 + (round % 25));
    const probes = Array.from({ length: 25 }, () => pick(all));
    const own = {
      answers: pool.map((word, at) => ({ word, score: 1 + (at % 3) ** 2 })),
      allowed: probes,
      weighted: round % 5 > 1,
    };
    // Every ninth game is on the built-in words, where only the first two moves are stored.
    const builtIn = round % 9 === 0;
    const rules = { difficulty, prove: true, ...(!builtIn && { ...own, maxGuesses: 3 + ((round % 7) % 4) }) };
    const limit = rules.maxGuesses ?? 6;
    const likely = builtIn ? [...all, ...plausible] : pool;
    const answer = pick(likely);
    const played = builtIn ? [{ guess: "slate", marks: scoreGuess("slate", answer) }] : [];
    while (played.length < limit && played.at(-1)?.guess !== answer) {
      const guess = pick(
        pick([likely.filter((word) => fits(word, played)), pool, probes, likely.filter((word) => fits(word, played))]),
      );
      played.push({ guess, marks: scoreGuess(guess, answer) });
    }
    const { turns, expected, status, coach } = await reviewGame({
      ...rules,
      answer,
      guesses: played.map(({ guess }) => guess),
    });
    statuses.add(status);
    expect(turns.reduce((sum, { cost, luck }) => sum + cost - luck, expected)).toBeCloseTo(
      turns.length + +(status === "lost"),
    );
    expect(coach[0]).toBe((await solveWordle(rules)).guess);
    for (const [at, turn] of turns.entries()) {
      const earlier = turns.slice(0, at);
      const best = await solveWordle({ ...rules, clues: earlier });
      const facts = {
        turn,
        earlier,
        best,
        answer,
        words: best.candidates,
        last: at === limit - 1,
        own: breaks(turn.guess, earlier, difficulty)
          ? best
          : await solveWordle({ ...rules, clues: earlier, next: turn.guess }),
      };
      const context = `${difficulty} ${turns.map(({ guess }) => guess)} for ${answer}, turn ${at + 1}: ${turn.sentence}`;
      expect([turn.before, turn.cost >= 0, turn.verdict === "illegal"], context).toEqual([
        best.remaining,
        true,
        breaks(turn.guess, earlier, difficulty),
      ]);
      for (const score of Object.values(turn.scores))
        expect(Number.isInteger(score) && score >= 0 && score <= 99, context).toBe(true);
      if (!builtIn && turn.after === turn.before && turn.guess !== answer) expect(turn.luck, context).toBeCloseTo(0);
      if (Math.abs(turn.luck) >= 0.005) expect(Math.sign(turn.scores.luck - 50), context).toBe(Math.sign(turn.luck));
      for (let rest = turn.sentence; rest; ) {
        const [pattern, holds] = [...CLAIMS, ...UNUSUAL_CLAIMS].find(([each]) => each.test(rest)) ?? [];
        expect(pattern, context).toBeDefined();
        const [sentence, ...parts] = pattern.exec(rest);
        expect(
          holds(
            parts.map((part) => part?.toLowerCase()),
            facts,
          ),
          `${sentence} in ${context}`,
        ).toBe(true);
        said.add(pattern);
        rest = rest.slice(sentence.length + 1);
      }
    }
  }
  expect(CLAIMS.map(([pattern]) => pattern).filter((pattern) => !said.has(pattern))).toEqual([]);
  expect([...statuses].sort()).toEqual(["lost", "won"]);
});
