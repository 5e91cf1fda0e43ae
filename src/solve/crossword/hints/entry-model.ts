// What a slot may hold before its crossings are heard: an entry of the lexicon, or one that the lexicon lacks.
import { highest } from "../../../base/highest.ts";
import type { Lexicon } from "../../../find/lexicon.ts";
import { softmax } from "../../../find/meaning/model.ts";
import type { Meaning } from "../../../find/meaning/ratings.ts";
import { isLetter } from "../../../make/grid/grid.ts";
import type { CandidateSet } from "../../../words/index/candidate-set.ts";
import { onCommonScale } from "../../../words/word-list.ts";
import { LetterNumbers } from "../letter-numbers.ts";
import { ListedEntries } from "./listed.ts";
import { Phrases } from "./phrases.ts";
import type { LetterWeights, Mixture } from "./source.ts";
import { pickRows, type Spellings, spell } from "./spellings.ts";
import { Strings } from "./strings.ts";

/** By length, the share of published entries that the built-in English lacks. Longer ones are mostly phrases. */
const UNLISTED = [0, 0, 0.1, 0.02, 0.02, 0.04, 0.06, 0.1, 0.15, 0.3, 0.35, 0.4, 0.5, 0.65];
const [MIN_PHRASE, PHRASE_SHARE] = [5, 0.7];
const PHRASE_WORD_LENGTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** Of each length, this many entries count as common. */
const COMMON = 1500;
/** An entry with this share of its slot's weight is not worth a second rating. */
const SETTLED = 0.995;
/** The log odds that a point of score is worth: to an answer, and to a word of a phrase. */
const [ANSWER_SLOPE, PHRASE_SLOPE] = [0.05, 0.1];
/** The entries that the crossings favour are rated again among themselves, since a ranking looks closely at only so many. */
const SHORTLIST = 100;

interface OfLength {
  readonly set: CandidateSet;
  readonly spellings: Spellings;
  /** The rows with the best scores, in ascending order. */
  readonly common: readonly number[];
}

export class EntryModel {
  readonly numbers: LetterNumbers;
  readonly #ofLength: OfLength[] = [];
  readonly #scores: Float64Array;
  readonly #strings: Strings;
  readonly #phrases: Phrases;

  constructor(lexicon: Lexicon, lengths: readonly number[]) {
    const sets = [...new Set([...PHRASE_WORD_LENGTHS, ...lengths])].map((length) => lexicon.candidates(length));
    const coded = sets.map((set) => set.spellings());
    this.numbers = new LetterNumbers(
      sets[0].alphabet,
      coded.map(({ codes }) => codes),
    );
    this.#scores = onCommonScale(lexicon.list.details.scores ?? new Float64Array(lexicon.size));
    for (const [at, set] of sets.entries()) {
      const spellings = spell(set.length, coded[at].ids, coded[at].codes, this.numbers);
      const common = highest(this.#logOdds(spellings, 1), COMMON).sort((a, b) => a - b);
      this.#ofLength[set.length] = { set, spellings, common };
    }
    const longer = this.#ofLength.slice(3).flatMap(({ spellings }) => spellings);
    this.#strings = new Strings(this.numbers.frequencies, longer, (id) =>
      Math.exp(ANSWER_SLOPE * (this.#scores[id] - 50)),
    );
    this.#phrases = this.#makePhrases();
  }

  /** The entries for a slot with these squares, rated by its clue or, without one, by their scores. */
  rate(squares: readonly string[], meaning: Meaning | undefined): ListedEntries {
    const { spellings, common } = this.#ofLength[squares.length];
    const rows = this.#worthRating(squares, spellings, common);
    const rated = rows.length === spellings.ids.length ? spellings : pickRows(spellings, rows);
    return new ListedEntries(spellings, rows, new Float32Array(this.#chancesOf(rated, meaning)));
  }

  /** Shares out the chances of the leading entries anew, unless one of them is far ahead. */
  rateAgain(listed: ListedEntries, evidence: LetterWeights, readClue: () => Meaning | undefined): void {
    const { spellings, chances, rows } = listed;
    const weights = listed.weights(evidence);
    const leaders = highest(weights, SHORTLIST);
    if (weights[leaders[0]] > SETTLED * leaders.reduce((sum, at) => sum + weights[at], 0)) return;
    const meaning = readClue();
    if (!meaning) return;
    leaders.sort((a, b) => a - b);
    const total = leaders.reduce((sum, at) => sum + chances[at], 0);
    const shares = this.#chancesOf(
      pickRows(
        spellings,
        leaders.map((at) => rows[at]),
      ),
      meaning,
    );
    for (const [place, at] of leaders.entries()) chances[at] = total * shares[place];
  }

  /** All that a slot may hold, with the lexicon's entries first. */
  mixture(listed: ListedEntries): Mixture {
    const { length } = listed.spellings;
    const unlisted = UNLISTED[Math.min(length, UNLISTED.length - 1)];
    const phrases = length < MIN_PHRASE ? 0 : PHRASE_SHARE * unlisted;
    const mixture: Mixture = [
      [listed, 1 - unlisted],
      [this.#strings, unlisted - phrases],
      [this.#phrases, phrases],
    ];
    return mixture.filter(([, share]) => share > 0);
  }

  /**
   * Rating takes most of the time, so it is kept to the entries that go against at most one entered letter. The common
   * ones are added to show how well an entry suits the clue compared with what else might.
   */
  #worthRating(squares: readonly string[], { length, ids, letters }: Spellings, common: readonly number[]): Int32Array {
    const misses = new Uint8Array(ids.length);
    for (const [position, square] of squares.entries()) {
      if (!isLetter(square)) continue;
      const entered = this.numbers.letters.indexOf(square);
      for (let row = 0; row < ids.length; row++) if (letters[row * length + position] !== entered) misses[row]++;
    }
    for (const row of common) misses[row] = 0;
    const rows = new Int32Array(ids.length);
    let count = 0;
    for (let row = 0; row < ids.length; row++) if (misses[row] <= 1) rows[count++] = row;
    return rows.slice(0, count);
  }

  #chancesOf(spellings: Spellings, meaning: Meaning | undefined): Float64Array {
    if (!meaning || spellings.ids.length === 0) return softmax(this.#logOdds(spellings, ANSWER_SLOPE));
    return meaning.rate([this.#ofLength[spellings.length].set.only(spellings.ids)]).chances;
  }

  #logOdds({ ids }: Spellings, slope: number): Float64Array {
    const odds = new Float64Array(ids.length);
    for (let row = 0; row < ids.length; row++) odds[row] = slope * this.#scores[ids[row]];
    return odds;
  }

  #makePhrases(): Phrases {
    const words = PHRASE_WORD_LENGTHS.map((length) => {
      const common = pickRows(this.#ofLength[length].spellings, this.#ofLength[length].common);
      return { ...common, chances: this.#logOdds(common, PHRASE_SLOPE).map(Math.exp) };
    });
    const total = words.reduce((sum, { chances }) => chances.reduce((a, b) => a + b, sum), 0);
    return new Phrases(words.map((each) => ({ ...each, chances: each.chances.map((odds) => odds / total) })));
  }
}
