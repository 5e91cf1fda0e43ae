// A word search in which each word can be read exactly once, and no blocked word can be read by accident.
import { WordwrightError } from "../../base/errors.ts";
import { Deck, type Random, shuffled } from "../../base/random.ts";
import type { Letters } from "../../words/letters.ts";
import type { SetWord } from "../class-set.ts";
import { MAX_GRID_SIZE } from "../grid/grid.ts";
import { type Answer, describeOmissions, noRoomFor, type Omission, type Omissions, toAnswers } from "./answers.ts";
import {
  advanced,
  DEFAULT_SEARCH_LEVEL,
  LEVEL_RULES,
  type LevelRules,
  type Line,
  reversed,
  type SearchLevel,
} from "./compass.ts";
import { fillerLetters } from "./filler.ts";
import { LetterSquare, WatchedWords } from "./letter-square.ts";

const MIN_SIZE = 8;
/** The share of the squares that the words take, in the first size that is tried. */
const DENSITY = 0.6;
const ATTEMPTS_PER_SIZE = 3;
const ATTEMPTS_AT_FIXED_SIZE = 12;

export interface WordSearchEntry extends Line {
  /** As the list writes it, without an article. */
  readonly word: string;
}

export interface WordSearch extends Omissions {
  /** The rows, in capitals. */
  readonly grid: string[];
  /** In the list's order. */
  readonly entries: WordSearchEntry[];
  readonly level: SearchLevel;
  readonly lang: string;
}

export interface WordSearchOptions {
  readonly letters: Letters;
  readonly random: Random;
  /** The squares a side. The default is the smallest that is found to hold every word. */
  readonly size?: number;
  readonly level?: SearchLevel;
  /** Words that must not be readable, except inside a word of the list. */
  readonly blocked: Iterable<string>;
  /** Words of the language, whose letters make the filler. May be empty. */
  readonly sample: readonly string[];
}

/** A word that is part of another, as `sun` is of `sunflower`. Placed by itself too, it could be read twice. */
interface Nesting {
  readonly answer: Answer;
  readonly host: Answer;
  /** The place in the host of the word's first letter. */
  readonly offset: number;
  readonly backwards: boolean;
}

interface Attempt {
  readonly square: LetterSquare;
  readonly lines: ReadonlyMap<Answer, Line>;
}

export function makeWordSearch(words: readonly SetWord[], options: WordSearchOptions): WordSearch {
  const { letters, random, size, level = DEFAULT_SEARCH_LEVEL } = options;
  const rules = LEVEL_RULES[level];
  const { answers, omitted } = toAnswers(words, letters, size ?? MAX_GRID_SIZE);
  const { hosts, nestings, repeated } = findNestings(answers, rules);
  const blocked = Array.from(options.blocked, (word) => letters.of(word)).filter(({ length }) => length > 1);
  const watched = WatchedWords.of([...answers.map((answer) => answer.letters), ...blocked]);
  const own = hosts.flatMap((host) => host.letters);
  const filler = new Deck(
    fillerLetters(
      own,
      options.sample.flatMap((word) => letters.of(word)),
    ),
    random,
  );

  let best: Attempt | undefined;
  for (const side of size ? new Array<number>(ATTEMPTS_AT_FIXED_SIZE).fill(size) : growingSizes(hosts)) {
    const square = new LetterSquare(side, watched);
    const lines = hideAll(square, hosts, rules, random);
    if (lines.size > (best?.lines.size ?? 0) && fill(square, filler)) best = { square, lines };
    if (best?.lines.size === hosts.length) break;
  }
  if (!best) {
    const cause = "These words have too few different letters to fill a grid without spelling one of them again.";
    throw new WordwrightError("no-fit", `${cause} Add more words.`);
  }

  const lines = new Map(best.lines);
  const inside: string[] = [];
  for (const { answer, host, offset, backwards } of nestings) {
    const line = lines.get(host);
    if (!line) continue;
    lines.set(answer, backwards ? reversed(advanced(line, offset)) : advanced(line, offset));
    inside.push(`"${answer.word}" is hidden inside "${host.word}", so that it can be read only once.`);
  }
  const side = best.square.size;
  const unplaced = answers.filter((answer) => !lines.has(answer) && !repeated.some(({ word }) => word === answer.word));
  const { leftOut, notes } = describeOmissions([
    ...omitted,
    ...repeated,
    ...unplaced.map((answer) => noRoomFor(answer, side)),
  ]);
  const entries = answers.flatMap((answer) => {
    const line = lines.get(answer);
    return line ? { word: answer.word, ...line } : [];
  });
  const grid = best.square.rows.map((row) => row.map((letter) => letters.upper(letter)).join(""));
  return { grid, entries, leftOut, notes: [...notes, ...inside], level, lang: letters.lang };
}

