import { expect, test } from "vitest";
import { makeWorksheet, seededRandom } from "wordwright";
import { formatSheet, makeCrossword, makeWordSearch } from "wordwright/puzzles";
import { describeInBrowser, visit } from "./app.ts";

const WORDS = `accident actual address answer appear arrive believe bicycle breath breathe build busy business calendar
  caught centre century certain circle complete consider continue decide describe different difficult disappear early
  earth eight eighth enough exercise experience experiment extreme famous favourite February forward fruit grammar group
  guard guide heard heart height history imagine increase important interest island knowledge learn length library
  material medicine mention minute natural naughty notice occasion often opposite ordinary particular peculiar perhaps
  popular position possess possible potatoes pressure probably promise purpose quarter question recent regular reign
  remember sentence separate special straight strange strength suppose surprise therefore though thought through
  various`.split(/\s+/);

const random = () => seededRandom("1");
const crossword = async (words, bank) => formatSheet(await makeCrossword(words, { random: random() }), { bank });
const hinted = (words, hint) => words.map((word) => ({ word, hint }));

describeInBrowser("On A4 and Letter, with its key", () => {
  test.each([
    ["a crossword of 40 words and a bank", 2, () => crossword(WORDS.slice(0, 40), true)],
    ["a crossword of 100 words", 2, () => crossword(WORDS)],
    ["a crossword of 100 long hints", 3, () => crossword(hinted(WORDS, "a hint that goes on and on, ".repeat(3)))],
    [
      "the largest word search, with phrases that wrap",
      2,
      async () => {
        const phrases = WORDS.slice(0, 20).map((word) => `think about the ${word}`);
        return formatSheet(await makeWordSearch(phrases, { size: 50, random: random() }));
      },
    ],
    [
      "a worksheet of 20 words",
      2,
      () => formatSheet(makeWorksheet({ words: hinted(WORDS.slice(0, 20), "a hint of a usual length, which wraps") })),
    ],
  ])("%s takes %i pages", async (_, pages, make) => {
    const sheet = await (await visit("classroom")).context().newPage();
    await sheet.setContent(await make());
    for (const format of ["A4", "Letter"]) {
      expect((await sheet.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(pages);
    }
  });
});
