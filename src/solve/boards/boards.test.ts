import fc from "fast-check";
import { expect, test } from "vitest";
import { scoreGuess } from "../../library/marks.ts";
import { solveWordle } from "../../library/solve.ts";

const marks = (guess, answer) => scoreGuess(guess, answer).join("");

/**
 * Every strategy, tried on a list of deals: `{ open, weight }` with the answers still to be found. Gives the weight of
 * the lost games and the weighted guesses, for the best strategy or the best that starts with `first`.
 */
function bruteForce(deals, words, left, first = undefined, known = new Map()) {
  if (deals[0].open.length === 0)
    return { lost: left < 0 ? deals.reduce((sum, { weight }) => sum + weight, 0) : 0, guesses: 0 };
  const key = JSON.stringify([deals, Math.max(left, -1)]);
  if (!first && known.has(key)) return known.get(key);
  const results = (first ? [first] : words).flatMap((guess) => {
    const groups = new Map();
    for (const { open, weight } of deals) {
      const seen = open.map((answer) => marks(guess, answer)).join();
      groups.set(seen, [...(groups.get(seen) ?? []), { open: open.filter((answer) => answer !== guess), weight }]);
    }
    if (groups.size === 1 && !deals[0].open.includes(guess)) return [];
    const later = [...groups.values()].map((group) => bruteForce(group, words, left - 1, undefined, known));
    const sum = (name) => later.reduce((total, each) => total + each[name], 0);
    return { lost: sum("lost"), guesses: sum("guesses") + deals.reduce((total, { weight }) => total + weight, 0) };
  });
  const [best] = results.sort((a, b) => a.lost - b.lost || a.guesses - b.guesses);
  if (!first) known.set(key, best);
  return best;
}

test("a proven guess is as good as the best that brute force finds", async () => {
  const word = fc.stringMatching(/^[abc][a-e]{2}z$/);
  const game = fc.record({
    words: fc.uniqueArray(word, { minLength: 9, maxLength: 9 }),
    scores: fc.oneof(
      fc.constant(Array(6).fill(1)),
      fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 6, maxLength: 6 }),
    ),
    boards: fc.integer({ min: 2, max: 3 }),
    spare: fc.integer({ min: 0, max: 4 }),
    played: fc.subarray([0, 7], { maxLength: 1 }),
  });
  await fc.assert(
    fc.asyncProperty(game, async ({ words, scores, boards, spare, played }) => {
      const answers = scores.map((score, at) => ({ word: words[at], score }));
      const secrets = words.slice(0, boards);
      const guesses = played.map((at) => words[at]);
      let deals = [{ open: [], weight: 1 }];
      for (const secret of secrets.filter((each) => !guesses.includes(each))) {
        const fitting = answers.filter(({ word }) =>
          guesses.every((guess) => marks(guess, word) === marks(guess, secret)),
        );
        deals = deals.flatMap(({ open, weight }) =>
          fitting.flatMap(({ word, score }) =>
            open.includes(word) ? [] : { open: [...open, word], weight: weight * score },
          ),
        );
      }
      const clues = guesses.map((guess) => `${guess}=${secrets.map((secret) => marks(guess, secret))}`);
      const options = { answers, allowed: words, weighted: true, prove: true, maxGuesses: boards + spare };
      const advice = await solveWordle({ ...options, boards, clues });
      const total = deals.reduce((sum, { weight }) => sum + weight, 0);
      expect(advice.proven).toBe(true);
      for (const first of [undefined, advice.guess]) {
        const { lost, guesses: taken } = bruteForce(deals, words, boards + spare - guesses.length, first);
        expect(advice.expected).toBeCloseTo(taken / total, 7);
        expect(advice.winChance).toBeCloseTo(1 - lost / total, 7);
      }
    }),
    { numRuns: 60 },
  );
});

test("a trap is probed, and the opener is not called proven", async () => {
  const answers = ["drill", "frill", "grill", "krill", "trill", "batch", "catch", "hatch", "match", "watch"];
  const clues = ["spill=bbggg,bbbbb"];
  const advice = await solveWordle({ answers, allowed: ["dwarf", "comfy", "gawkd"], clues, maxGuesses: 5 });
  expect(advice).toMatchObject({ proven: true, boards: [{ remaining: 5 }, { remaining: 5 }] });
  expect(answers).not.toContain(advice.guess);
  expect(await solveWordle({ boards: 8 })).toMatchObject({ proven: false, guessesLeft: 13 });
});

test.each([
  [["crane=bygbb,bbbbb", "moist=bbbbb"], "bad-clue", /marks for 1 board, not 2. Put commas/],
  [["crane=ggggg,bbbbb", "moist=bbbbb"], "bad-clue", /Keep the comma of a solved board/],
  [["crane=ggggg,bbbbb", "moist=bbbbb,bbbbb"], "bad-clue", /board 1, which was solved/],
  [["crane=ggggg,ggggg"], "bad-clue", /solves two boards/],
  [["crane=bbbbb,ggggy"], "no-fit", /^Board 2: No word fits/],
])("%j is refused", (clues, code, message) =>
  expect(solveWordle({ clues })).rejects.toMatchObject({ code, message: expect.stringMatching(message) }),
);
