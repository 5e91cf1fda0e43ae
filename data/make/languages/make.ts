// Writes the folder of each language that has a recipe: `npm run languages`, or `npm run languages -- fr` for one.
// docs/languages.md describes the files.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { WORDLE_LENGTHS } from "../../../src/games/vocabulary.ts";
import { PACKS } from "../../../src/languages/packs.ts";
import { Letters } from "../../../src/words/letters.ts";
import { formatEntry } from "../../built-in-list.ts";
import { makeSchedule } from "../daily.ts";
import { makeHangmanLists } from "./hangman.ts";
import { makeLexicon, readForms } from "./lexicon.ts";
import { RECIPES, readArray, readStrays } from "./sources.ts";
import { makeWordleLists } from "./wordle.ts";

const readLines = (path: string): string[] => readFileSync(path, "utf8").trimEnd().split("\n");

function makeLanguage(lang: string): void {
  const [recipe, letters] = [RECIPES[lang], new Letters(lang)];
  const { words: { folder, spelling } = {}, capitalisesNouns = false } = PACKS[lang];
  if (!folder || !spelling) throw new Error(`Give ${lang} its words in src/languages/packs.ts first.`);
  const path = (name: string): string => `data/${folder}/${name}.txt`;
  const write = (name: string, lines: readonly string[]): void => {
    writeFileSync(path(name), `${lines.join("\n")}\n`);
    console.log(`${path(name)}: ${lines.length}`);
  };
  const readInput = (file: string): string[] =>
    readLines(`data/make/languages/${folder}/${file}`).filter((line) => line !== "" && !line.startsWith("#"));
  const readList = (name: string): string[] => readInput(`${name}.txt`).flatMap((line) => line.split(" "));
  const matcher = (...names: string[]): ((word: string) => boolean) => {
    const pattern = new RegExp(`^(?:${names.flatMap(readList).join("|")})$`, "iu");
    return (word) => pattern.test(word);
  };
  const [isSlur, isBlocked] = [matcher("slurs"), matcher("slurs", "obscene")];
  const lower = (words: Iterable<string>): string[] => [...new Set([...words].map((word) => word.toLowerCase()))];
  const isTiles = (word: string): boolean => /^\p{L}+$/u.test(word) && spelling.test(letters.key(word));

  const answers = readList("answers").filter((word) => !isBlocked(word));
  const vocabulary = readInput("vocabulary.tsv").map((line) => line.split("\t"));
  const familiar = new Set([...answers, ...vocabulary.map(([word]) => word)]);
  const forms = [...readForms(recipe)];
  const known = new Set(forms.filter((form) => familiar.has(form)));
  console.log(
    `Not in the sources, so check their spelling: ${[...familiar].filter((word) => !known.has(word)).join(" ")}`,
  );
  const lexicon = makeLexicon(forms, { recipe, familiar, capitalisesNouns })
    .filter(({ word }) => spelling.test(letters.key(word)))
    .sort((a, b) => (a.word < b.word ? -1 : 1));
  const entries = lexicon.map(({ word }) => word);
  const isShortWord = (form: string): boolean =>
    form.length <= Math.max(...WORDLE_LENGTHS) && (capitalisesNouns || form === form.toLowerCase());
  const accepted = lower([...forms, ...familiar, ...readArray(recipe.guesses)].filter(isShortWord)).filter(isTiles);

  mkdirSync(`data/${folder}`, { recursive: true });
  write("lexicon", lexicon.map(formatEntry));
  // The finder looks an entry up as it is written, and the games in lower case.
  const slurs = [...entries, ...accepted].filter(isSlur);
  write("slurs", [...new Set([...slurs, ...lower(slurs)])].sort());
  write("blocked", lower([...entries, ...accepted].filter(isBlocked)).sort());

  for (const [name, lines] of Object.entries(makeHangmanLists(vocabulary, letters))) write(name, lines);

  const scores = new Map<string, number>();
  for (const { word, score } of lexicon.filter(({ kind }) => kind !== "name")) {
    scores.set(word.toLowerCase(), Math.max(score, scores.get(word.toLowerCase()) ?? 0));
  }
  const avoided = new Set(lower([...readList("struck"), ...readStrays(recipe)]));
  for (const length of WORDLE_LENGTHS) {
    const fits = (word: string): boolean => letters.of(word).length === length;
    const lists = makeWordleLists({
      letters,
      answers: answers.filter(fits),
      accepted: accepted.filter(fits),
      scoreOf: (word) => scores.get(word) ?? 0,
      maySuggest: (word) => !isBlocked(word) && !avoided.has(word),
    });
    for (const [name, words] of Object.entries(lists)) write(`${name}-${length}`, words);
    const daily = `daily-${length}`;
    write(daily, makeSchedule(lists.answers, existsSync(path(daily)) ? readLines(path(daily)) : undefined));
  }
}

const named = process.argv.slice(2);
for (const lang of named.length > 0 ? named : Object.keys(RECIPES)) makeLanguage(lang);
