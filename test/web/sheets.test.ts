import { expect, test } from "vitest";
import { seededRandom } from "wordwright";
import { formatSheet, makeCrossword } from "wordwright/puzzles";
import { describeInBrowser, visit } from "./app.ts";

const WORDS = `accident actual address answer appear arrive believe bicycle breath breathe build busy business calendar
  caught centre century certain circle complete consider continue decide describe different difficult disappear early
  earth eight eighth enough exercise experience experiment extreme famous favourite February forward fruit grammar group
  guard guide heard heart height history imagine increase important interest island knowledge learn length library
  material medicine mention minute natural naughty notice occasion often opposite ordinary particular peculiar perhaps
  popular position possess possible potatoes pressure probably promise purpose quarter question recent regular reign
  remember sentence separate special straight strange strength suppose surprise therefore though thought through
  various`.split(/\s+/);

describeInBrowser("A printed crossword", () => {
  test.each([
    ["40 words and a bank", WORDS.slice(0, 40), true, 2],
    ["100 words", WORDS, false, 2],
    ["100 long hints", WORDS.map((word) => ({ word, hint: "a hint that goes on and on, ".repeat(3) })), false, 3],
  ])("of %s takes the pages that it should, with its key", async (_, words, bank, pages) => {
    const sheet = await (await visit("classroom")).context().newPage();
    await sheet.setContent(formatSheet(await makeCrossword(words, { random: seededRandom("1") }), { bank }));
    for (const format of ["A4", "Letter"]) {
      expect((await sheet.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(pages);
    }
  });
});