/** Sorts words into those to place, longest first, those that lie inside one of them, and those that cannot be had once. */
function findNestings(
  answers: readonly Answer[],
  { directions }: LevelRules,
): { hosts: Answer[]; nestings: Nesting[]; repeated: Omission[] } {
  const hosts: Answer[] = [];
  const nestings: Nesting[] = [];
  const repeated: Omission[] = [];
  for (const answer of answers.toSorted((a, b) => b.letters.length - a.letters.length)) {
    const { word } = answer;
    const [first, second] = hosts.flatMap((host) => nestingsIn(host, answer));
    if (!first) hosts.push(answer);
    else if (second) {
      const places = first.host === second.host ? "" : ` and "${second.host.word}"`;
      repeated.push({ word, reason: `it could be read twice, in "${first.host.word}"${places}` });
    } else if (first.backwards && !directions.includes("w")) {
      repeated.push({ word, reason: `it reads backwards in "${first.host.word}", which only the hard level allows` });
    } else nestings.push(first);
  }
  return { hosts, nestings, repeated };
}

/** A palindrome reads both ways on the same squares, which counts as once. */
function nestingsIn(host: Answer, answer: Answer): Nesting[] {
  const last = answer.letters.length - 1;
  return host.letters.flatMap((_, start): Nesting[] => {
    if (answer.letters.every((letter, at) => host.letters[start + at] === letter))
      return [{ answer, host, offset: start, backwards: false }];
    if (answer.letters.every((letter, at) => host.letters[start + last - at] === letter))
      return [{ answer, host, offset: start + last, backwards: true }];
    return [];
  });
}

function* growingSizes(words: readonly Answer[]): Generator<number> {
  const lengths = words.map(({ letters }) => letters.length);
  const dense = Math.ceil(Math.sqrt(lengths.reduce((a, b) => a + b) / DENSITY));
  for (let size = Math.min(Math.max(MIN_SIZE, dense, ...lengths), MAX_GRID_SIZE); size <= MAX_GRID_SIZE; size++) {
    for (let attempt = 0; attempt < ATTEMPTS_PER_SIZE; attempt++) yield size;
  }
}

/** Each word tries the least used direction first. Otherwise few would lie on diagonals, which have the least room. */
function hideAll(square: LetterSquare, words: readonly Answer[], rules: LevelRules, random: Random): Map<Answer, Line> {
  const lines = new Map<Answer, Line>();
  const starts = square.rows.flatMap((squares, row) => squares.map((_, column) => ({ row, column })));
  for (const word of words) {
    const uses = (point: string): number => [...lines.values()].filter(({ direction }) => direction === point).length;
    for (const direction of shuffled(rules.directions, random).sort((a, b) => uses(a) - uses(b))) {
      const places = starts.flatMap(({ row, column }) => {
        const line = { row, column, direction };
        const shared = square.overlapAt(line, word.letters);
        if (shared === undefined || (shared > 0 && rules.overlap === "never")) return [];
        return { line, rank: random() + (rules.overlap === "sought" ? shared : 0) };
      });
      const place = places.sort((a, b) => b.rank - a.rank).find(({ line }) => square.write(line, word.letters));
      if (!place) continue;
      lines.set(word, place.line);
      break;
    }
  }
  return lines;
}

/** Fills the empty squares. Fails if there is one in which no letter of the filler can go. */
function fill(square: LetterSquare, filler: Deck<string>): boolean {
  const fillOne = (row: number, column: number): boolean => {
    const refused = new Set<string>();
    // Twice the deck's size holds one whole pass through it, wherever the deck stands.
    for (let count = 0; count < 2 * filler.size; count++) {
      const letter = filler.draw() as string;
      if (!refused.has(letter) && square.write({ row, column, direction: "e" }, [letter])) return true;
      refused.add(letter);
    }
    return false;
  };
  return square.rows.every((squares, row) => squares.every((held, column) => held !== "" || fillOne(row, column)));
}
