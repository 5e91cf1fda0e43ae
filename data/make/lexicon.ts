// The finder's entries, each with a kind and a score from 0 to 100 for how likely a solver is to know it. The sources
// come in order of trust, and the later ones add only entries that fill a grid in a new way.
import { regularBases } from "../../src/find/meaning/inflection.ts";
import { keyOf } from "../../src/find/meaning/key.ts";
import { type Kind, kindBySpelling } from "../../src/words/entry.ts";
import { readWritten } from "../pack/written.ts";
import { swearingTest } from "./blocking.ts";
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
const CAPS = { swearing: 1, letter: 5, shortRarity: 18, shortOddity: 36, abbreviation: 46, shortName: 52 };
/** The least score of the model-written entries, which are all well known. */
const FAMILIAR = 45;
/** This is too low for them to be inflected. */
const PUZZLE_ENTRY = 27;
/** An agent noun gains this much, as far as a score of `most`, if its verb is an everyday word. */
const AGENT = { gain: 11, most: 41, minVerb: 60 };
const TWO_LETTER_WORDS = readList("two-letter-words");
const ENTRY = /^[\p{L}'][\p{L}\d '.&/-]*$/u;

/** `isFit` says whether an entry from the less careful sources is free of blocked words. */
export function makeLexicon(corpus: Corpus, sources: LargeSources, isFit: (entry: string) => boolean): Entries {
  const entries = new Entries();
  const addNew = (found: Iterable<ScoredEntry>): void =>
    entries.addNew([...found].filter(({ word }) => ENTRY.test(word) && isFit(word)));
  const isSwearing = swearingTest(corpus);
  const set = (word: string, score: number, kind = kindOf(corpus, word)): void =>
    entries.set({ word, kind, score: Math.min(score, isSwearing(word) ? CAPS.swearing : cap(corpus, word, kind)) });

  const words = scoreWords(corpus, sources.spokenRanks);
  const [accepted, notWords] = [readList("guesses-added"), readList("not-words")];
  const doubtful = (word: string): boolean =>
    /^[a-z]+$/.test(word) &&
    !accepted.has(word) &&
    (notWords.has(word) || isDoubtful(corpus, word)) &&
    !corpus.senses.has(word);
  for (const [word, score] of words) if (!doubtful(word)) set(word, raiseAgentNoun(corpus, words, word, score));
  for (const [phrase, score] of scorePhrases(corpus, words, sources.speech)) set(phrase, score);
  for (const word of accepted) set(word, Math.max(CAPS.shortOddity, entries.get(word)?.score ?? 0), "word");
  for (const { word, kind } of familiarEntries(corpus, entries)) {
    set(word, Math.max(FAMILIAR, entries.get(word)?.score ?? 0), kind);
  }

  for (const word of readList("puzzle-entries")) {
    if ((entries.best(word)?.score ?? 0) < PUZZLE_ENTRY) set(word, PUZZLE_ENTRY, kindOfPuzzleEntry(corpus, word));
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

/** Anyone who knows `stare` knows `starer`, however seldom it is written. */
function raiseAgentNoun(corpus: Corpus, scores: ReadonlyMap<string, number>, word: string, score: number): number {
  if (!/^[a-z]+ers?$/.test(word) || corpus.tier(word) > 70) return score;
  const verbs = regularBases(word.replace(/s$/, "")).filter(({ lemma }) => corpus.mainPart(lemma) === "verb");
  const isKnown = verbs.some(({ lemma }) => (scores.get(lemma) ?? 0) >= AGENT.minVerb);
  return isKnown ? Math.max(score, Math.min(score + AGENT.gain, AGENT.most)) : score;
}

function kindOfPuzzleEntry(corpus: Corpus, word: string): Kind {
  if (/^(?:[A-Z]?[a-z]*\. ?){2}$|^.sec$/.test(word)) return "abbreviation";
  return /^(?:St|Mt|Dr|Mr)\. |^[A-Z][a-z]+ [IVX]+$/.test(word) ? "name" : kindOf(corpus, word);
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
