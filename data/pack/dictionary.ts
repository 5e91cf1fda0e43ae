// Packs the dictionary and the evidence for clues into the tables that src/find/meaning reads.
import { readFileSync } from "node:fs";
import { groupBy } from "../../src/base/groups.ts";
import { linesToTable, type Table, type Tables, toGaps } from "../../src/base/tables.ts";
import { highOf, lowOf, packPair } from "../../src/find/meaning/headwords.ts";
import { type Base, canInflect, ENDINGS, regularBases } from "../../src/find/meaning/inflection.ts";
import { keyOf } from "../../src/find/meaning/key.ts";
import { packRows } from "../../src/find/meaning/rows.ts";
import { TEXTS_A_PAGE, Trait, WORD_TYPES } from "../../src/find/meaning/synsets.ts";
import { DIMENSIONS, MAX_STEPS, VECTOR_BYTES } from "../../src/find/meaning/vectors.ts";
import { tellingKeysOf } from "../../src/find/meaning/words.ts";
import type { WordList } from "../../src/words/word-list.ts";
import { readIrregulars, readWordNet } from "../wordnet.ts";
import { linesOf } from "./lines.ts";
import { packSynsets } from "./synsets.ts";
import { readWritten } from "./written.ts";

export const WEIGHTS_PATH = "data/english/clues/weights.txt";
/** Rarer inflections than this are not stored. `define` finds their lemmas by rule. */
const MIN_FORM_SCORE = 22;
/** A word is not taken for a form of a lemma that scores this much less: `number` is not from `numb`. */
const MAX_LEMMA_GAP = 22;
/** Longer entries are defined, but are too seldom an answer to be worth the room that their evidence takes. */
const MAX_ANSWER_LETTERS = 14;
const FIRST_FUNCTION_TYPE = WORD_TYPES.indexOf("pronoun");

type Link = readonly [first: string, second: string, strength: number];

/** All the tables but the weights. */
export function packKnowledge(lexicon: WordList): Tables {
  const written = [...readWritten("hints"), ...readWritten("definitions")];
  const blocked = new Set(linesOf("english/blocked"));
  const { synsets, senses } = packSynsets(readWordNet(), written, blocked);
  const typesOf = (key: string): number[] =>
    (senses.get(key) ?? []).map((sense) => synsets[highOf(sense)].traits & Trait.Type);
  const bases = findBases(lexicon, typesOf);
  const vectors = linesOf("english/clues/vectors").map((line) => line.split(" "));
  const ranks = new Map(vectors.map(([word], at) => [word, at + 1]));
  const links = linkRows(ranks);

  const known = [senses, bases, ranks, ...Object.values(links)].flatMap((map) => [...map.keys()]);
  const keys = ["", ...[...new Set(known)].sort().sort((a, b) => a.length - b.length)];
  const numbers = new Map(keys.map((key, at) => [key, at]));
  const packBase = ({ lemma, ending }: Base): number => packPair(numbers.get(lemma) ?? 0, ENDINGS.indexOf(ending) + 1);
  const stemRank = (key: string): number => ranks.get(bases.get(key)?.[0].lemma ?? "") ?? ranks.get(key) ?? 0;
  const glossWords = synsets.map(({ words, gloss }) => {
    if (words.every((word) => keyOf(word).length > MAX_ANSWER_LETTERS)) return [];
    const phrases = words.filter((word) => word.includes(" "));
    return [...new Set(tellingKeysOf(`${gloss} ${phrases}`).map(stemRank))].filter(Boolean).sort((a, b) => a - b);
  });
  return {
    ...packKeys(keys),
    blocked: Uint8Array.from(keys, (key) => Number(blocked.has(key))),
    ranks: Uint16Array.from(keys, (key) => ranks.get(key) ?? 0),
    ...packRows(
      "bases",
      Int32Array,
      keys.map((key) => bases.get(key)?.map(packBase) ?? []),
    ),
    ...packRows(
      "senses",
      Int32Array,
      keys.map((key) => senses.get(key) ?? []),
    ),
    traits: Uint8Array.from(synsets, ({ traits }) => traits),
    depths: Uint8Array.from(synsets, ({ depth }) => depth),
    ...packRows("glossWords", Uint16Array, glossWords.map(toGaps)),
    ...packTexts(synsets.map(({ text }) => text)),
    vectors: packVectors(vectors.map(([, digits]) => digits)),
    ...Object.assign({}, ...Object.entries(links).map(([name, rows]) => packLinks(name, keys, rows))),
  };
}

/** The fitted weights: a line for each table, with its name, a denominator and the numerators. */
export function readWeights(): Tables {
  const rows = readFileSync(WEIGHTS_PATH, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split(" "));
  return Object.fromEntries(
    rows.map(([name, denominator, ...numerators]) => [
      name,
      Float32Array.from(numerators, (each) => +each / +denominator),
    ]),
  );
}

