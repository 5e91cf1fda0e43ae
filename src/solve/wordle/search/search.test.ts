import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { markLetters } from "../../../games/marks.ts";
import { Difficulty, findBreach } from "../../../games/wordle/difficulty.ts";
import { finish } from "../../work.ts";
import { dropDominated } from "./dominance.ts";
import { LegalGuessCache } from "./legal-guesses.ts";
import { ListMap } from "./list-map.ts";
import { EXACT, LOSS } from "./position.ts";
import { BranchAndBound } from "./search.ts";
import { SharedLetters } from "./shared-letters.ts";
import { Sieve } from "./sieve.ts";
import { Splitter } from "./splitter.ts";
import { SubsetBounds } from "./subset-bounds.ts";
import { LetterTerms } from "./terms.ts";

/** Distinct words over few letters, so that many repeat a letter or nearly match, and some of them as answers. */
const lists = (most) =>
  fc.tuple(fc.integer({ min: 4, max: 7 }), fc.integer({ min: 3, max: 12 })).chain(([length, letters]) =>
    fc
      .uniqueArray(fc.array(fc.nat(letters - 1), { minLength: length, maxLength: length }), {
        minLength: 3,
        maxLength: most,
        size: "max",
        selector: String,
      })
      .chain((words) => fc.subarray([...words.keys()], { minLength: 2 }).map((answers) => ({ words, answers }))),
  );

const termsOf = (words) => new LetterTerms({ codes: Uint16Array.from(words.flat()), length: words[0].length });
const marksOf = (words, guess, answer) => markLetters(words[guess], words[answer]).join("");
const all = (words) => Int32Array.from(words.keys());

/** Descending weights. Half of the lists get equal ones. */
const weightsOf = (words) => Int32Array.from(words, (_, id) => (words.length % 2 ? 1 : Math.ceil(40 / (1 + id))));
const sumWeights = (words, ids) => ids.reduce((sum, id) => sum + weightsOf(words)[id], 0);
const collisionsOf = (words, answers, guess) =>
  sumWeights(
    words,
    groupsOf(words, answers, guess).flatMap((group) => group.slice(1)),
  );

function groupsOf(words, answers, guess) {
  const marks = answers.map((answer) => marksOf(words, guess, answer));
  return [...new Set(marks)].map((pattern) => answers.filter((_, at) => marks[at] === pattern));
}

test("terms and columns split answers as the marking rule does", () => {
  fc.assert(
    fc.property(lists(40), ({ words, answers }) => {
      const terms = termsOf(words);
      const splitter = new Splitter(terms, weightsOf(words)).focus(answers);
      for (const guess of words.keys()) {
        const groups = groupsOf(words, answers, guess);
        expect(terms.split(answers, guess)).toEqual(groups);
        expect(splitter.collisions(guess)).toBe(collisionsOf(words, answers, guess));
        const large = splitter.patterns(guess, 2).map((pattern) => splitter.group(pattern));
        expect(large.map(({ length }) => length)).toEqual(large.map(({ length }) => length).sort((a, b) => b - a));
        expect(large.sort()).toEqual(groups.filter(({ length }) => length >= 2).sort());
      }
    }),
  );
});

test("a long list has the collisions of its groups, whether or not its weights are equal", () => {
  fc.assert(
    fc.property(lists(250), fc.nat(3), ({ words }, first) => {
      const answers = [...words.keys()].slice(Math.min(first, words.length - 2));
      const weights = weightsOf(words).map((weight) => 3 * weight);
      const splitter = new Splitter(termsOf(words), weights).focus(answers);
      for (const guess of [0, 1, 2]) expect(splitter.collisions(guess)).toBe(3 * collisionsOf(words, answers, guess));
    }),
  );
});

test("the sieve keeps every guess with few enough collisions, and drops some with more", () => {
  let dropped = 0;
  fc.assert(
    fc.property(lists(60), ({ words, answers }) => {
      const sieve = new Sieve(termsOf(words), weightsOf(words)).focus(answers);
      for (const guess of words.keys()) {
        expect(sieve.sift(all(words), guess, guess + 1, collisionsOf(words, answers, guess))).toBe(1);
        if (sieve.sift(all(words), guess, guess + 1, 0) === 0) dropped++;
      }
    }),
  );
  expect(dropped).toBeGreaterThan(100);
});

test("on a large list the sieve's second stage drops more, but no guess with few enough collisions", () => {
  const filter = vi.spyOn(SharedLetters.prototype, "filter");
  // Up to 40 letters, of which the first few are common.
  const letter = fc.oneof(fc.nat(5), fc.nat(15), fc.nat(39));
  const large = fc.constantFrom(4, 5).chain((length) =>
    fc.uniqueArray(fc.array(letter, { minLength: length, maxLength: length }), {
      minLength: 70,
      maxLength: 120,
      selector: String,
    }),
  );
  fc.assert(
    fc.property(large, (words) => {
      const [terms, answers] = [termsOf(words), [...words.keys()]];
      const sieve = new Sieve(terms, weightsOf(words)).focus(answers);
      const splitter = new Splitter(terms, weightsOf(words)).focus(answers);
      const kept = (guess) => sieve.sift(all(words), guess, guess + 1, splitter.collisions(guess));
      expect(answers.filter((guess) => kept(guess) === 0)).toEqual([]);
      sieve.sift(all(words), 0, words.length, Math.min(...answers.map((guess) => splitter.collisions(guess))));
    }),
  );
  const { calls, results } = filter.mock;
  expect(calls.filter(([, end], call) => results[call].value < end).length).toBeGreaterThan(20);
  filter.mockRestore();
});

