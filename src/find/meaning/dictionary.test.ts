import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadDictionary, loadEnglish } from "../../library/find.ts";
import { languageOf } from "../../library/platform.ts";
import { loadBlockList } from "../../library/words.ts";
import { Lexicon } from "../lexicon.ts";
import { OwnDefinitions } from "./own-definitions.ts";

const [dictionary, lexicon, blocked] = await Promise.all([loadDictionary(), loadEnglish(), loadBlockList()]);

describe("define", () => {
  test.each([
    ["tiger", "tiger", /cat/],
    ["TIGER", "tiger", /cat/],
    ["chess", "chess", /board game/],
    ["turkey", "turkey", /bird/],
    ["Turkey", "Turkey", /republic/],
    ["paris", "Paris", /capital/],
    ["café", "café", /coffee/],
    [" Ice-Cream ", "ice cream", /dessert/],
    ["icecream", "icecream", /dessert/],
    ["cats", "cat", /pet/],
    ["hoped", "hope", /expect|wish|optimistic/],
    ["hopped", "hop", /jump/],
    ["went", "go", /move|travel/],
    ["mice", "mouse", /rodent|squeak/],
    ["was", "be", /exist/],
    ["does", "do", /task|carry|perform/],
    ["ate up", "eat up", /finish eating|devour/],
    ["polar bears", "polar bear", /Arctic/],
    ["zyrian", "Zyrian", /language/],
    ["0", "0", /mathematical/],
    ["because", "because", /reason/],
    ["selfie", "selfie", /photo/],
    ["his", "his", /belong/],
    ["Oreo", "Oreo", /cookie/],
  ])("%s leads with %s", (word, lemma, text) => {
    expect(dictionary.define(word)[0]).toMatchObject({ lemma, text: expect.stringMatching(text) });
  });

  test.each(["qzxv", "", " ", "?", "zzzzzz", "|", "кошка", "x".repeat(100_000)])(
    "knows no word like case %#",
    (word) => {
      expect(dictionary.define(word)).toEqual([]);
      expect(dictionary.hint(word)).toBeUndefined();
    },
  );

  test.each([
    ["axes", ["axe", "axis"], []],
    ["bases", ["base", "basis"], []],
    ["his", [], ["hi"]],
    ["number", [], ["numb"]],
  ])("%s comes from %j, and not from %j", (word, lemmas, others) => {
    const found = dictionary.define(word).map(({ lemma }) => lemma);
    expect([lemmas.filter((lemma) => !found.includes(lemma)), others.filter((lemma) => found.includes(lemma))]).toEqual(
      [[], []],
    );
  });

  test("gives each lemma's first sense before any second one, and a modal verb only its own", () => {
    expect(
      dictionary
        .define("bases")
        .slice(0, 3)
        .map(({ lemma }) => lemma),
    ).toContain("basis");
    expect(new Set(dictionary.define("could").map(({ lemma }) => lemma))).toEqual(new Set(["could"]));
    expect(
      dictionary.define("axe").filter(({ text, partOfSpeech }) => /^to /.test(text) && partOfSpeech === "noun"),
    ).toEqual([]);
  });

  test("suggests the word that a slip hides", () => {
    expect(["recieve", "receive", "qzxvkj"].map((word) => dictionary.suggest(word))).toEqual([
      "receive",
      undefined,
      undefined,
    ]);
  });

  test("says which senses are model-written", () => {
    const [first, ...rest] = dictionary.define("tiger");
    expect([first.modelWritten, rest.at(-1).modelWritten]).toEqual([true, false]);
  });

  test("keeps the senses of a form that is also a word", () => {
    expect(new Set(dictionary.define("saw").map(({ lemma }) => lemma))).toEqual(new Set(["saw", "see"]));
  });

  test("gives an innocent word no slur, as a sense or a synonym", () => {
    expect(dictionary.define("spade").filter(({ text }) => /offensive/.test(text))).toEqual([]);
    expect(dictionary.define("prostitute")[0].synonyms.filter((word) => blocked.has(word))).toEqual([]);
  });
});

