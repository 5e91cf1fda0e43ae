import { expect, test } from "vitest";
import { tempFile } from "../support/cli.ts";
import { marksIn, play } from "../support/play.ts";

test.each([
  // The language, the answer, a guess and its marks, and the answer as a player might type it.
  ["fr", "mère", "père", "X!!!", "mere"],
  ["fr", "cœur", "court", "!!??X", "COEUR"],
  ["de", "straße", "schöner", "!XXXX??", "STRASSE"],
  ["de", "schön", "schon", "!!!X!", "SCHÖN"],
  ["es", "cañón", "canon", "!!X!!", "CAÑON"],
  ["fi", "koira", "pöytä", "XXXXX", "Koira"],
  ["fi", "pöytä", "pouta", "!XX!X", "pöytä".normalize("NFD")],
  ["tr", "ışık", "işik", "X!X!", "IŞIK"],
  ["tr", "izmir", "ısmar", "XX!X!", "İZMİR"],
  ["el", "λόγος", "σώμας", "XXXX!", "ΛΟΓΟΣ"],
  ["ru", "чайка", "наика", "X!X!!", "ЧАЙКА"],
  ["ru", "ёлка", "едка", "!X!!", "елка"],
])("Wordle in %s: %s", async (lang, answer, guess, marks, typed) => {
  const options = ["wordle", "--lang", lang, "--rounds", "1", "--dict"];
  const set = await play([...options, tempFile(`${answer}\n${guess}\n`), "--answer", answer], [guess, typed]);
  expect([marksIn(set), set.stderr]).toEqual([[marks, "!".repeat(marks.length)], ""]);
  const dealt = await play([...options, tempFile(answer.normalize("NFD"))], [typed]);
  expect(dealt.stdout).toContain(`Solved in 1 guess! The word was ${answer}.`);
});

test.each([
  // The language, the word, its number of blanks, letters that it seems to have but lacks, and those that win it.
  ["fr", "élève", 5, "", "elv"],
  ["de", "Größe", 6, "o", "GRÖSE"],
  ["es", "niño", 4, "", "nioÑ"],
  ["fi", "pöytä", 5, "oa", "pöytÄ"],
  ["tr", "ışık", 4, "İs", "IŞk"],
  ["el", "σοφός", 5, "", "Σοφ"],
  ["ru", "чай", 3, "и", "ЧАЙ"],
])("Hangman in %s: %s", async (lang, word, blanks, wrong, right) => {
  const { stdout, stderr } = await play(["hangman", "--lang", lang, "--dict", tempFile(word)], [...wrong, ...right]);
  expect([stdout.match(/^_[_ ]*/m)[0].replaceAll(" ", "").length, stderr]).toEqual([blanks, ""]);
  expect(stdout).toContain(`Solved with ${6 - wrong.length} lives left! The word was ${word}.`);
});

test("the reveal is spelled as the list spells it", async () => {
  const { stdout } = await play(["wordle", "--lang", "fr", "--dict", tempFile("mère"), "--answer", "mere"], ["mere"]);
  expect(stdout).toContain("The word was mère.");
});

test("a foreign list is not given English guesses or meanings", async () => {
  const { stdout, stderr } = await play(["wordle", "--lang", "fr", "--dict", tempFile("pain")], ["wolf", "pain"]);
  expect(stderr).toBe("WOLF is not in the word list.\n");
  expect(stdout).toContain('(noun) "bread" in English');
});

test("without --lang no letter is dropped", async () => {
  expect(marksIn(await play(["wordle", "--dict", tempFile("книга")], ["книга"]))).toEqual(["!!!!!"]);
  expect((await play(["hangman", "--dict", tempFile("λόγος")], [..."λογσ"])).stdout).toContain("Solved with 6 lives");
});
