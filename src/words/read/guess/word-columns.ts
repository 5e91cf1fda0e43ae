// Guesses which columns hold the words: by their names, or else by what they hold.
import { namesWords, readColumnName, showsPattern } from "../names.ts";
import { countWords, isCapitalised } from "../patterns.ts";
import type { Role } from "../reading.ts";
import { atLeastHalf, most } from "../shares.ts";
import { tidyWord } from "../tidy.ts";
import { type Column, differ, holdsNumbers, holdsSingleWords, isCategory, usualWords } from "./columns.ts";
import { wordsInCell } from "./lists-in-cells.ts";

export interface WordColumns {
  readonly columns: readonly Column[];
  /** The other plausible reading, as the roles that would differ. */
  readonly doubt?: {
    readonly message: string;
    readonly when: string;
    readonly changes: readonly (readonly [Column, Role])[];
  };
}

/** `lang` is the language that the user named, if any. */
export function findWordColumns(columns: readonly Column[], lang: string | undefined): WordColumns {
  return byName(columns, lang) ?? byContent(columns);
}

/** The columns whose names claim the role best. */
export function namedFor(role: Role, columns: readonly Column[]): Column[] {
  const ranks = columns.map(({ name }) => {
    const known = readColumnName(name);
    return known?.role === role ? known.rank : Infinity;
  });
  return columns.filter((_, at) => ranks[at] < Infinity && ranks[at] === Math.min(...ranks));
}

/** How a message refers to a column. */
export function nameOf({ at, name }: Column): string {
  return name ? `${at + 1} (${name.slice(0, 30)})` : String(at + 1);
}

function languageOf({ name }: Column): string | undefined {
  return readColumnName(name.replace(/\bwords?\b|[()]/gi, ""))?.lang;
}

function byName(columns: readonly Column[], lang: string | undefined): WordColumns | undefined {
  const texts = columns.filter((column) => !holdsNumbers(column));
  const named = namedFor("word", texts);
  if (named.length === 0) return undefined;
  if (!named.some(languageOf) || (named.length === 1 && readColumnName(named[0].name)?.rank === 0)) {
    // `Word 1` and `Word 2` both hold words, but `Root word` only says more about `Word`.
    if (readColumnName(named[0].name)?.rank === 0 && named.every(namesOneList)) return { columns: named };
    const first = named.find(({ name }) => namesWords(name)) ?? named[0];
    return { columns: named.filter(({ name }) => name.replace(/\W*\d+$/, "") === first.name.replace(/\W*\d+$/, "")) };
  }
  // Beside `English`, a column with an unknown name may be in another language.
  const isUnknown = (column: Column): boolean =>
    column.content === "text" && !readColumnName(column.name) && !isCategory(column, named) && usualWords(column) <= 2;
  const candidates = texts.filter((column) => named.includes(column) || isUnknown(column));
  const chosen = lang === undefined ? undefined : named.find((column) => languageOf(column) === lang.split("-")[0]);
  const word = chosen ?? candidates[0];
  const other = candidates.find((column) => column !== word);
  // English is also what a face asks for when the user has said nothing.
  if (!other || (chosen && lang !== "en")) return { columns: [word] };
  const message = `The words were taken from the column "${word.name}".`;
  const changes = [[word, "hint"] as const, [other, "word"] as const];
  return { columns: [word], doubt: { message, when: `For "${other.name}"`, changes } };
}

/** `Week 1`, `Monday`, `Red group` and `Group B`. */
const ONE_OF_SERIES = /\d$|day$|\S group$|^(?:group|list|set|level) \S+$/i;

/** Whether a column's name is that of one of several lists side by side, as `Week 1` or `Nouns` is. */
function namesOneList({ name }: Column): boolean {
  return ONE_OF_SERIES.test(name) || /s$/i.test(name);
}

function byContent(columns: readonly Column[]): WordColumns {
  const unnamed = columns.filter(({ name }) => !readColumnName(name) || ONE_OF_SERIES.test(name));
  const texts = unnamed.filter(({ content }) => content === "text");
  const candidates = texts.filter((column) => !isCategory(column, texts));
  if (candidates.length === 0) {
    const last = unnamed.find(({ content }) => content === "label") ?? columns.find((each) => each.content === "text");
    return { columns: last ? [last] : [] };
  }
  if (candidates.length === 1) return { columns: candidates };
  const hasScores = columns.some(({ content }) => content === "number");
  return (
    listsBesideHeads(candidates) ??
    answersAfterClues(candidates) ??
    pairsSideBySide(candidates) ??
    (hasScores ? undefined : grid(candidates)) ??
    wordFirst(candidates, hasScores)
  );
}

