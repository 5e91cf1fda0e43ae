// Writes data/english from the sources: `npm run data`. docs/data.md gives the recipe.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { formatEntry } from "../built-in-list.ts";
import { findBlocked, findSlurs, fitnessTest } from "./blocking.ts";
import { makeClueData } from "./clue-data.ts";
import { Corpus } from "./corpus.ts";
import { makeSchedule } from "./daily.ts";
import { makeHangman } from "./hangman.ts";
import { LargeSources, readPronunciations } from "./large-sources.ts";
import { makeLexicon } from "./lexicon.ts";
import { makeWeights } from "./weights.ts";
import { acceptedWords, makeWordleLists } from "./wordle.ts";
import { scoreWords } from "./words.ts";

const path = (name: string): string => `data/english/${name}.txt`;

function write(name: string, lines: readonly string[]): void {
  writeFileSync(path(name), `${lines.join("\n")}\n`);
  console.log(`${path(name)}: ${lines.length}`);
}

const corpus = new Corpus();
const scores = scoreWords(corpus);
const accepted = acceptedWords(corpus);
const known = [...scores.keys(), ...accepted.filter((word) => word.length <= 7)];
const slurs = findSlurs(corpus, [...scores.keys(), ...corpus.senses.keys()]);
const blocked = findBlocked(corpus, known, slurs);
write("blocked", [...blocked].sort());
write("hangman", makeHangman(corpus, scores, blocked));
for (const length of [4, 5, 6, 7]) {
  const lists = makeWordleLists(corpus, scores, accepted, blocked, length);
  for (const [name, words] of Object.entries(lists)) write(`${name}-${length}`, words);
  write(`weights-${length}`, makeWeights(corpus, lists, blocked, slurs));
  const daily = `daily-${length}`;
  const published = existsSync(path(daily)) ? readFileSync(path(daily), "utf8").trimEnd().split("\n") : undefined;
  write(daily, makeSchedule(lists.answers, published));
}

const sources = new LargeSources();
const lexicon = makeLexicon(corpus, sources, fitnessTest(corpus, blocked));
const entries = [...lexicon].sort((a, b) => (a.word < b.word ? -1 : 1));
const words = entries.map(({ word }) => word);
write("lexicon", entries.map((entry) => ({ ...entry, score: Math.max(1, Math.round(entry.score)) })).map(formatEntry));
write("slurs", findSlurs(corpus, words));
write("pronunciations", readPronunciations());
for (const [name, lines] of Object.entries(makeClueData(corpus, lexicon, sources))) write(`clues/${name}`, lines);