test("a dropped guess is no answer, and a kept one tells apart all that it does", () => {
  let dropped = 0;
  fc.assert(
    fc.property(lists(80), fc.integer({ min: 2, max: 8 }), ({ words, answers: many }, count) => {
      const answers = many.slice(0, count);
      const kept = [...dropDominated(termsOf(words), answers, all(words))];
      expect(kept).toEqual(expect.arrayContaining(answers));
      for (const guess of [...words.keys()].filter((each) => !kept.includes(each))) {
        const isWhole = (group) => groupsOf(words, group, guess).length === 1;
        expect(kept.some((other) => groupsOf(words, answers, other).every(isWhole))).toBe(true);
        dropped++;
      }
    }),
  );
  expect(dropped).toBeGreaterThan(100);
});

test.each([Difficulty.Hard, Difficulty.Strict])("%s mode lists just the guesses that the game allows", (difficulty) => {
  const moves = fc.array(fc.nat(), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(lists(900), moves, ({ words, answers: [answer] }, choices) => {
      const legalGuesses = new LegalGuessCache(termsOf(words));
      let legal = legalGuesses.of(all(words), difficulty);
      let allowed = [...words.keys()];
      for (const guess of choices.map((choice) => choice % words.length)) {
        const clue = { letters: words[guess], marks: markLetters(words[guess], words[answer]) };
        allowed = allowed.filter((word) => !findBreach(words[word], clue, difficulty));
        legal = legalGuesses.after(legal, guess, answer);
        expect([...legal.guesses]).toEqual(allowed);
      }
    }),
  );
});

test("a list map tells apart more lists than its hashes do", () => {
  const map = new ListMap();
  const keys = Array.from({ length: 200_000 }, (_, at) => [at % 97, (at * 7919) % 10_007, at]);
  for (const [at, key] of keys.entries()) map.add(key, at % 3, at);
  expect(keys.filter((key, at) => map.get([...key], at % 3) !== at || map.get(key, 3) !== undefined)).toEqual([]);
});

test("a search that keeps emptying its cache gives the same costs", () => {
  fc.assert(
    fc.property(lists(70), fc.constantFrom(...Object.values(Difficulty)), ({ words, answers }, difficulty) => {
      const encoded = { codes: Uint16Array.from(words.flat()), length: words[0].length, weights: weightsOf(words) };
      const [roomy, cramped] = [undefined, 3000].map((bytes) => {
        const search = new BranchAndBound(encoded, bytes);
        const state = { answers, turns: 4, legal: search.cache.legalGuesses.of(all(words), difficulty) };
        return finish(search.solve(search.cache.position(state, EXACT), LOSS))?.cost;
      });
      expect(cramped).toBe(roomy);
    }),
  );
});

test("subset bounds show collisions in other guesses' groups, but never more than there are", () => {
  let shown = 0;
  fc.assert(
    fc.property(lists(60), fc.constantFrom(...Object.values(Difficulty)), ({ words, answers }, difficulty) => {
      const terms = termsOf(words);
      const legalGuesses = new LegalGuessCache(terms);
      // Few guesses, so that collisions are common.
      const state = { answers, turns: 6, legal: legalGuesses.of(all(words).slice(0, 4), difficulty) };
      const subsetBounds = new SubsetBounds(terms, weightsOf(words), legalGuesses, state);
      const splitter = new Splitter(terms, weightsOf(words)).focus(answers);
      for (const guess of words.keys()) {
        subsetBounds.countCollisions(guess, splitter.mark(guess), Infinity);
        for (const pattern of splitter.patterns(guess, 3)) {
          const group = splitter.group(pattern);
          const legal = legalGuesses.after(state.legal, guess, group[0]);
          const oneGroup = sumWeights(words, group.slice(1));
          const collisions = Math.min(oneGroup, ...legal.guesses.map((next) => collisionsOf(words, group, next)));
          expect(subsetBounds.collisionsIn(pattern)).toBeLessThanOrEqual(collisions);
          shown += subsetBounds.collisionsIn(pattern);
          subsetBounds.add(splitter.rows(pattern), legal, collisions);
        }
      }
    }),
  );
  expect(shown).toBeGreaterThan(100);
});

test.each(Object.values(Difficulty))(
  "in %s mode, the search for any win finds one just where there is one",
  (difficulty) => {
    const seen = { won: 0, lost: 0 };
    fc.assert(
      fc.property(lists(30), fc.integer({ min: 2, max: 4 }), ({ words: unrelated }, turns) => {
        // Only the first and last letters differ, which makes traps.
        const words = [...new Set(unrelated.map((word) => `${word[0]},0,0,${word[1] % 2}`))].map((word) =>
          word.split(",").map(Number),
        );
        const answers = [...words.keys()];
        const encoded = { codes: Uint16Array.from(words.flat()), length: words[0].length, weights: weightsOf(words) };
        const [best, any] = [true, false].map((optimal) => {
          const search = new BranchAndBound(encoded);
          const legal = search.cache.legalGuesses.of(all(words), difficulty);
          const position = search.cache.position({ answers, turns, legal }, EXACT);
          return finish(optimal ? search.solve(position, LOSS) : search.winSearch.find(position, words.length));
        });
        expect(any === undefined).toBe(best === undefined);
        if (best) expect([any.cost >= best.cost, any.cost < LOSS]).toEqual([true, true]);
        seen[best ? "won" : "lost"]++;
      }),
    );
    expect(Math.min(seen.won, seen.lost)).toBeGreaterThan(5);
  },
);
