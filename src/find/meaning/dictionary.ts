import { checkValue, text as string } from "../../base/options.ts";
import type { TableFile } from "../../base/tables.ts";
import { BLANK, blankOut } from "../../words/blank-out.ts";
import { correctSpelling } from "./clue.ts";
import { highOf, lowOf, UNKNOWN } from "./headwords.ts";
import { type Base, canInflect, regularBases } from "./inflection.ts";
import { keyOf } from "./key.ts";
import { Knowledge } from "./knowledge.ts";
import { type Weights, weightsOf } from "./model.ts";
import { ClueRanker } from "./ranker.ts";
import type { Meaning } from "./ratings.ts";
import type { Synset, WordType } from "./synsets.ts";
import { keyOfToken, tellingKeysOf } from "./words.ts";

export interface Sense {
  /** A part of speech, or what else the word is: a `name`, an `abbreviation`, a `phrase`, `foreign` or an `affix`. It is `other` if unknown. */
  readonly partOfSpeech: WordType;
  readonly text: string;
  /** The word that is defined, as the dictionary writes it: `go` for `went`. */
  readonly lemma: string;
  readonly synonyms: readonly string[];
  /** Whether a classroom could be shown it. */
  readonly mild: boolean;
  /** Whether a language model wrote it for Wordwright. The others are from WordNet. */
  readonly modelWritten: boolean;
}

/** A meaning of one word. */
interface LemmaSense {
  readonly id: number;
  readonly synset: Synset;
  readonly lemma: string;
  readonly use: number;
}

/** A hint from a rarer meaning than this would mislead. */
const MIN_HINT_USE = 5;
const MAX_HINT_LENGTH = 110;

/** English definitions, hints and the ranking of words by a clue. */
export class Dictionary {
  readonly #knowledge: Knowledge;
  readonly #weights: Weights;

  /** @internal `file` is the built-in `dictionary`, which data/pack/dictionary.ts writes. */
  constructor(file: TableFile) {
    this.#knowledge = new Knowledge(file);
    this.#weights = weightsOf(file);
  }

