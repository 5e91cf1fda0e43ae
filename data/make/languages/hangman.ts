// A language's Hangman words, from the model-written rows of its vocabulary.tsv.
import type { Letters } from "../../../src/words/letters.ts";

const MIN_LETTERS = 3;
const MAX_CHILDREN_LETTERS = 7;

/** A word, its part of speech, its English meaning and, if it has one, its theme. */
type Row = readonly string[];

export function makeHangmanLists(vocabulary: readonly Row[], letters: Letters): Record<string, string[]> {
  const lengthOf = ([word]: Row): number => letters.of(word).length;
  const playable = vocabulary.filter((row) => lengthOf(row) >= MIN_LETTERS);
  const distinct = playable.filter(([word], at) => playable.findIndex(([other]) => other === word) === at);
  const formatHint = ([word, partOfSpeech, meaning, theme]: Row): string => {
    // `piano` is no hint for `piano`.
    const isSame = letters.key(meaning) === letters.key(word);
    const text = isSame ? `the same word in English${theme ? ` (theme: ${theme})` : ""}` : `"${meaning}" in English`;
    return `${word}\t${partOfSpeech}\t${text}`;
  };
  const themed = playable.filter(([, , , theme]) => theme);
  const easy = distinct.filter((row) => themed.includes(row) && lengthOf(row) <= MAX_CHILDREN_LETTERS);
  return {
    hangman: distinct.map(([word]) => word).sort(),
    hints: distinct.map(formatHint).sort(),
    children: easy.map(formatHint).sort(),
    themes: themed.map(([word, , , theme]) => `${theme}\t${word}`).sort(),
  };
}