/** `Animals` beside `cat, dog, hen` names a group, while `happy` beside `glad, merry` is a word with its hint. */
function listsBesideHeads([heads, lists, ...others]: readonly Column[]): WordColumns | undefined {
  if (others.length > 0 || !most(lists.cells, wordsInCell) || atLeastHalf(heads.cells, wordsInCell)) return undefined;
  if (most(heads.cells, (head, at) => showsPattern(head, lists.cells[at] ?? ""))) return { columns: [lists] };
  const lowered = { ...heads, cells: heads.cells.map((cell) => cell.toLowerCase()) };
  if (most(heads.cells, isCapitalised) && !differ(lists, lowered)) {
    const changes = [[heads, "word"] as const, [lists, "hint"] as const];
    const message = `Column ${nameOf(heads)} was read as labels.`;
    return { columns: [lists], doubt: { message, when: "If it holds the words", changes } };
  }
  const changes = [[heads, "skip"] as const, [lists, "word"] as const];
  const message = `Column ${nameOf(lists)} was read as hints.`;
  return { columns: [heads], doubt: { message, when: "If it holds the words", changes } };
}

/** `A night bird` and then `owl`. */
function answersAfterClues([clues, ...others]: readonly Column[]): WordColumns | undefined {
  const isAnswer = (column: Column): boolean =>
    usualWords(column) <= 2 &&
    usualWords(clues) > usualWords(column) + 1 &&
    2 * column.cells.length > clues.cells.length;
  const answers = others.find(isAnswer);
  // A word is long too with its plural or a note.
  if (!answers || most(clues.cells, (cell) => countWords(tidyWord(cell).word) <= 2)) return undefined;
  const changes = [[clues, "word"] as const, [answers, "hint"] as const];
  const message = `The words were taken from column ${nameOf(answers)}.`;
  return { columns: [answers], doubt: { message, when: `For column ${nameOf(clues)}`, changes } };
}

/** A word and its hint, and beside them another word and its hint. */
function pairsSideBySide(columns: readonly Column[]): WordColumns | undefined {
  const alternate = columns.every((column, at) => holdsSingleWords(column) === (at % 2 === 0));
  const fits = alternate && columns.length > 2 && columns.length % 2 === 0;
  return fits ? { columns: columns.filter(holdsSingleWords) } : undefined;
}

/** Columns of words that look alike. They could always be a word and its translations instead. */
function grid(columns: readonly Column[]): WordColumns | undefined {
  const [first, second, ...others] = columns;
  const areAlike = !differ(first, second) && usualWords(second) <= usualWords(first);
  const areLists = first.name ? columns.every(namesOneList) || others.length > 0 : true;
  const areShort = holdsSingleWords(first) || others.length > 0;
  if (!areAlike || !areLists || !areShort || columns.some((column) => usualWords(column) > 2)) return undefined;
  const changes = columns.slice(1).map((column) => [column, "hint"] as const);
  return {
    columns,
    doubt: { message: "Every column was read as words.", when: "If only the first holds words", changes },
  };
}

/** The usual table, with the word first. Only definitions or scores beside it leave no doubt. */
function wordFirst([first, second, ...others]: readonly Column[], hasScores: boolean): WordColumns {
  if (hasScores || usualWords(second) > Math.max(usualWords(first), others.length > 0 ? 2 : 1)) {
    return { columns: [first] };
  }
  const message = `Column ${nameOf(second)} was read as hints.`;
  // Of two languages, the class may be learning either. And the longer text may be the clue.
  if (differ(first, second) || usualWords(first) > usualWords(second)) {
    const changes = [[first, "hint"] as const, [second, "word"] as const];
    return { columns: [first], doubt: { message, when: "If it holds the words", changes } };
  }
  const short = [second, ...others].filter((column) => usualWords(column) <= Math.max(2, usualWords(first)));
  const changes = short.map((column) => [column, "word"] as const);
  return { columns: [first], doubt: { message, when: "If it holds more words", changes } };
}