/** The lemmas of each inflected word and phrase, the commonest first. */
function findBases(lexicon: WordList, typesOf: (key: string) => number[]): Map<string, Base[]> {
  const irregulars = readIrregulars();
  // WordNet knows `can` only as a tin, and `may` only as a shrub.
  for (const modal of ["could", "might", "should", "would"]) irregulars.delete(modal);
  const scores = new Map<string, number>();
  const forms = [...irregulars.keys()];
  for (const { word, score } of lexicon) {
    if (score >= MIN_FORM_SCORE) forms.push(word);
    if (score > (scores.get(keyOf(word)) ?? 0)) scores.set(keyOf(word), score);
  }
  const scoreOf = (key: string): number => scores.get(key) ?? 0;
  const bases = new Map<string, Base[]>();
  for (const form of forms) {
    const parts = form.split(/[ -]/).map(keyOf);
    const key = parts.join("");
    // `his` is not the plural of `hi`, and `Hughes` is not that of `Hugh`.
    const ownTypes = typesOf(key);
    if (
      bases.has(key) ||
      ownTypes.some((type) => type >= FIRST_FUNCTION_TYPE) ||
      (ownTypes.length > 0 && /^[A-Z][a-z]+$/.test(form))
    )
      continue;
    const found = [...new Set([parts.length - 1, 0])].flatMap((place) => {
      const inPhrase = ({ lemma, ending }: Base): Base => ({ lemma: parts.with(place, lemma).join(""), ending });
      const irregular = (irregulars.get(parts[place]) ?? []).map(inPhrase);
      const isLikely = ({ lemma }: Base): boolean => scoreOf(lemma) >= scoreOf(key) - MAX_LEMMA_GAP;
      return [
        ...irregular.filter((base) => base.ending !== "er" || isLikely(base)),
        ...regularBases(parts[place]).map(inPhrase).filter(isLikely),
      ];
    });
    const valid = found
      .filter(({ lemma }, at) => found.findIndex((other) => other.lemma === lemma) === at)
      .filter(({ lemma, ending }) => typesOf(lemma).some((type) => canInflect(WORD_TYPES[type], ending)));
    if (valid.length > 0)
      bases.set(
        key,
        valid.sort((a, b) => scoreOf(b.lemma) - scoreOf(a.lemma)),
      );
  }
  return bases;
}

/** The keys are in order of length. */
function packKeys(keys: readonly string[]): Tables {
  const byLength = groupBy(keys, ({ length }) => length);
  const firsts = new Int32Array(keys[keys.length - 1].length + 2);
  const tables: Record<string, Table> = { firsts };
  for (let length = 0; length + 1 < firsts.length; length++) {
    const group = byLength.get(length) ?? [];
    firsts[length + 1] = firsts[length] + group.length;
    tables[`letters${length}`] = new Uint8Array(length * group.length).map((_, at) =>
      group[at % group.length].charCodeAt(Math.floor(at / group.length)),
    );
  }
  return tables;
}

function packTexts(texts: readonly string[]): Tables {
  const pages = Array.from({ length: Math.ceil(texts.length / TEXTS_A_PAGE) }, (_, page) => [
    `texts${page}`,
    linesToTable(texts.slice(page * TEXTS_A_PAGE, (page + 1) * TEXTS_A_PAGE)),
  ]);
  return Object.fromEntries(pages);
}

function packVectors(vectors: readonly (string | undefined)[]): Uint8Array {
  const zero = String(MAX_STEPS).repeat(DIMENSIONS);
  // Two digits make one byte, just as they do in hexadecimal.
  const bytes = new Uint8Array(VECTOR_BYTES * (vectors.length + 1));
  bytes.set(Buffer.from([zero, ...vectors].map((digits) => digits ?? zero).join(""), "hex"));
  return bytes;
}

function readLinks(name: string): Link[] {
  return linesOf(`english/clues/${name}`).flatMap((line) => {
    const [first, ...items] = line.split(" ");
    return items.map((item): Link => [first, item.slice(0, -1), Number(item.slice(-1))]);
  });
}

/** For each table and key, the pairs of a rank and a strength. Each link goes in the row of one of its ends. */
function linkRows(ranks: ReadonlyMap<string, number>): Record<string, Map<string, number[]>> {
  const [thesaurus, next, previous] = [0, 1, 2].map(() => new Map<string, number[]>());
  const add = (rows: Map<string, number[]>, key: string, other: string, strength: number): void => {
    const item = packPair(ranks.get(other) ?? 0, strength);
    if (!rows.get(key)?.push(item)) rows.set(key, [item]);
  };
  const rankOf = (key: string): number => ranks.get(key) ?? Infinity;
  // The rarer word names the commoner, whose rank is the smaller number and so compresses better.
  for (const [first, second, strength] of readLinks("thesaurus")) {
    if (rankOf(second) < rankOf(first)) add(thesaurus, first, second, strength);
    else add(thesaurus, second, first, strength);
  }
  for (const [first, second, strength] of readLinks("pairs")) {
    if (rankOf(second) < rankOf(first)) add(next, first, second, strength);
    else add(previous, second, first, strength);
  }
  return { thesaurus, next, previous };
}

function packLinks(name: string, keys: readonly string[], links: ReadonlyMap<string, number[]>): Tables {
  const rows = keys.map((key) => links.get(key)?.sort((a, b) => a - b) ?? []);
  const gaps = rows.map((row) => toGaps(row.map(highOf)));
  return { ...packRows(name, Uint16Array, gaps), [`${name}Strengths`]: Uint8Array.from(rows.flat(), lowOf) };
}
