// The word lists that the data is made from. data/NOTICES.md has their licences.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gunzipSync } from "node:zlib";
import { importTrie, iteratorTrieWords } from "cspell-trie-lib";

const require = createRequire(import.meta.url);
const SCOWL = "/usr/share/dict/scowl";

/** What SCOWL says of a spelling. */
export interface Listing {
  /** From 10, the commonest words, to 95, the most obscure. */
  readonly tier: number;
  readonly abbreviation: boolean;
  /** The usual spelling in America, as opposed to a British one or a variant. */
  readonly american: boolean;
}

export const isPossessive = (word: string): boolean => /['’]s?$/.test(word);

export function readScowl(): Map<string, Listing> {
  const listings = new Map<string, Listing>();
  for (const file of readdirSync(SCOWL).sort()) {
    const [, dialect, kind, size] = /^(english|american|british|variant_[12])-(.+)\.(\d+)$/.exec(file) ?? [];
    if (!dialect) continue;
    const american = dialect === "english" || dialect === "american";
    const tier = Math.max(Number(size), dialect === "variant_2" ? 60 : dialect === "variant_1" ? 40 : 0);
    for (const word of readFileSync(`${SCOWL}/${file}`, "utf8").trimEnd().split("\n")) {
      if (isPossessive(word) && (kind !== "contractions" || tier > 50)) continue;
      if (tier < (listings.get(word)?.tier ?? 100))
        listings.set(word, { tier, abbreviation: kind === "abbreviations", american });
    }
  }
  return listings;
}

export function readCspell(): string[] {
  const file = require.resolve("@cspell/dict-en_us").replace("cspell-ext.json", "en_US.trie.gz");
  // The other entries are directions to the spelling checker.
  const isWord = (word: string): boolean => /^\p{L}[\p{L}'-]*$/u.test(word) && !isPossessive(word);
  return [...iteratorTrieWords(importTrie(gunzipSync(readFileSync(file)).toString()))].filter(isWord);
}

/** The place of each lower-case word in Wikipedia, from 1. */
export function readRanks(): Map<string, number> {
  const words: string[] = require("popular-english-words").words.getAll();
  return new Map(words.map((word, index) => [word, index + 1]));
}

/** One of the model-labelled lists in lists/: entries apart by white space, with `_` for a space and `#` comments. */
export function readList(name: string): Set<string> {
  const text = readFileSync(new URL(`lists/${name}.txt`, import.meta.url), "utf8").replace(/#.*/g, "");
  return new Set(text.match(/\S+/g)?.map((entry) => entry.replaceAll("_", " ")));
}
