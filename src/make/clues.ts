// Clues for a page that holds a whole list, where the help for one word can give away another.
import { type Random, shuffled } from "../base/random.ts";
import { articleSplitter } from "../words/articles.ts";
import { BLANK, blankOut, resembles, tellingParts } from "../words/blank-out.ts";
import type { Letters } from "../words/letters.ts";
import type { SetWord } from "./class-set.ts";

/** Some words, such as `aa`, have no order that spells nothing. */
const MAX_SHUFFLES = 40;
const MIN_BLOCKED_LENGTH = 3;
/** The endings by which forms of one word commonly differ, in languages of the Latin alphabet. */
const INFLECTION = /^(?:[aeo]?s?|e[dn]|d|y|ie[sd]?|.?ing|ion)$/;

export interface JumbleOptions {
  readonly letters: Letters;
  readonly random: Random;
  /** Words that no jumble may spell. */
  readonly blocked?: readonly string[];
}

export interface NounWithHint extends SetWord {
  /** What the list has before the word, as `la` in `la maison`. May be empty. */
  readonly article: string;
}

/** The words apart from their articles, which take no squares. */
export function splitArticles(words: readonly SetWord[], lang: string): NounWithHint[] {
  const split = articleSplitter(words, lang);
  return words.map(({ word, hint }) => {
    const { article, noun } = split(word);
    return { word: noun, hint, article };
  });
}

/**
 * Each word's hint, with all the words blanked. A blank for another word is followed by `placeOf` that word, such as
 * `2 Down`, so that the clue can still be solved. A hint that has nothing left to read becomes empty.
 */
export function cluesWithoutAnswers(words: readonly SetWord[], placeOf: (index: number) => string): string[] {
  // `earthquakes` is a form of `earthquake` before it is one of `earth`.
  const longestFirst = [...words.keys()].sort((a, b) => words[b].word.length - words[a].word.length);
  return words.map(({ hint }, own) => {
    /** Text, and for each blank the index of its word. */
    let parts: (string | number)[] = [hint];
    function blank(index: number, matches: typeof resembles): void {
      parts = parts.flatMap((part) => {
        if (typeof part === "number") return [part];
        const texts = blankOut(part, words[index].word, matches).split(BLANK);
        return texts.flatMap((text, at) => (at === 0 ? [text] : [index, text]));
      });
    }
    const others = longestFirst.filter((index) => couldGiveAway(hint, words[index].word));
    // The clue's own word goes first, so that it also takes the blanks which the hint came with.
    for (const index of [own, ...others]) blank(index, () => false);
    blank(own, resembles);
    for (const index of others) blank(index, isFormOf);

    if (!parts.some((part) => typeof part === "string" && /[^\s\p{P}]/u.test(part))) return "";
    const goesOn = (at: number): boolean => parts[at + 2] === parts[at] && /^[ -]$/.test(String(parts[at + 1]));
    const describe = (index: number, at: number): string =>
      index === own || goesOn(at) ? BLANK : `${BLANK} [${placeOf(index)}]`;
    return parts.map((part, at) => (typeof part === "string" ? part : describe(part, at))).join("");
  });
}

/** One word of a phrase does not give it away, and a blank there would mislead: `a river of ice` is not `ice cream`. */
function couldGiveAway(hint: string, answer: string): boolean {
  if (!/[ -]/.test(answer)) return true;
  const isInHint = (part: string): boolean => blankOut(hint, part, isFormOf) !== hint;
  return tellingParts(answer).every(isInHint) || isInHint(answer.replace(/[ -]/g, ""));
}

/**
 * A stricter test than `resembles`. In a long list, some word resembles a token of most clues by chance: `table` and
 * `vegetable`, `cloud` and `loud`, `soup` and `sour`.
 */
function isFormOf(token: string, answer: string): boolean {
  if (!resembles(token, answer)) return false;
  if (token.startsWith(answer) || (answer.length >= 6 && token.includes(answer))) return true;
  let shared = 0;
  while (shared < token.length && token[shared] === answer[shared]) shared++;
  const endings = [token.slice(shared), answer.slice(shared)];
  if (shared >= 5 || !/^[a-z]+$/.test(answer)) return shared >= 2 && endings.every(({ length }) => length <= 3);
  return shared >= 2 && endings.every((ending) => INFLECTION.test(ending));
}

/**
 * Each word's letters, in an order that spells none of the words: `listen` never becomes `silent`. Nor does a jumble
 * hold one of the `blocked` words, as some order of `this` would.
 */
export function jumbleAll(
  words: readonly (readonly string[])[],
  { letters, random, blocked = [] }: JumbleOptions,
): (readonly string[])[] {
  const spell = (word: readonly string[]): string => letters.key(word.join(""));
  const spellings = new Set(words.map(spell));
  const rude = blocked.map((word) => letters.key(word)).filter(({ length }) => length >= MIN_BLOCKED_LENGTH);
  const isUnfit = (text: string): boolean => spellings.has(text) || rude.some((word) => text.includes(word));
  return words.map((word) => {
    let jumble = word;
    for (let count = 0; count < MAX_SHUFFLES && isUnfit(spell(jumble)); count++) jumble = shuffled(jumble, random);
    return jumble;
  });
}
