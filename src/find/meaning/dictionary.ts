import { checkValue, text as string } from "../../base/options.ts";
import type { TableFile } from "../../base/tables.ts";
import { hintFor } from "./hint.ts";
import { Knowledge } from "./knowledge.ts";
import { type Weights, weightsOf } from "./model.ts";
import { ClueRanker } from "./ranker.ts";
import type { Meaning } from "./ratings.ts";
import { inReadingOrder, lookUp } from "./senses.ts";
import { correctSpelling } from "./spelling.ts";
import type { WordType } from "./synsets.ts";
import { keyOfToken } from "./words.ts";

export interface Sense {
  /** A part of speech, or else `name`, `abbreviation`, `phrase`, `foreign`, `affix` or `other`. */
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
    return inReadingOrder(lookUp(this.#knowledge, checkValue("The word", word, string))).map(({ synset, lemma }) => ({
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
    return corrected === keyOfToken(word) ? undefined : lookUp(this.#knowledge, corrected)[0] && corrected;
  }

  /** A short definition, fit for a classroom, that gives away neither the word nor its stem. */
  hint(word: string): string | undefined {
    return hintFor(this.#knowledge, checkValue("The word", word, string));
  }

  /** Ranks entries by how well they answer a clue such as "citrus fruit". Pass it to `Lexicon.find` as `means`. */
  meaning(clue: string): Meaning {
    return new ClueRanker(this.#knowledge, this.#weights, checkValue("The clue", clue, string));
  }
}
