import { checkValue, text as string } from "../../base/options.ts";
import { BLANK, blankOut } from "../../words/blank-out.ts";
import { SMALL_WORDS, wordsOf } from "./clue.ts";
import { INFLECTS, type PartOfSpeech } from "./inflection.ts";
import { type Meaning, rankByMeaning } from "./meaning.ts";
import { keyOf, type Synset, Synsets } from "./synsets.ts";

export interface Sense {
  readonly partOfSpeech: PartOfSpeech;
  readonly text: string;
  /** The word that is defined, as the dictionary writes it: `go` for `went`. */
  readonly lemma: string;
  readonly synonyms: readonly string[];
  /** Whether a classroom could be shown it. */
  readonly mild: boolean;
}

/** A meaning of one word. */
interface LemmaSense {
  readonly synset: Synset;
  readonly lemma: string;
  readonly use: number;
}

/** A hint from a rarer meaning than this would mislead. */
const MIN_HINT_USE = 5;
const MAX_HINT_LENGTH = 110;

/** English definitions, hints and the ranking of words by a clue. */
export class Dictionary {
  readonly #synsets: Synsets;

  /** `packed` is the built-in `definitions` data. */
  constructor(packed: string) {
    this.#synsets = new Synsets(checkValue("The data of a Dictionary (use loadDictionary)", packed, string));
  }

  /** The senses of a word or phrase, the most used first, with those of its lemma. None if it is unknown. */
  define(word: string): Sense[] {
    return this.#read(word).map(({ synset, lemma }) => ({
      partOfSpeech: synset.partOfSpeech,
      text: synset.gloss,
      lemma,
      synonyms: synset.members.filter((member) => member.use > 0 && member.word !== lemma).map(({ word }) => word),
      mild: synset.fitForHint,
    }));
  }

  /** A short definition, fit for a classroom, that gives away neither the word nor its stem. */
  hint(word: string): string | undefined {
    const all = this.#read(word);
    // `use` compares the senses of one spelling only, so `turkey` and `Turkey` must not be mixed.
    const senses = all.filter(
      ({ synset, lemma, use }) => lemma === all[0].lemma && synset.fitForHint && use >= MIN_HINT_USE,
    );
    const hints = senses.map(({ synset, lemma, use }) => {
      const text = this.#conceal(blankOut(shorten(synset.gloss), word), lemma);
      const said = contentWords(text);
      const blanked = text.includes(BLANK);
      // Prefer a slightly rarer sense to a hint that has a blank, or that is as short as "have".
      const merit = use - (blanked ? 1.5 : 0) + Math.min(said, 3) + (synset.partOfSpeech === "noun" ? 0.5 : 0);
      return { text, merit: said < (blanked ? 2 : 1) ? 0 : merit };
    });
    return hints.filter(({ merit }) => merit > 0).sort((a, b) => b.merit - a.merit)[0]?.text;
  }

  /** Scores entries by how well they answer a clue such as "citrus fruit". */
  meaning(text: string): Meaning {
    return rankByMeaning(this.#synsets, checkValue("The clue", text, string));
  }

  /** Blanks the lemma's irregular forms too, which spelling does not show: `mice` for `mouse`. */
  #conceal(text: string, lemma: string): string {
    const isForm = (token: string): boolean => this.#synsets.irregularBases(token).some((base) => base.lemma === lemma);
    return blankOut(text, lemma).replace(/[a-z]+/g, (token) => (isForm(token) ? BLANK : token));
  }

  #read(text: string): LemmaSense[] {
    const word = checkValue("The word", text, string).trim().replace(/\s+/g, " ").replaceAll("’", "'");
    const own = this.#readLemma(keyOf(word), word);
    const inherited = this.#readBases(word);
    // `are` is also a unit of area, but its senses as a form of `be` must come first.
    const lower = word.toLowerCase();
    const spelled = own.filter(({ lemma }) => lemma === word || lemma === lower);
    const formFirst = spelled.length <= (this.#synsets.irregularBases(lower).length > 0 ? 1 : 0);
    const isName = word !== lower && own.length > 0;
    const senses = formFirst && !isName ? [...inherited, ...own] : [...own, ...inherited];
    return senses.filter(({ synset }, place) => senses.findIndex((other) => other.synset.id === synset.id) === place);
  }

  /** The meanings filed under `key`, with those spelled most like `word` first. */
  #readLemma(key: string, word: string): LemmaSense[] {
    const lower = word.toLowerCase();
    // A word in capitals, as a grid has it, says nothing of its case.
    const wanted = word === word.toUpperCase() ? lower : word;
    const distance = (lemma: string): number => (lemma === wanted ? 0 : lemma.toLowerCase() === lower ? 1 : 2);
    const senses = this.#synsets.of(key).map((synset) => {
      const members = synset.members.filter((member) => keyOf(member.word) === key);
      const [{ word: lemma, use }] = members.sort((a, b) => distance(a.word) - distance(b.word));
      return { synset, lemma, use };
    });
    senses.sort((a, b) => distance(a.lemma) - distance(b.lemma));
    // A phrase with the same letters, such as `a head` for `ahead`, counts only if the word itself is unknown.
    const exact = senses.some(({ lemma }) => distance(lemma) < 2);
    return senses.filter(({ lemma }) => !exact || distance(lemma) < 2 || /[ -]/.test(word));
  }

  /** The meanings of the lemmas that `word` is a form of. A phrase inflects at its end or, as `ate up`, its start. */
  #readBases(word: string): LemmaSense[] {
    const parts = word.split(/[ -]/).map(keyOf);
    const groups = [...new Set([parts.length - 1, 0])].flatMap((place) =>
      this.#synsets.bases(parts[place]).map(({ lemma, ending }) => {
        const base = parts.with(place, lemma);
        const senses = this.#readLemma(base.join(""), base.join(" "));
        return senses.filter(({ synset }) => INFLECTS[ending].includes(synset.partOfSpeech));
      }),
    );
    // The lemma with more meanings is the commoner one: `does` is from `do` before `doe`.
    const senses = groups.sort((a, b) => b.length - a.length).flat();
    const common = senses.filter(({ lemma }) => lemma === lemma.toLowerCase());
    return common.length > 0 ? common : senses.filter(({ lemma }) => lemma !== lemma.toUpperCase());
  }
}

/** A gloss's first clause, or two if that says little, without asides and cut at a pause if it is long. */
function shorten(gloss: string): string {
  const clauses = gloss
    .replace(/ ?\([^()]*\)/g, "")
    .trim()
    .split(/[;:] */, 2);
  const text = contentWords(clauses[0]) < 4 ? clauses.filter(Boolean).join("; ") : clauses[0];
  if (text.length <= MAX_HINT_LENGTH) return text;
  const start = text.slice(0, MAX_HINT_LENGTH);
  const toPause = /^.{40,}[^,](?=[,;] | (?:that|which|with|especially|usually|having) )/.exec(start)?.[0];
  return toPause ?? `${start.replace(/,? \S*$/, "")}…`;
}

function contentWords(hint: string): number {
  return wordsOf(hint).filter((word) => !SMALL_WORDS.has(word)).length;
}
