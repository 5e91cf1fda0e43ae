// Ranks by the definitions of the user's own list. It compares words by their spelling, so it works in any language.
import { listed } from "../../base/phrases.ts";
import type { Entry } from "../../words/entry.ts";
import type { CandidateSet } from "../../words/index/candidate-set.ts";
import { softmax } from "./model.ts";
import type { Explanation, Meaning, Ratings } from "./ratings.ts";
import { checkClue, keyOfToken, SMALL_WORDS, TOKEN } from "./words.ts";

/** The log odds that an entry gains from a definition that has every word of the clue. */
export const OWN_DEFINITION_WEIGHT = 14;
const SCORE_WEIGHT = 0.04;
/** A definition with less of the clue than this is unrelated. */
export const MIN_SHARE = 0.25;

export const quoted = (words: readonly string[]): string => listed(words.map((word) => `"${word}"`));

/** `cherry` meets `cherries`, and `chat` meets `chats`. */
function haveOneStem(a: string, b: string): boolean {
  const stem = Math.max(4, Math.min(a.length, b.length) - 1, Math.max(a.length, b.length) - 3);
  return a === b || `${a}s` === b || a === `${b}s` || (a.length >= stem && b.startsWith(a.slice(0, stem)));
}

export class OwnDefinitions implements Meaning {
  readonly #words: readonly string[];

  constructor(clue: string) {
    const words = checkClue(clue).filter(keyOfToken);
    const telling = words.filter((word) => word.length > 2 && !SMALL_WORDS.has(keyOfToken(word)));
    this.#words = telling.length > 0 ? telling : words;
  }

  /** The share of the clue's words that a definition has. */
  share(definition: string | undefined): number {
    return definition ? this.#wordsIn(definition).length / this.#words.length : 0;
  }

  rate(sets: readonly CandidateSet[]): Ratings {
    const ids = Int32Array.from(sets.flatMap((set) => [...set.spellings().ids]));
    const shares = Float64Array.from(ids, (id) => this.share(sets[0].list.details.definitions?.get(id)));
    const scores = shares.map(
      (share, at) => OWN_DEFINITION_WEIGHT * share + SCORE_WEIGHT * Math.min(100, sets[0].list.score(ids[at])),
    );
    return { ids, chances: softmax(scores), related: Uint8Array.from(shares, (share) => Number(share >= MIN_SHARE)) };
  }

  explain({ definition }: Entry): Explanation {
    const words = this.#wordsIn(definition ?? "");
    return words.length > 0 ? { reason: `its definition has ${quoted(words)}`, sense: definition } : {};
  }

  /** The clue's words that a definition has, each in the form that it has there. */
  #wordsIn(definition: string): string[] {
    const tokens = definition.match(TOKEN) ?? [];
    const keys = tokens.map(keyOfToken);
    return this.#words.flatMap(
      (word) => tokens[keys.findIndex((key) => key && haveOneStem(key, keyOfToken(word)))] ?? [],
    );
  }
}
