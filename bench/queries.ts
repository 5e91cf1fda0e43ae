// `Lexicon.find` beside the usual ways to search a list, on random queries that never repeat.
import { readFileSync } from "node:fs";
import wordListPath from "word-list";
import { Lexicon, loadEnglish } from "wordwright";
import { printTable } from "./measure.ts";
import { pick, shuffled } from "./random.ts";

const text = readFileSync(wordListPath, "utf8");
const words = text.split("\n");
const long = words.filter((word) => word.length >= 6);

/** A query, and the same search without an index. */
type Draw = () => [query: string, scan: () => readonly string[]];

const regExp = (source: string) => (): string[] => text.match(new RegExp(`^${source}$`, "gm")) ?? [];

/** The word with a random half of its letters replaced. */
function halfHidden(word: string, mask: (letter: string) => string): string[] {
  const hidden = new Set(shuffled([...word].keys()).slice(0, word.length / 2));
  return [...word].map((letter, at) => (hidden.has(at) ? mask(letter) : letter));
}

const letterCounts = new Uint8Array(26 * words.length);
const lengths = Uint8Array.from(words, (word) => word.length);
for (const [id, word] of words.entries())
  for (const letter of word) letterCounts[26 * id + letter.charCodeAt(0) - 97]++;

/** Compares each word's letter counts with the rack's, skipping words of the wrong length and stopping early. */
function countScan(tiles: string, blanks: number, least: number): string[] {
  const rack = new Uint8Array(26);
  for (const tile of tiles) rack[tile.charCodeAt(0) - 97]++;
  const found: string[] = [];
  for (let id = 0; id < lengths.length; id++) {
    if (lengths[id] > tiles.length + blanks || lengths[id] < least) continue;
    let missing = 0;
    for (let letter = 0; letter < 26 && missing <= blanks; letter++) {
      missing += Math.max(0, letterCounts[26 * id + letter] - rack[letter]);
    }
    if (missing <= blanks) found.push(words[id]);
  }
  return found;
}

const from =
  (list: readonly string[], draw: (word: string) => ReturnType<Draw>): Draw =>
  () =>
    draw(pick(list));
const vowel = (letter: string): boolean => "aeiou".includes(letter);
const reversed = (word: string): string => [...word].reverse().join("");

const FORMS: Record<string, Draw> = {
  "Fixed pattern, half its letters": from(words, (word) => {
    const pattern = halfHidden(word, () => ".").join("");
    return [pattern, regExp(pattern)];
  }),
  "`ab*xyz`": from(long, (word) => [
    `${word.slice(0, 2)}*${word.slice(-3)}`,
    regExp(`${word.slice(0, 2)}.*${word.slice(-3)}`),
  ]),
  "Six-letter rack and a blank": from(long, (word) => {
    const tiles = shuffled(word).slice(0, 6).sort().join("");
    return [`*/${tiles}?`, () => countScan(tiles, 1, 1)];
  }),
  Anagram: from(long, (word) => [`/${word}`, () => countScan(word, 0, word.length)]),
  "`*abc*de*`": from(long, (word) => [
    `*${word.slice(0, 3)}*${word.slice(4, 6)}*`,
    regExp(`.*${word.slice(0, 3)}.*${word.slice(4, 6)}.*`),
  ]),
  "Vowels and consonants": from(long, (word) => {
    const pattern = halfHidden(word, (letter) => (vowel(letter) ? "@" : "#")).join("");
    return [pattern, regExp(pattern.replaceAll("@", "[aeiou]").replaceAll("#", "[^aeiou\\n]"))];
  }),
  Codeword: from(
    long.filter((word) => new Set(word).size <= 9),
    (word) => {
      const distinct = [...new Set(word)];
      const digits = [...word].map((letter) => distinct.indexOf(letter) + 1);
      const fresh = (digit: number): string =>
        `${distinct
          .slice(1, digit)
          .map((_, at) => `(?!\\${at + 1})`)
          .join("")}(.)`;
      return [
        digits.join(""),
        regExp(digits.map((digit, at) => (digits.indexOf(digit) < at ? `\\${digit}` : fresh(digit))).join("")),
      ];
    },
  ),
  Misprint: from(long, (word) => [
    `%${word}`,
    regExp(
      `(?:${[...word].map((letter, at) => `${word.slice(0, at)}[^${letter}\\n]${word.slice(at + 1)}`).join("|")})`,
    ),
  ]),
  Reversed: from(long, (word) => [`~${reversed(word.slice(-4))}*`, regExp(`.*${word.slice(-4)}`)]),
  "And, not": from(long, (word) => {
    const letter = pick("etaoinsrl");
    return [`${word.slice(0, 3)}* & !*${letter}*`, regExp(`(?=${word.slice(0, 3)})[^${letter}\\n]*`)];
  }),
};

const QUERIES = 600;

function microseconds(searches: readonly (() => readonly unknown[])[]): { time: number; results: number } {
  const start = performance.now();
  const results = searches.reduce((sum, search) => sum + search().length, 0);
  return { time: (1000 * (performance.now() - start)) / searches.length, results };
}

export function benchQueries(): void {
  const lexicon = Lexicon.fromWords(words);
  const rows = Object.entries(FORMS).map(([form, draw]) => {
    const drawn = new Map<string, () => readonly string[]>();
    while (drawn.size < 5 * QUERIES) drawn.set(...draw());
    // The first queries build the index and warm the compiler, for both sides. Only the others are timed.
    const finds = [...drawn.keys()].map((query) => () => lexicon.find(query));
    const scans = [...drawn.values()];
    microseconds([...finds.slice(QUERIES), ...scans.slice(-50)]);
    const [ours, scan] = [microseconds(finds.slice(0, QUERIES)), microseconds(scans.slice(0, QUERIES))];
    if (ours.results !== scan.results)
      throw new Error(`${form}: ${ours.results} results, but the scan has ${scan.results}.`);
    return { Query: form, "Scan (µs)": scan.time, "Wordwright (µs)": ours.time, Ratio: scan.time / ours.time };
  });
  printTable("Lexicon.find on word-list", rows);
}

/** How often an everyday word leads the results when every second letter is hidden. */
export async function benchRanking(): Promise<void> {
  const english = await loadEnglish();
  const common = readFileSync("data/english/hangman.txt", "utf8").match(/^[a-z]+$/gm) ?? [];
  const places = common.map((word) => {
    const pattern = word.replace(/(.)./g, "$1?");
    return english.find(pattern).findIndex((entry) => entry.word.toLowerCase() === word);
  });
  const within = (top: number): number =>
    (100 * places.filter((place) => place >= 0 && place < top).length) / places.length;
  printTable("Ranking, every second letter hidden", [
    { Words: String(common.length), "First (%)": within(1), "In the first ten (%)": within(10) },
  ]);
}