  /** The senses of a word or phrase, the most used first, with those of its lemma. None if it is unknown. */
  define(word: string): Sense[] {
    return inReadingOrder(this.#read(word)).map(({ synset, lemma }) => ({
      partOfSpeech: synset.type,
      text: synset.gloss,
      lemma,
      synonyms: synset.mildWords.filter((other) => other !== lemma),
      mild: synset.mild,
      modelWritten: synset.written,
    }));
  }

  /** For a word that the dictionary lacks, the commonest one that is a single slip away. */
  suggest(word: string): string | undefined {
    const corrected = correctSpelling(this.#knowledge.headwords, checkValue("The word", word, string));
    return corrected === keyOfToken(word) ? undefined : this.#read(corrected)[0] && corrected;
  }

  /** A short definition, fit for a classroom, that gives away neither the word nor its stem. */
  hint(word: string): string | undefined {
    const all = this.#read(word);
    const lead = (all.find(({ synset, lemma }) => synset.written && lemma === word) ?? all[0])?.synset;
    if (lead?.written && lead.mild && blankOut(lead.gloss, word) === lead.gloss) return lead.gloss;
    // `use` compares the senses of one spelling only, so `turkey` and `Turkey` must not be mixed.
    const senses = all.filter(({ synset, lemma, use }) => lemma === all[0].lemma && synset.mild && use >= MIN_HINT_USE);
    const hints = senses.map(({ synset, lemma, use }) => {
      const text = this.#conceal(blankOut(synset.written ? synset.gloss : shorten(synset.gloss), word), lemma);
      const said = tellingKeysOf(text).length;
      const blanked = text.includes(BLANK);
      // Prefer a slightly rarer sense to a hint that has a blank, or that is as short as "have".
      const merit = use - (blanked ? 1.5 : 0) + Math.min(said, 3) + (synset.type === "noun" ? 0.5 : 0);
      return { text, merit: said < (blanked ? 2 : 1) ? 0 : merit };
    });
    return hints.filter(({ merit }) => merit > 0).sort((a, b) => b.merit - a.merit)[0]?.text;
  }

  /** Ranks entries by how well they answer a clue such as "citrus fruit". Pass it to `Lexicon.find` as `means`. */
  meaning(clue: string): Meaning {
    return new ClueRanker(this.#knowledge, this.#weights, checkValue("The clue", clue, string));
  }

  /** Blanks the lemma's irregular forms too, which spelling does not show: `mice` for `mouse`. */
  #conceal(text: string, lemma: string): string {
    const isForm = (token: string): boolean => this.#basesOf(token).some((base) => base.lemma === lemma);
    return blankOut(text, lemma).replace(/[a-z]+/g, (token) => (isForm(token) ? BLANK : token));
  }

  #read(text: string): LemmaSense[] {
    const word = checkValue("The word", text, string).trim().replace(/\s+/g, " ").replaceAll("’", "'");
    const own = this.#readLemma(keyOf(word), word);
    const inherited = this.#readBases(word);
    const lower = word.toLowerCase();
    // The senses of `are` as a form of `be` come before the unit of area, and those of `cats` before the musical.
    const spelled = own.filter(({ lemma, synset }) => (lemma === word || lemma === lower) && !synset.written);
    const isIrregular = inherited.length > 0 && regularBases(lower).length === 0;
    const isForm = spelled.length <= (isIrregular ? 1 : 0) && inherited.some(({ lemma }) => !/^[A-Z]/.test(lemma));
    const isName = word !== lower && word !== word.toUpperCase() && own.length > 0;
    const senses = isForm && !isName ? [...inherited, ...own] : [...own, ...inherited];
    return senses.filter(({ id }, place) => senses.findIndex((other) => other.id === id) === place);
  }

  /** The meanings filed under `key`, with those spelled most like `word` first. */
  #readLemma(key: string, word: string): LemmaSense[] {
    const { headwords, synsets } = this.#knowledge;
    const lower = word.toLowerCase();
    // A word in capitals, as a grid has it, says nothing of its case.
    const wanted = word === word.toUpperCase() ? [word, lower] : [word];
    const distance = (lemma: string): number => (wanted.includes(lemma) ? 0 : lemma.toLowerCase() === lower ? 1 : 2);
    const senses = Array.from(headwords.senses.at(headwords.find(key)), (sense) => {
      const synset = synsets.at(highOf(sense));
      const [lemma] = synset.words.filter((each) => keyOf(each) === key).sort((a, b) => distance(a) - distance(b));
      return { id: highOf(sense), synset, lemma, use: lowOf(sense) };
    });
    senses.sort((a, b) => distance(a.lemma) - distance(b.lemma));
    // WordNet's phrase with the same letters, such as `a head` for `ahead`, counts only if the word itself is unknown.
    const exact = senses.some(({ lemma }) => distance(lemma) < 2);
    return senses.filter(({ lemma, synset }) => !exact || distance(lemma) < 2 || synset.written || /[ -]/.test(word));
  }

  /** The lemmas that `key` is a form of. For a key that the dictionary lacks, they are guessed from its spelling. */
  #basesOf(key: string): Base[] {
    const { headwords } = this.#knowledge;
    const headword = headwords.find(key);
    if (headword === UNKNOWN) return regularBases(key);
    return headwords.basesOf(headword).map(({ lemma, ending }) => ({ lemma: headwords.keyOf(lemma), ending }));
  }

  /** The meanings of the lemmas that `word` is a form of. A phrase inflects at its end or, as `ate up`, its start. */
  #readBases(word: string): LemmaSense[] {
    const parts = word.split(/[ -]/).map(keyOf);
    const senses = [...new Set([parts.length - 1, 0])].flatMap((place) =>
      this.#basesOf(parts[place]).flatMap(({ lemma, ending }) => {
        const base = parts.with(place, lemma);
        return this.#readLemma(base.join(""), base.join(" ")).filter(({ synset }) => canInflect(synset.type, ending));
      }),
    );
    const common = senses.filter(({ lemma }) => lemma === lemma.toLowerCase());
    return common.length > 0 ? common : senses;
  }
}

/** Each lemma's first sense comes before any second one. A written sense that repeats an earlier one is left out. */
function inReadingOrder(senses: readonly LemmaSense[]): LemmaSense[] {
  const repeats = (sense: LemmaSense, earlier: LemmaSense): boolean => {
    if (!sense.synset.written || !earlier.synset.written || sense.lemma !== earlier.lemma) return false;
    const [own, other] = [sense, earlier].map(({ synset }) => tellingKeysOf(synset.gloss));
    return own.filter((key) => other.includes(key)).length >= Math.max(1, 0.4 * Math.min(own.length, other.length));
  };
  const distinct = senses.filter((sense, at) => !senses.slice(0, at).some((earlier) => repeats(sense, earlier)));
  // A name that is spelled like the word, such as `Tiger`, does not jump the queue.
  const isLead = ({ lemma }: LemmaSense, at: number): boolean =>
    at === 0 || (lemma === lemma.toLowerCase() && distinct.findIndex((other) => other.lemma === lemma) === at);
  return [...distinct.filter(isLead), ...distinct.filter((sense, at) => !isLead(sense, at))];
}

/** A gloss's first clause, or two if that says little, without asides and cut at a pause if it is long. */
function shorten(gloss: string): string {
  const clauses = gloss
    .replace(/ ?\([^()]*\)/g, "")
    .trim()
    .split(/[;:] */, 2);
  const text = tellingKeysOf(clauses[0]).length < 4 ? clauses.filter(Boolean).join("; ") : clauses[0];
  if (text.length <= MAX_HINT_LENGTH) return text;
  const start = text.slice(0, MAX_HINT_LENGTH);
  const toPause = /^.{40,}[^,](?=[,;] | (?:that|which|with|especially|usually|having) )/.exec(start)?.[0];
  return toPause ?? `${start.replace(/,? \S*$/, "")}…`;
}
