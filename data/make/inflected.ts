// Inflections that no source lists: `yo-yos`, `ate up`, `MBAs`, `Alans`.
import type { Corpus } from "./corpus.ts";
import type { Entries, ScoredEntry } from "./entries.ts";
import type { LargeSources } from "./large-sources.ts";

const MAX_LENGTH = 14;
/** Only entries that score this much are inflected. */
const MIN_SCORE = 28;
/** How much less than its entry an inflection scores. */
const DROPS = { phrase: 6, name: 30 };
/** These look like forms of verbs whose own forms are irregular. */
const PLURALS_ONLY = /^(?:haves|dos|gos)$/;

export function inflectEntries(corpus: Corpus, entries: Entries, { firstNames, speech }: LargeSources): ScoredEntry[] {
  const forms = usualForms(corpus);
  const written = (word: string): boolean => speech.has(word.replaceAll("-", " "));
  const inflect = ({ word, score, kind }: ScoredEntry): string[] => {
    if (kind === "abbreviation")
      return /^(?:[A-Z]{2,4}|[a-z]{3,4}\.?)$/.test(word) && score >= 36 && !/s\.?$/i.test(word)
        ? [word.replace(/\.?$/, "s$&")]
        : [];
    if (kind === "name") {
      const isCommon = /^[A-Z][a-z]{2,5}$/.test(word) && score >= (firstNames.has(word.toLowerCase()) ? 42 : 50);
      return isCommon && !/(?:[sxz]|[cs]h)$/.test(word) ? [`${word}s`] : [];
    }
    const [, first, rest] = /^([a-z]+)( .*)$/.exec(word) ?? [];
    const isKnown = corpus.senses.has(word);
    const startsWithVerb =
      first &&
      first !== "be" &&
      !/^ (?:I|we)\b/.test(rest) &&
      corpus.is(first, "verb") &&
      (isKnown ? corpus.is(word, "verb") : corpus.mainPart(first) === "verb");
    const verbForms = startsWithVerb
      ? (forms.get(first) ?? []).flatMap((form) => (PLURALS_ONLY.test(form) ? [] : form + rest))
      : [];
    const [, start, last] = /^([a-zA-Z]+[ -])([a-z]+)$/.exec(word) ?? [];
    if (!last) return verbForms;
    const plural =
      forms.get(last)?.find((form) => form.endsWith("s") || form.endsWith("men")) ??
      (last.endsWith("o") ? `${last}s` : "");
    const isNoun = isKnown
      ? corpus.is(word, "noun") && !corpus.is(word, "adjective")
      : !startsWithVerb && corpus.mainPart(last) === "noun" && (score >= 45 || written(start + plural));
    return plural && isNoun ? [...verbForms, start + plural] : verbForms;
  };
  return [...entries]
    .filter(
      ({ word, score, kind }) =>
        kind !== "word" && kind !== "foreign" && score >= MIN_SCORE && word.length <= MAX_LENGTH,
    )
    .flatMap((entry) =>
      inflect(entry).map((word) => {
        const drop = entry.kind === "phrase" ? DROPS.phrase * (written(word) ? 1 : 2.5) : DROPS.name;
        return { word, score: Math.min(40, entry.score - drop), kind: entry.kind };
      }),
    )
    .sort((a, b) => b.score - a.score);
}

/** The everyday plurals and verb forms of each word. */
function usualForms(corpus: Corpus): Map<string, string[]> {
  const forms = new Map<string, string[]>();
  for (const [word, { tier }] of corpus.scowl) {
    if (tier > 40) continue;
    for (const { lemma, ending } of corpus.bases(word)) {
      if (ending !== "er" && ending !== "est") forms.set(lemma, [...(forms.get(lemma) ?? []), word]);
    }
  }
  return forms;
}
