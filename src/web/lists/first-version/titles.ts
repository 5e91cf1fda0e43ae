// A title and a phrase look alike, so a row is a title only on evidence.
import { share } from "../../../words/read/shares.ts";
import { objectionTo } from "../../../words/read/tidy.ts";
import { countWords, type Piece, type Row } from "./rows.ts";

/** Titles and headers stand among this many rows at the top. */
export const TOP_ROWS = 5;

const TITLE_WORDS =
  /\b(words|word ?list|list|spellings?|vocab(ulary)?|glossary|dictionary|week|unit|lesson|grade|exported|generated|group|liste|lista|mots|wörter|wortliste|palabras)\b/i;
const SECTION = /^(week|unit|lesson|list|part|group|chapter|day) \d+$/i;

const isCapitalised = (text: string): boolean => text[0] !== text[0].toLowerCase();

/** Whether the text announces a list, as `Spelling words`, `Week 3` and `Animals:` do. */
export function soundsLikeTitle(text: string): boolean {
  return isHeading(text) || (/\S\s+\S/.test(text) && isCapitalised(text) && TITLE_WORDS.test(text));
}

/** Whether the text is a heading wherever it stands. */
export function isHeading(text: string): boolean {
  return text.endsWith(":") || /: ?___/.test(text) || SECTION.test(text);
}

/** How many of a file's first pieces stand above the list. */
export function countTitles(pieces: readonly Piece[]): number {
  const opening = pieces.slice(0, TOP_ROWS);
  const first = opening.findIndex((piece, at) => !objectionTo(piece.word) && !isTitle(piece, pieces.slice(at + 1, 50)));
  return first < 0 ? opening.length : first;
}

/** Whether a piece at the top of the file is a title, given the pieces that follow it. */
function isTitle({ word, row, bare }: Piece, following: readonly Piece[]): boolean {
  if (following.length === 0 || word === "") return false;
  if (soundsLikeTitle(word) || /^[-=_*~]{3,}$/.test(following[0].row.text)) return true;
  if (following.slice(0, TOP_ROWS).some(({ header }) => header)) return true;
  if (!bare || !isCapitalised(word) || /[,;] /.test(word)) return false;
  const gapAfter = (above: Row, below: Row): boolean => below.line > above.line + 1;
  const gaps = following.slice(1).map((below, at) => gapAfter(following[at].row, below.row));
  const setApart = gapAfter(row, following[0].row) && share(gaps, Boolean) < 0.2;
  const lowerCaseList = share(following, (other) => isCapitalised(other.word || "-")) < 0.2;
  const words = countWords(word);
  if (words === 1) return lowerCaseList && (setApart || /^(words?|terms?|entry|entries|spellings?)$/i.test(word));
  if (setApart || share(following, (other) => !other.bare) > 0.5) return true;
  // `Animals of the farm` over single words, but not `New York`.
  return words >= 3 && share(following, (other) => countWords(other.word) > 1) < 0.2;
}
