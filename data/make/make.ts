// Writes data/english from the sources: `npm run data`. docs/data.md gives the recipe.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { findBlocked, findSlurs } from "./blocking.ts";
import { Corpus } from "./corpus.ts";
import { makeSchedule } from "./daily.ts";
import { makeHangman } from "./hangman.ts";
import { makeLexicon } from "./lexicon.ts";
import { makeWeights } from "./weights.ts";
import { acceptedWords, makeWordleLists } from "./wordle.ts";

const path = (name: string): string => `data/english/${name}.txt`;

function write(name: string, lines: readonly string[]): void {
  writeFileSync(path(name), `${lines.join("\n")}\n`);
  console.log(`${path(name)}: ${lines.length}`);
}

const corpus = new Corpus();
const lexicon = makeLexicon(corpus);
const entries = [...lexicon.keys()].sort();
const accepted = acceptedWords(corpus);
const slurs = findSlurs(corpus, entries);
const blocked = findBlocked(corpus, [...entries, ...accepted.filter((word) => word.length <= 7)], slurs);

write(
  "lexicon",
  entries.map((entry) => `${entry};${lexicon.get(entry)}`),
);
write("slurs", slurs);
write("blocked", [...blocked].sort());
write("hangman", makeHangman(corpus, lexicon, blocked));
for (const length of [4, 5, 6, 7]) {
  const lists = makeWordleLists(corpus, lexicon, accepted, blocked, length);
  for (const [name, words] of Object.entries(lists)) write(`${name}-${length}`, words);
  write(`weights-${length}`, makeWeights(corpus, lists, blocked, slurs));
  const daily = `daily-${length}`;
  const published = existsSync(path(daily)) ? readFileSync(path(daily), "utf8").trimEnd().split("\n") : undefined;
  write(daily, makeSchedule(lists.answers, published));
}