describe("hint", () => {
  test.each([
    ["could", /able/],
    ["who", /person/],
    ["he", /man|boy/],
    ["may", /might|allowed|possib/],
    ["plant", /grow|leaves/],
    ["taxidermist", /stuffs/],
  ])("for %s", (word, hint) => {
    expect(dictionary.hint(word)).toMatch(hint);
  });

  test("one from WordNet has a blank for any form of its word", () => {
    expect(dictionary.hint("hairdressing")).toContain("____");
  });

  test("is the written one, for every word that has one", async () => {
    const hints = await languageOf().hints();
    expect([...hints].filter(([word, { text }]) => dictionary.hint(word) !== text)).toEqual([]);
  });
});

describe("meaning", () => {
  const find = (query, clue, options) => lexicon.find(query, { means: dictionary.meaning(clue), ...options });
  const words = (...args) => find(...args).map(({ word }) => word);

  test.each([
    ["?e????", "fruits", ["lemons", "melons"]],
    ["u?u?a", "Throat dangler", ["uvula"]],
    ["?t?t?o?", "Railway stop", ["station"]],
    ["?t?t?o?", "Railwya stopp", ["station"]],
    ["?e?c?e?", "School worker", ["teacher"]],
    ["????", "Norwegian capital", ["Oslo"]],
    ["i?a?", "Tehran is its capital", ["Iran"]],
    ["o?i?n", "French ___ soup", ["onion"]],
    ["??????", "purchased", ["bought"]],
    ["?????", "Capital of France", ["Paris"]],
    ["????", "Opposite of fast", ["slow"]],
    ["?????", "Not dirty", ["clean"]],
    ["????", "not difficult", ["easy"]],
    ["??????", "makes amends", ["atones"]],
  ])("%s with %s leads with %j", (query, clue, leaders) => {
    expect(words(query, clue, { limit: leaders.length }).sort()).toEqual(leaders);
  });

  test.each([
    ["?????", "Tennis great Federer", "Roger", "Roger Federer"],
    ["????", "Actor Pitt", "Brad", "Brad Pitt"],
    ["??????", "Author Rushdie", "Salman", "Salman Rushdie"],
    ["????", "Once in a ___ moon", "blue", "once in a blue moon"],
    ["a??", "Suffix with cannon", "ade", "cannonade"],
  ])("%s with %s completes a longer entry", (query, clue, word, entry) => {
    const means = dictionary.meaning(clue);
    const [best] = lexicon.find(query, { means, limit: 1 });
    expect([best.word, best.related, means.explain(best).reason]).toEqual([word, true, `as in "${entry}"`]);
  });

  test("drops no match, and shares a probability of 1 among them, likeliest first", () => {
    for (const [query, clue] of [
      ["?e??n", "fruit"],
      ["c????", "qzxv"],
      ["un*ing", "endless"],
    ]) {
      const matches = find(query, clue);
      const chances = matches.map(({ chance }) => chance);
      expect(matches.map(({ word }) => word).sort()).toEqual(
        lexicon
          .find(query)
          .map(({ word }) => word)
          .sort(),
      );
      expect(chances).toEqual(chances.toSorted((a, b) => b - a));
      expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 6);
      expect(find(query, clue, { limit: 7 })).toEqual(matches.slice(0, 7));
    }
  });

  test.each([
    ["???", "Black person", ["Jew", "ape", "tar"]],
    ["?????", "Gay man", ["porno", "naked", "hairy", "Asian"]],
    ["????", "Online joke image", ["porn"]],
    ["???????", "stupid person", ["atheist", "asshole"]],
  ])("does not answer %s for %s with an insult", (query, clue, insults) => {
    expect(words(query, clue, { limit: 10 }).filter((word) => insults.includes(word))).toEqual([]);
  });

  test("calls a match related only where it can say why", () => {
    const related = words("?e??n", "fruit", { related: true });
    expect(related).toEqual(expect.arrayContaining(["lemon", "melon"]));
    expect(related).not.toContain("vegan");
    expect(words("*", "qzxv", { related: true })).toEqual([]);
    for (const clue of ["fruit", "not difficult", "___ soup", "give up", "Small songbirds"]) {
      const means = dictionary.meaning(clue);
      expect(lexicon.find("4-5:", { means, related: true }).filter((match) => !means.explain(match).reason)).toEqual(
        [],
      );
    }
  });

  test.each([
    ["bass", "freshwater fish", /a kind of "fish"/, /fish/],
    ["bass", "deep singing voice", /"voice"|"singing voice"/, /voice/],
    ["onion", "French ___ soup", /before "soup"/, /./],
    ["easy", "not difficult", /opposite of "difficult"|definition has "difficult"/, /difficult|hard/],
  ])("explains %s for %s by the sense that fits", (word, clue, reason, sense) => {
    expect(dictionary.meaning(clue).explain({ word, score: 50 })).toEqual({
      reason: expect.stringMatching(reason),
      sense: expect.stringMatching(sense),
    });
  });

  test.each([
    ["wrote", "Penned", 'its definition has "penned"'],
    ["toes", "Body parts", 'a kind of "body part"'],
    ["croon", "Sang", 'a way to "sing"'],
    ["Planck", "Physicist", 'an example of "physicist"'],
    ["fled", "Ran away", 'its definition has "run" and "away"'],
  ])("gives a reason for %s and %s in the dictionary's own words", (word, clue, reason) => {
    expect(dictionary.meaning(clue).explain({ word, score: 50 }).reason).toBe(reason);
  });

  test("gives a form only those meanings of its lemma that can take its ending", () => {
    expect(dictionary.meaning("Rapid").explain({ word: "fasts", score: 50 }).sense).not.toMatch(/quick|rapid|speed/);
  });

  test("quotes from a definition only words that it has", () => {
    for (const clue of ["Ran away", "Mice and rats", "Took a dip", "Flightless birds"]) {
      const means = dictionary.meaning(clue);
      for (const match of lexicon.find("4-5:", { means, related: true, limit: 200 })) {
        const { reason = "", sense } = means.explain(match);
        const quotes = /its definition has ([^;]*)/.exec(reason)?.[1].match(/"[^"]+"/g) ?? [];
        expect(quotes.filter((quote) => !sense?.includes(quote.slice(1, -1)))).toEqual([]);
      }
    }
  });

  test("ranks a user's list on any scale of scores, but never lets a score outweigh the meaning", () => {
    const own = Lexicon.fromWords([
      { word: "TABLE", score: 1e12 },
      { word: "LEMON", score: -5 },
    ]);
    expect(own.find("*", { means: dictionary.meaning("sour citrus fruit") })[0].word).toBe("LEMON");
  });

  test.each([
    ["small dragon", "Small dragons of the north"],
    ["животное", "Домашнее животное"],
  ])("reads a list's own definition for %s", (clue, definition) => {
    const own = Lexicon.fromWords([
      { word: "blarg", definition: "a hat" },
      { word: "zorp", definition },
    ]);
    for (const means of [dictionary.meaning(clue), new OwnDefinitions(clue)]) {
      expect(own.find("*", { means })).toMatchObject([
        { word: "zorp", related: true },
        { word: "blarg", related: false },
      ]);
    }
  });

  test.each([
    ["?!", "bad-option"],
    ["___", "bad-option"],
    [/cat/, "bad-option"],
    ["cat ".repeat(41), "too-large"],
    ["x".repeat(501), "too-large"],
  ])("refuses case %#", (clue, code) => {
    expect(() => dictionary.meaning(clue)).toThrow(expect.objectContaining({ code }));
  });

  test("gives every match a chance for any clue", () => {
    const word = fc.constantFrom(
      "of",
      "not",
      "(a+",
      "[b",
      "𝒜𐐀",
      "猫",
      "___",
      "cat",
      "Mrs.",
      "1984",
      "'s",
      "red",
      "x".repeat(30),
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 14 }), (words) => {
        const chances = find("k?t*n", `${words.join(" ")} the`).map(({ chance }) => chance);
        expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 6);
      }),
    );
  });
});
