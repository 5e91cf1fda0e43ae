// Reads CMU Sphinx's trigram model of American speech, from Debian's pocketsphinx-en-us.
//
// The file is a trie that runs backwards: a word leads to the words before it. After the header come the tables of
// quantised probabilities, the unigrams as plain records, the bigrams and the trigrams as packed bits, and the words.
import { readFileSync } from "node:fs";

const PATH = "/usr/share/pocketsphinx/model/en-us/en-us.lm.bin";
const COUNTS_AT = 20;
const TABLES_AT = 36;
const LEVELS = 1 << 16;
const UNIGRAM_BYTES = 12;
/** The file's logarithms are to the base 1.0001. */
const TO_LOG10 = Math.log10(1.0001);

/** The decimal logarithm of the probability of each word, and of each sequence of two or three, joined by spaces. */
export function readSpokenSequences(): Map<string, number> {
  const file = readFileSync(PATH);
  const [unigrams, bigrams, trigrams] = [0, 1, 2].map((order) => file.readUInt32LE(COUNTS_AT + 4 * order));
  const [wordBits, linkBits] = [unigrams, trigrams].map((count) => 32 - Math.clz32(count));
  const [bigramBits, trigramBits] = [wordBits + 32 + linkBits, wordBits + 16];
  const unigramsAt = TABLES_AT + 3 * 4 * LEVELS;
  const bigramsAt = unigramsAt + UNIGRAM_BYTES * (unigrams + 1);
  const trigramsAt = bigramsAt + Math.ceil(((bigrams + 1) * bigramBits) / 8) + 8;
  const wordsAt = trigramsAt + Math.ceil(((trigrams + 1) * trigramBits) / 8) + 8 + 4;
  const words = file.toString("latin1", wordsAt).split("\0");

  const bits = (start: number, at: number, count: number): number =>
    (file.readUInt32LE(start + Math.floor(at / 8)) >>> (at % 8)) & ((1 << count) - 1);
  const level = (table: number, index: number): number =>
    TO_LOG10 * file.readFloatLE(TABLES_AT + 4 * (table * LEVELS + index));
  const unigram = (word: number): number => TO_LOG10 * file.readFloatLE(unigramsAt + UNIGRAM_BYTES * word);
  const firstBigram = (word: number): number => file.readUInt32LE(unigramsAt + UNIGRAM_BYTES * word + 8);
  const firstTrigram = (bigram: number): number => bits(bigramsAt, bigram * bigramBits + wordBits + 32, linkBits);

  const sequences = new Map<string, number>();
  const eachBigram = (visit: (bigram: number, first: number, last: number) => void): void => {
    for (let last = 0; last < unigrams; last++) {
      for (let at = firstBigram(last); at < firstBigram(last + 1); at++) {
        visit(at, bits(bigramsAt, at * bigramBits, wordBits), last);
      }
    }
  };
  for (let word = 0; word < unigrams; word++) sequences.set(words[word], unigram(word));
  eachBigram((bigram, first, last) => {
    const given = level(0, bits(bigramsAt, bigram * bigramBits + wordBits + 16, 16));
    sequences.set(`${words[first]} ${words[last]}`, unigram(first) + given);
  });
  eachBigram((bigram, middle, last) => {
    for (let at = firstTrigram(bigram); at < firstTrigram(bigram + 1); at++) {
      const start = `${words[bits(trigramsAt, at * trigramBits, wordBits)]} ${words[middle]}`;
      const given = level(2, bits(trigramsAt, at * trigramBits + wordBits, 16));
      sequences.set(`${start} ${words[last]}`, (sequences.get(start) ?? -Infinity) + given);
    }
  });
  return sequences;
}
