import { checkOptions, checkValue, limit, type OptionSchemas, rule } from "../../base/options.ts";
import { Lexicon } from "../lexicon.ts";
import { ENTRY_OPTIONS, type EntryOptions } from "../options.ts";
import { compileEquation } from "./compile.ts";
import { Domain } from "./domain.ts";
import { Join, type Tuple } from "./join.ts";
import { Effort } from "./matcher.ts";
import { parseEquation } from "./parse.ts";
import { WordTable } from "./word-table.ts";

export interface EquationOptions extends EntryOptions {
  /** The most solutions to give. By default there is no limit. */
  readonly limit?: number;
}

export interface Solution {
  /** An entry for each pattern. */
  readonly words: string[];
  /** The letters of each variable, in one way of splitting the words. */
  readonly variables: Record<string, string>;
  /** The letters of each word in that split: a part for each variable, and for what lies between. */
  readonly parts: string[][];
}

const EQUATION_OPTIONS: OptionSchemas<EquationOptions> = { ...ENTRY_OPTIONS, limit: limit(0) };
const LEXICON = rule("a Lexicon, as from loadEnglish", (value) => value instanceof Lexicon);

/** The search runs on this many of the commonest words, then on `GROWTH` times as many, and so on. */
const FIRST_BAND = 64;
const GROWTH = 4;

/** The solutions of a word equation such as `AB;BA`, those with the commonest words first. They are found lazily. */
export function solveEquation(lexicon: Lexicon, equation: string, options: EquationOptions = {}): Generator<Solution> {
  const batches = new EquationSearch(lexicon, equation, options).batches();
  return (function* () {
    for (const batch of batches) yield* batch;
  })();
}

/** One search, to be either listed or counted. */
export class EquationSearch {
  readonly #lexicon: Lexicon;
  readonly #table: WordTable;
  readonly #domains: readonly Domain[];
  readonly #effort = new Effort();
  readonly #limit: number;
  /** The letter for each code. */
  readonly #letters: string[] = [];

  constructor(lexicon: Lexicon, equation: string, options: EquationOptions) {
    this.#lexicon = checkValue("The first argument of solveEquation", lexicon, LEXICON);
    const { limit = Infinity, ...entryOptions } = checkOptions("solveEquation", options, EQUATION_OPTIONS);
    const clauses = parseEquation(equation);
    const { alphabet } = lexicon.candidates(0);
    const patterns = compileEquation(clauses, { alphabet, letters: lexicon.letters, wordAt: () => "" });
    const entries = new Map(
      lexicon.lengths
        .filter((length) => patterns.some(({ outline }) => outline.least <= length && length <= outline.most))
        .map((length) => [length, lexicon.candidates(length, entryOptions)]),
    );
    this.#limit = limit;
    this.#table = WordTable.of(lexicon);
    this.#domains = patterns.map((pattern) => new Domain(pattern, entries, this.#table, this.#effort));
    for (const letter of alphabet.letters) this.#letters[alphabet.code(letter)] = letter;
  }

  /** The number of solutions, as far as the limit. */
  count(): number {
    let count = 0;
    for (const batch of this.#tuples([this.#table.size])) count += batch.length;
    return count;
  }

  /** The solutions in batches, each after a short stretch of work. A batch may be empty. */
  *batches(): Generator<Iterable<Solution>> {
    for (const batch of this.#tuples(bandsOf(this.#table), bestFirst)) yield this.#describeAll(batch);
  }

  *#tuples(bands: readonly number[], arrange = (batch: Tuple[], _: WordTable): Tuple[] => batch): Generator<Tuple[]> {
    let room = this.#limit;
    if (room === 0 || this.#domains.some(({ words }) => words.length === 0)) return;
    const join = new Join(this.#domains, this.#effort);
    for (const [at, end] of bands.entries()) {
      for (const batch of join.batches(bands[at - 1] ?? 0, end)) {
        yield arrange(batch, this.#table).slice(0, room);
        room -= batch.length;
        if (room <= 0) return;
      }
    }
  }

  *#describeAll(batch: readonly Tuple[]): Generator<Solution> {
    for (const tuple of batch) yield this.#describe(tuple);
  }

  #describe(tuple: Tuple): Solution {
    const domains = this.#domains;
    const split = (at: number): boolean =>
      at === tuple.length || domains[at].matcher.some(tuple[at], () => split(at + 1));
    this.#effort.startTuple();
    split(0);
    const { codes, ids } = this.#table;
    const variables: Solution["variables"] = {};
    const parts = domains.map(({ pattern: { tokens }, matcher: { places } }) => {
      const pieces: string[] = [];
      for (let at = 0, from = 0; at < tokens.length; at++) {
        const { variable, reversed } = tokens[at];
        if (!variable?.name && at + 1 < tokens.length && !tokens[at + 1].variable?.name) continue;
        const [start, end] = [places[from], places[at + 1]];
        from = at + 1;
        if (start === end) continue;
        const piece = this.#spell(codes, start, end, false);
        pieces.push(piece);
        if (variable?.name) variables[variable.name] ??= reversed ? this.#spell(codes, start, end, true) : piece;
      }
      return pieces;
    });
    return { words: tuple.map((word) => this.#lexicon.list.strings.at(ids[word])), variables, parts };
  }

  #spell(codes: Uint16Array, start: number, end: number, reversed: boolean): string {
    let text = "";
    for (let at = start; at < end; at++) text += this.#letters[codes[reversed ? start + end - 1 - at : at]];
    return text;
  }
}

/** The ranks at which the bands of words end. Words with equal scores are in one band. */
function bandsOf({ size, scores }: WordTable): number[] {
  const ends: number[] = [];
  for (let end = FIRST_BAND; 2 * end < size; end *= GROWTH) {
    while (end < size && scores[end] === scores[end - 1]) end++;
    if (2 * end < size) ends.push(end);
  }
  return [...ends, size];
}

/** Orders tuples by their rarest word, then by their first word, their second, and so on. */
function bestFirst(batch: Tuple[], { scores }: WordTable): Tuple[] {
  const rated = batch.map((tuple) => ({ tuple, score: scores[Math.max(...tuple)] }));
  rated.sort((a, b) => {
    let order = b.score - a.score;
    for (let at = 0; order === 0 && at < a.tuple.length; at++) order = a.tuple[at] - b.tuple[at];
    return order;
  });
  return rated.map(({ tuple }) => tuple);
}
