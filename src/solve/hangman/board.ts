import { WordwrightError } from "../../base/errors.ts";
import { graphemes } from "../../base/graphemes.ts";
import type { Lexicon } from "../../find/lexicon.ts";
import { enumerate, hasEnumeration } from "../../find/query/enumeration.ts";
import type { Entry } from "../../words/entry.ts";
import type { Letters } from "../../words/letters.ts";

const MAX_SQUARES = 100;
const DIGITS = "0123456789";

/** What a player of Hangman sees. */
export interface Board {
  /** The shown letter of each square, or `undefined` for a blank. */
  readonly squares: readonly (string | undefined)[];
  /** Such as `3,5`. A game shows the breaks between words from the start. */
  readonly enumeration: string;
  readonly missed: string;
}

/** A pattern with no other sign for a blank, such as `-a--e`, uses dashes for them, unless it spells a whole entry. */
export function readDashes(pattern: string, lexicon: Lexicon): string {
  // Phones turn two dashes into a long one.
  const dashed = pattern.replaceAll("—", "--").replaceAll("–", "-");
  if (/[_?.]/.test(dashed) || !dashed.includes("-")) return dashed;
  const isHyphenated = /^\s*\p{L}+(?:[- ]\p{L}+)+\s*$/u.test(dashed);
  if (isHyphenated && entriesFitting(parseBoard(dashed, "", lexicon.letters), lexicon).length > 0) return dashed;
  return dashed.replaceAll("-", "_");
}

/** Reads a pattern such as `th__e`, `_ a _ _ e` or `i__ c____`, or a length, and the letters that missed. */
export function parseBoard(pattern: string, missed: string, letters: Letters): Board {
  const refuse = (fault: string): never => {
    throw new WordwrightError("bad-clue", fault);
  };
  const stranger = /[^\p{L}\p{M}\p{N}_?.\s'’-]/u.exec(pattern)?.[0];
  if (stranger) refuse(`The pattern cannot have "${stranger}". Write _ for each hidden letter, as in th__e.`);
  const typed = pattern.trim().replace(/^\d+$/, (length) => "_".repeat(Math.min(Number(length), MAX_SQUARES + 1)));
  // Where single spaces only set the squares apart, a wider gap is a break between words.
  const spaced = typed.split(/\s+/).every((piece) => graphemes(piece).length === 1);
  const text = (spaced ? typed.replace(/\s+/g, (gap) => (gap.length > 1 ? " " : "")) : typed).replace(/[?.]/g, "_");
  const squares = graphemes(text).flatMap<string | undefined>((character) =>
    character === "_" ? [undefined] : letters.fold(character),
  );
  if (squares.length === 0 || squares.length > MAX_SQUARES)
    refuse(`A pattern has 1 to ${MAX_SQUARES} letters and blanks.`);
  const both = letters.of(missed).find((letter) => squares.includes(letter));
  if (both) refuse(`"${both}" is shown in the pattern, so it cannot also be a miss.`);
  return { squares, enumeration: enumerate(text.replaceAll("_", "a"), letters), missed };
}

/** The entries that fit the board, commonest first. */
export function entriesFitting({ squares, enumeration, missed }: Board, lexicon: Lexicon): Entry[] {
  const { letters } = lexicon;
  let candidates = lexicon.candidates(squares.length).withLetters(squares);
  // No blank hides a letter that has been guessed, nor a digit, since digits show from the start.
  for (const letter of new Set([...squares, ...letters.of(missed), ...DIGITS])) {
    if (letter) candidates = candidates.withAtMost(squares.filter((square) => square === letter).length, letter);
  }
  return candidates.filter(({ word }) => hasEnumeration(word, enumeration, letters)).entries();
}
