// WordNet's phrases and hyphenated words. No source ranks them, so they are scored by their words and by WordNet's own use of them.
import { Letters } from "../../src/words/letters.ts";
import type { Corpus } from "./corpus.ts";

const letters = new Letters();
const split = (text: string): string[] => text.split(/[ -]/);

export function scorePhrases(corpus: Corpus, words: ReadonlyMap<string, number>): Map<string, number> {
  const phrases = [...corpus.senses.keys()].filter((entry) => /^\p{L}[\p{L}'.]*(?:[ -][\p{L}'.]+)+$/u.test(entry));
  const mentions = countMentions(corpus, phrases);
  const wordScore = (word: string): number => {
    const bare = word.replace(/'s?$/, "");
    return Math.max(words.get(bare) ?? 0, words.get(bare.toLowerCase()) ?? 0);
  };
  const best = new Map<string, [string, number]>();
  const offer = (phrase: string, score: number): void => {
    // `ice cream` and `ice-cream` are one entry.
    const key = split(phrase).join(" ");
    if (score > (best.get(key)?.[1] ?? -1)) best.set(key, [phrase, score]);
  };
  const forms = usualForms(corpus, words);
  for (const phrase of phrases) {
    const parts = split(phrase);
    const weakest = Math.min(...parts.map(wordScore));
    const uses = 2 * corpus.tagged(phrase) + (mentions.get(parts.join(" ").toLowerCase()) ?? 0);
    const closedUp = corpus.ranks.has(letters.key(phrase)) && corpus.tier(letters.key(phrase)) > 80 ? 6 : 0;
    const meanings = corpus.senses.get(phrase)?.length ?? 1;
    if (weakest < 25 && uses === 0) continue;
    const score = Math.min(62, 8 + 0.35 * weakest + 4 * Math.log2(meanings + uses) + closedUp);
    // Where `web site` is also `website`, the word comes first.
    const closed = parts.join("");
    offer(phrase, corpus.tier(closed) <= 60 ? Math.min(score, (words.get(closed) ?? 0) - 1) : score);
    if (/^[a-z]+ (?:up|down|in|out|on|off|at|to|over|away|back|by|for|into)$/.test(phrase) && corpus.is(phrase, "verb"))
      for (const form of forms.get(parts[0]) ?? []) offer(`${form} ${parts[1]}`, score - 5);
  }
  return new Map(best.values());
}

/** How often each phrase stands in WordNet's definitions and examples. */
function countMentions(corpus: Corpus, phrases: readonly string[]): Map<string, number> {
  const counts = new Map(phrases.map((phrase) => [split(phrase).join(" ").toLowerCase(), 0]));
  for (const { gloss, examples } of corpus.synsets) {
    const words = `${gloss} ${examples}`.toLowerCase().match(/[a-z']+|[^ -]/g) ?? [];
    for (let start = 0; start < words.length; start++) {
      for (let size = 2; size <= 4 && start + size <= words.length; size++) {
        const phrase = words.slice(start, start + size).join(" ");
        const count = counts.get(phrase);
        if (count !== undefined) counts.set(phrase, count + 1);
      }
    }
  }
  return counts;
}

/** The everyday inflections of each verb, which give `ate up` and `eats up` from `eat up`. */
function usualForms(corpus: Corpus, words: ReadonlyMap<string, number>): Map<string, string[]> {
  const forms = new Map<string, string[]>();
  for (const word of words.keys()) {
    if (corpus.tier(word) > 35) continue;
    for (const { lemma, ending } of corpus.bases(word))
      if (ending !== "er" && ending !== "est" && !word.endsWith("men"))
        forms.set(lemma, [...(forms.get(lemma) ?? []), word]);
  }
  return forms;
}
