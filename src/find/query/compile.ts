// Turns a parsed query into conditions, for one list's alphabet and one language's letters.
import type { Alphabet } from "../../words/index/alphabet.ts";
import type { LengthIndex } from "../../words/index/length-index.ts";
import type { Letters } from "../../words/letters.ts";
import type { FindOptions } from "../options.ts";
import { codewordTest, type PlacementCounter, repeating } from "./codeword.ts";
import {
  allOf,
  anyOf,
  atMost,
  type Condition,
  containing,
  eachRow,
  lengthBetween,
  madeFrom,
  not,
} from "./condition.ts";
import { enumerate, hasEnumeration, isOneWord, wordEnds } from "./enumeration.ts";
import { ANY_LETTER, fitting, type LetterSet, type Segment } from "./pattern.ts";
import type { Atom, Expression, Query, Square } from "./syntax.ts";

export interface CompileTarget {
  readonly alphabet: Alphabet;
  readonly letters: Letters;
  /** The text of a row's entry, which shows its word breaks. */
  wordAt(index: LengthIndex, row: number): string;
}

type Rules = Pick<FindOptions, "not" | "hangman">;

interface Context extends CompileTarget, Rules {
  readonly counter: PlacementCounter;
}

export function compileQuery(
  { length, expression, enumeration }: Query,
  target: CompileTarget,
  rules: Rules,
): Condition {
  const { alphabet, letters, wordAt } = target;
  const context: Context = { alphabet, letters, wordAt, hangman: rules.hangman, counter: { placements: 0 } };
  const conditions = rules.not ? codesOf(rules.not, target).map((letter) => atMost(0, letter)) : [];
  if (length) conditions.push(lengthBetween(length.least, length.most));
  if (expression) conditions.push(compileExpression(expression, false, context));
  if (enumeration) {
    const ends = wordEnds(enumeration);
    const total = ends[ends.length - 1];
    conditions.push(
      lengthBetween(total, total),
      eachRow((index, row) => hasEnumeration(wordAt(index, row), enumeration, letters)),
    );
  }
  return allOf(conditions);
}

export function codesOf(text: string, { alphabet, letters }: CompileTarget): number[] {
  return letters.of(text).map((letter) => alphabet.code(letter));
}

function compileExpression(expression: Expression, reversed: boolean, context: Context): Condition {
  switch (expression.kind) {
    case "atom":
      return compileAtom(expression, reversed, context);
    case "reversed":
      return compileExpression(expression.expression, !reversed, context);
    case "not":
      // Letters under a `!` are not shown letters, so Hangman's rule does not apply to them.
      return not(compileExpression(expression.expression, reversed, { ...context, hangman: false }));
    default:
      return (expression.kind === "and" ? allOf : anyOf)(
        expression.operands.map((each) => compileExpression(each, reversed, context)),
      );
  }
}

function compileAtom({ pattern, rack, misprint }: Atom, reversed: boolean, context: Context): Condition {
  const conditions = rack === null ? [] : [compileRack(rack, pattern === null, misprint && pattern === null, context)];
  if (pattern) {
    const forwards = cutAtRuns(pattern, context);
    const segments = reversed ? forwards.map(reverse).reverse() : forwards;
    if (context.hangman) conditions.push(...onlyAsShown(pattern, context));
    const exact = compilePattern(segments, context);
    conditions.push(
      misprint ? allOf([anyOf(misprints(segments).map((each) => compilePattern(each, context))), not(exact)]) : exact,
    );
  }
  return allOf(conditions);
}

function compileRack(rack: string, whole: boolean, misprint: boolean, context: Context): Condition {
  const tiles = codesOf(rack.replace(/[?*]/g, ""), context);
  const blanks = rack.split("?").length - 1;
  const open = rack.includes("*");
  if (!whole && !open) return madeFrom(tiles, blanks);
  const size = lengthBetween(tiles.length + blanks, open ? Infinity : tiles.length + blanks);
  return allOf(misprint ? [size, containing(tiles, 1), not(containing(tiles))] : [size, containing(tiles)]);
}

function compilePattern(segments: readonly Segment[], context: Context): Condition {
  const hasBreaks = segments.some(({ breaks }) => breaks.length > 0);
  if (!hasBreaks && !segments.some(({ squares }) => squares.some(({ digit }) => digit))) return fitting(segments);
  const test = codewordTest(segments, context.counter);
  const testRow = (index: LengthIndex, row: number): boolean => {
    if (!hasBreaks) return test(index, row, NO_BREAKS);
    const word = context.wordAt(index, row);
    return !isOneWord(word) && test(index, row, wordEnds(enumerate(word, context.letters)).slice(0, -1));
  };
  const codes = context.alphabet.letters.map((letter) => context.alphabet.code(letter));
  return allOf([fitting(segments), ...repeating(segments[0], codes), eachRow(testRow)]);
}

const NO_BREAKS: readonly number[] = [];

export function cutAtRuns(pattern: readonly Square[], context: CompileTarget): Segment[] {
  let segment: Segment = { squares: [], breaks: [] };
  const segments = [segment];
  for (const square of pattern) {
    if (square.kind === "letter") {
      // `ß` fills two squares.
      for (const letter of context.letters.fold(square.letter)) {
        segment.squares.push({ letters: [context.alphabet.code(letter)], negated: false });
      }
    } else if (square.kind === "blank") segment.squares.push(ANY_LETTER);
    else if (square.kind === "break") segment.breaks.push(segment.squares.length);
    else if (square.kind !== "run") segment.squares.push(letterSetOf(square, context));
    else if (segments.length === 1 || segment.squares.length + segment.breaks.length > 0) {
      segment = { squares: [], breaks: [] };
      segments.push(segment);
    }
  }
  return segments;
}

function letterSetOf(square: Square, { alphabet, letters }: CompileTarget): LetterSet {
  const those = (test: (letter: string) => boolean, negated = false): LetterSet => ({
    letters: alphabet.letters.filter(test).map((letter) => alphabet.code(letter)),
    negated,
  });
  switch (square.kind) {
    case "digit":
      return { ...ANY_LETTER, digit: square.digit };
    case "vowel":
      return those((letter) => letters.isVowel(letter));
    case "class": {
      const ranges = square.ranges.map((ends) => ends.map((end) => letters.key(end)));
      return those((letter) => ranges.some(([from, to]) => from <= letter && letter <= to), square.negated);
    }
    default:
      return those((letter) => letters.isVowel(letter) || letter <= "9", true);
  }
}

function reverse({ squares, breaks }: Segment): Segment {
  return { squares: squares.toReversed(), breaks: breaks.map((at) => squares.length - at) };
}

/** Every variant of the pattern in which one square is wrong: a letter or a class is negated, and a digit is set free. */
function misprints(segments: readonly Segment[]): Segment[][] {
  return segments.flatMap(({ squares, breaks }, s) =>
    squares.flatMap(({ letters, negated, digit }, at) => {
      if (!digit && negated && letters.length === 0) return [];
      const wrong = digit ? ANY_LETTER : { letters, negated: !negated };
      return [segments.with(s, { squares: squares.with(at, wrong), breaks })];
    }),
  );
}

/** Hangman's rule: the word has no more copies of a shown letter than are shown. */
function onlyAsShown(pattern: readonly Square[], context: Context): Condition[] {
  const shown = pattern.flatMap((square) => (square.kind === "letter" ? codesOf(square.letter, context) : []));
  return [...new Set(shown)].map((letter) => atMost(shown.filter((other) => other === letter).length, letter));
}
