import fc from "fast-check";
import { expect, test } from "vitest";
import { Difficulty, findBreach } from "../../games/difficulty.ts";
import { markLetters } from "../../games/marks.ts";
import { finish } from "../work.ts";
import { Cache } from "./cache.ts";
import { dropDominated } from "./dominance.ts";
import { ListMap } from "./list-map.ts";
import { Menus } from "./menus.ts";
import { EXACT, LOSS } from "./position.ts";
import { Search } from "./search.ts";
import { Sieve } from "./sieve.ts";
import { Splitter } from "./splitter.ts";
import { Terms } from "./terms.ts";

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

const termsOf = (words) => new Terms({ codes: Uint16Array.from(words.flat()), length: words[0].length });
const marksOf = (words, guess, answer) => markLetters(words[guess], words[answer]).join("");
const all = (words) => Int32Array.from(words.keys());

function groupsOf(words, answers, guess) {
  const marks = answers.map((answer) => marksOf(words, guess, answer));
  return [...new Set(marks)].map((pattern) => answers.filter((_, at) => marks[at] === pattern));
}

test("terms and columns split answers as the marking rule does", () => {
  fc.assert(
    fc.property(lists(40), ({ words, answers }) => {
      const terms = termsOf(words);
      const splitter = new Splitter(terms).focus(answers);
      for (const guess of words.keys()) {
        const groups = groupsOf(words, answers, guess);
        expect(terms.split(answers, guess)).toEqual(groups);
        expect(splitter.countGroups(guess)).toBe(groups.length);
        const large = splitter.patterns(guess, 2).map((pattern) => splitter.group(guess, pattern));
        expect(large.map(({ length }) => length)).toEqual(large.map(({ length }) => length).sort((a, b) => b - a));
        expect(large.sort()).toEqual(groups.filter(({ length }) => length >= 2).sort());
      }
    }),
  );
});

test("the sieve keeps every guess that makes enough groups, and drops some that do not", () => {
  let dropped = 0;
  fc.assert(
    fc.property(lists(60), ({ words, answers }) => {
      const sieve = new Sieve(termsOf(words)).focus(answers);
      for (const guess of words.keys()) {
        const groups = groupsOf(words, answers, guess).length;
        expect(sieve.sift(all(words), guess, guess + 1, groups)).toBe(1);
        if (sieve.sift(all(words), guess, guess + 1, answers.length) === 0) dropped++;
      }
    }),
  );
  expect(dropped).toBeGreaterThan(100);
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

test.each([Difficulty.Hard, Difficulty.Strict])("%s menus hold just the guesses that the game allows", (difficulty) => {
  const moves = fc.array(fc.nat(), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(lists(900), moves, ({ words, answers: [answer] }, choices) => {
      const menus = new Menus(termsOf(words));
      let menu = menus.of(all(words), difficulty);
      let allowed = [...words.keys()];
      for (const guess of choices.map((choice) => choice % words.length)) {
        const clue = { letters: words[guess], marks: markLetters(words[guess], words[answer]) };
        allowed = allowed.filter((word) => !findBreach(words[word], clue, difficulty));
        menu = menus.after(menu, guess, answer);
        expect([...menu.guesses]).toEqual(allowed);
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

test("a search that keeps forgetting gives the same costs", () => {
  fc.assert(
    fc.property(lists(70), fc.constantFrom(...Object.values(Difficulty)), ({ words, answers }, difficulty) => {
      const terms = termsOf(words);
      const [roomy, cramped] = [undefined, 3000].map((bytes) => {
        const search = new Search(terms, new Cache(terms, bytes));
        const state = { answers, turns: 4, menu: search.cache.menus.of(all(words), difficulty) };
        return finish(search.solve(search.cache.position(state, EXACT), LOSS))?.cost;
      });
      expect(cramped).toBe(roomy);
    }),
  );
});

test("with lists long enough for the sieve, dominance and witnesses, a position has the cost that plain search finds", () => {
  const modes = fc.constantFrom(...Object.values(Difficulty));
  const word = fc.array(fc.nat(9), { minLength: 4, maxLength: 4 });
  const many = fc.uniqueArray(word, { minLength: 700, maxLength: 800, selector: String });
  fc.assert(
    fc.property(many, modes, fc.constantFrom(3, 4), (words, difficulty, turns) => {
      const terms = termsOf(words);
      const search = new Search(terms);
      const { menus } = search.cache;
      const known = new Map();
      // Only the bound of 2n - 1, over the splitting and the menus that the tests above have checked.
      function plain(answers, menu, left) {
        if (left === 0 || (left === 1 && answers.length > 1)) return Infinity;
        if (answers.length <= 2) return 2 * answers.length - 1;
        const key = `${answers} ${menu.id} ${left}`;
        if (known.has(key)) return known.get(key);
        let best = Infinity;
        for (const guess of [...answers, ...menu.guesses]) {
          if (best === 2 * answers.length - 1) break;
          const groups = terms.split(answers, guess).filter(([first]) => first !== guess);
          let cost = groups.reduce((sum, { length }) => sum + 2 * length - 1, answers.length);
          for (const group of groups) {
            if (cost < best) cost += plain(group, menus.after(menu, guess, group[0]), left - 1) - 2 * group.length + 1;
          }
          best = Math.min(best, cost);
        }
        known.set(key, best);
        return best;
      }
      const answers = [...words.keys()].filter((id) => words[id][0] < 2 && words[id][1] < 3).slice(0, 40);
      const state = { answers, turns, menu: menus.of(all(words), difficulty) };
      const plan = finish(search.solve(search.cache.position(state, EXACT), LOSS));
      expect(plan?.cost ?? Infinity).toBe(plain(answers, state.menu, turns));
    }),
    { numRuns: 9, endOnFailure: true },
  );
});
