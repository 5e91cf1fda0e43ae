// The finder's entries, each with a kind and a score from 0 to 100 for how likely a solver is to know it. The sources
// come in order of trust, and the later ones add only entries that fill a grid in a new way.
import { keyOf } from "../../src/find/meaning/key.ts";
import { type Kind, kindBySpelling } from "../../src/words/entry.ts";
import { readWritten } from "../pack/written.ts";
import type { Corpus } from "./corpus.ts";
import { Entries, type ScoredEntry } from "./entries.ts";
import { inflectEntries } from "./inflected.ts";
import type { LargeSources } from "./large-sources.ts";
import { foreignWords, letterRuns, rareNames, spellAsName, titles } from "./names.ts";
import { scorePhrases, thesaurusPhrases } from "./phrases.ts";
import { pickSequences } from "./sequences.ts";
import { readList } from "./sources.ts";
import { isDoubtful } from "./wordle.ts";
import { scoreWords } from "./words.ts";

/** The most that these may score, so that they do not lead the words of a rack. */
const CAPS = { letter: 5, shortRarity: 18, shortOddity: 36, abbreviation: 46, shortName: 52 };
/** The least score of the model-written entries, which are all well known. */
const FAMILIAR = 45;
const TWO_LETTER_WORDS = readList("two-letter-words");
const ENTRY = /^[\p{L}'][\p{L}\d '.&/-]*$/u;

/** `isFit` says whether an entry from the less careful sources is free of blocked words. */
export function makeLexicon(corpus: Corpus, sources: LargeSources, isFit: (entry: string) => boolean): Entries {
  const entries = new Entries();
  const addNew = (found: Iterable<ScoredEntry>): void =>
    entries.addNew([...found].filter(({ word }) => ENTRY.test(word) && isFit(word)));
  const set = (word: string, score: number, kind = kindOf(corpus, word)): void =>
    entries.set({ word, kind, score: Math.min(score, cap(corpus, word, kind)) });

  const words = scoreWords(corpus, sources.spokenRanks);
  const [accepted, notWords] = [readList("guesses-added"), readList("not-words")];
  const doubtful = (word: string): boolean =>
    /^[a-z]+$/.test(word) &&
    !accepted.has(word) &&
    (notWords.has(word) || isDoubtful(corpus, word)) &&
    !corpus.senses.has(word);
  for (const [word, score] of words) if (!doubtful(word)) set(word, score);
  for (const [phrase, score] of scorePhrases(corpus, words, sources.speech)) set(phrase, score);
  for (const word of accepted) set(word, Math.max(CAPS.shortOddity, entries.get(word)?.score ?? 0), "word");
  for (const { word, kind } of familiarEntries(corpus, entries)) {
    set(word, Math.max(FAMILIAR, entries.get(word)?.score ?? 0), kind);
  }

  addNew(foreignWords(corpus, sources));
  const spell = spellAsName(corpus);
  addNew(
    [...words].filter(([word]) => doubtful(word) && !notWords.has(word)).flatMap(([word, score]) => spell(word, score)),
  );
  addNew(thesaurusPhrases(entries, sources));
  addNew(titles(entries, sources.titles));
  addNew(rareNames(corpus, entries, sources));
  addNew(inflectEntries(corpus, entries, sources));
  addNew(letterRuns());
  addNew(pickSequences(corpus, entries, sources.firstNames, sources.speech));
  return entries;
}

function kindOf(corpus: Corpus, word: string): Kind {
  const isShortened = corpus.scowl.get(word)?.abbreviation && !corpus.senses.has(word);
  const lacksVowels =
    /^[^aeiouy]{2,}$/i.test(word.normalize("NFD")) && !/^(?:[bcp]?r+|[bp]s+t|[hms]+|tsk.*|nth|cwms?|zz+)$/.test(word);
  if (/^[a-z]{2}$/.test(word)) return TWO_LETTER_WORDS.has(word) ? "word" : "abbreviation";
  return isShortened || lacksVowels ? "abbreviation" : kindBySpelling(word);
}

/** The entries of the model-written lists. */
function familiarEntries(corpus: Corpus, entries: Entries): { word: string; kind: Kind }[] {
  const listed = [...readList("familiar")].map((word) => ({ word, kind: kindOf(corpus, word) }));
  const written = [...readWritten("definitions"), ...readWritten("hints"), ...readWritten("children")];
  const kindOfWritten = (word: string, type: string): Kind => {
    if (type === "abbreviation" || (type === "name" && word !== word.toLowerCase())) return type;
    if (type === "affix") return "abbreviation";
    // A borrowed word such as `adios` is an English word too.
    if (type === "foreign" && !(corpus.tier(word) <= 70 && entries.get(word)?.kind === "word")) return type;
    return word.length === 2 ? kindOf(corpus, word) : kindBySpelling(word);
  };
  const defined = written.map(({ word, type }) => ({
    word: word.replace(/^-|[!?]$|,/g, ""),
    kind: kindOfWritten(word, type),
  }));
  return [...listed, ...defined].filter(({ word }) => ENTRY.test(word));
}

function cap(corpus: Corpus, word: string, kind: Kind): number {
  const { length } = keyOf(word);
  if (word === "a" || word === "I") return 100;
  if (length === 1) return CAPS.letter;
  if (length === 2 && (kind !== "word" || corpus.tier(word) > 35)) return CAPS.shortRarity;
  if (kind === "abbreviation") return CAPS.abbreviation;
  // SCOWL has `hes`, `dos` and `mes` among its commonest words.
  if (/^[a-z]{2}s$/.test(word) && !corpus.senses.has(word) && corpus.rank(word) > 200) return CAPS.shortOddity;
  return length <= 3 && kind === "name" ? CAPS.shortName : 100;
}
