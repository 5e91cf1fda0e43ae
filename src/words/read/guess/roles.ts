// Gives each column its role. Whatever no name or format settles comes with a doubt, and the roles of the other reading.
import { listed } from "../../../base/phrases.ts";
import { readColumnName } from "../names.ts";
import type { Note, Role } from "../reading.ts";
import { most } from "../shares.ts";
import { type Column, holdsNumbers, holdsSingleWords, isCategory, usualWords } from "./columns.ts";
import { wordsInCell } from "./lists-in-cells.ts";
import { findOrder } from "./order.ts";
import { findWordColumns, namedFor, nameOf } from "./word-columns.ts";

export interface RolesGuess {
  readonly roles: readonly Role[];
  readonly doubts: readonly Note[];
}

export function guessRoles(columns: readonly Column[], lang: string | undefined): RolesGuess {
  const roles: Role[] = columns.map(() => "skip");
  const { columns: words, doubt } = findWordColumns(columns, lang);
  const others = columns.filter((column) => !words.includes(column));
  const score = findScore(others, words);
  for (const { at } of words) roles[at] = "word";
  for (const { at } of findHints(others, words)) roles[at] = "hint";
  if (score) roles[score.at] = "score";

  const doubts: Note[] = [];
  if (doubt) {
    const changed = doubt.changes.reduce((all, [{ at }, role]) => all.with(at, role), roles);
    doubts.push({ message: doubt.message, otherwise: { when: doubt.when, columns: changed } });
  }
  // A number beside a word and at most a hint is a score. In a wider table, or under an unknown name, it could be anything.
  if (score && !readColumnName(score.name) && (score.name || roles.filter((role) => role === "skip").length > 1)) {
    const otherwise = { when: "If it holds other numbers", columns: roles.with(score.at, "skip") };
    doubts.push({ message: `Column ${nameOf(score)} was read as scores.`, otherwise });
  }
  return { roles, doubts };
}

/** The roles that a format or punctuation gives, unless the contents belie them. */
export function checkRoles(
  roles: readonly Role[],
  columns: readonly Column[],
  rows: readonly (readonly string[])[],
  isTyped: boolean,
): RolesGuess | undefined {
  // The first field of a flash card may be only its number.
  const word = columns[roles.indexOf("word")];
  if (roles.length > 2 && word && word.content !== "text") return undefined;
  return roles.join() === "word,hint" ? findOrder(rows, isTyped) : { roles, doubts: [] };
}

function findHints(others: readonly Column[], words: readonly Column[]): Column[] {
  const named = namedFor("hint", others);
  const translation = others.find(({ content, name }) => content === "text" && readColumnName(name)?.lang);
  // A translation is a better hint than an example, but not than a definition.
  const isDefined = named.some(({ name }) => readColumnName(name)?.rank === 0);
  if (translation && words.length === 1 && !isDefined) return [translation];
  if (named.length > 0) return words.length > 1 ? named : named.slice(0, 1);
  // One hint cannot serve a cell that lists several words.
  if (words.some(({ cells }) => most(cells, wordsInCell))) return [];
  const candidates = others
    .filter(({ content, name }) => content === "text" && readColumnName(name)?.role !== "skip")
    .filter((column) => !isCategory(column, words) || usualWords(column) >= 3)
    .filter((column) => !column.name || !isSparse(column, words));
  if (words.length > 1) return candidates;
  // A single word is a tag rather than a hint beside a score, or beside a column that is called `word`.
  const wordName = readColumnName(words[0]?.name ?? "");
  const isTagged = others.some(({ content }) => content === "number") || (wordName && !wordName.lang);
  return candidates.filter((column) => !isTagged || !holdsSingleWords(column)).slice(0, 1);
}

/** Whether most words have nothing in this column. */
function isSparse({ cells }: Column, words: readonly Column[]): boolean {
  return words.some((word) => 2 * cells.length < word.cells.length);
}

function findScore(others: readonly Column[], words: readonly Column[]): Column | undefined {
  const numbers = others.filter(holdsNumbers);
  const unnamed = numbers.filter((column) => !readColumnName(column.name) && !isSparse(column, words));
  return (
    namedFor("score", numbers)[0] ??
    unnamed.find(({ content }) => content === "number") ??
    // Rising numbers before the word count the rows. After it they may be scores, as in `cat;1` and `dog;2`.
    unnamed.find(({ at, name }) => words.length === 1 && at > words[0].at && !name)
  );
}

const MAX_NAMED = 3;

/**
 * Names the columns that were left out although they hold something, and offers a role to one that could have it.
 * `isFixed` says that the format gave the roles, so that what stands before the words is only its bookkeeping.
 */
export function describeUnused(columns: readonly Column[], roles: readonly Role[], isFixed: boolean): Note | undefined {
  const unused = columns.filter(
    ({ at, content }) => roles[at] === "skip" && content !== "empty" && content !== "numbering",
  );
  if (unused.length === 0) return undefined;
  const names = unused.map((column) =>
    nameOf({ ...column, name: column.name || `"${column.cells[0].slice(0, 27)}"…` }),
  );
  if (names.length > MAX_NAMED + 1) names.splice(MAX_NAMED, Infinity, `${names.length - MAX_NAMED} more`);
  const message = `${names.length === 1 ? `Column ${names[0]} was` : `Columns ${listed(names)} were`} left out.`;

  const offered = unused.filter(({ at }) => !isFixed || at > roles.indexOf("word"));
  const isFree = ({ name }: Column): boolean => readColumnName(name)?.role !== "skip";
  const texts = offered.filter(({ content }) => content === "text");
  const column =
    texts.find(isFree) ??
    texts.find((each) => !holdsSingleWords(each)) ??
    offered.find((each) => each.content === "number" && isFree(each));
  if (!column) return { message };
  const words = columns.filter(({ at }) => roles[at] === "word");
  const isWordNamed = words.some(({ name }) => readColumnName(name)?.rank === 0);
  const couldBeWords = isFree(column) && !isSparse(column, words) && !isWordNamed && usualWords(column) <= 2;
  const role = column.content === "number" ? "score" : couldBeWords ? "word" : "hint";
  const changed = roles.map((each, at) => (at === column.at ? role : each === role ? "skip" : each));
  return { message, otherwise: { when: `To take the ${role}s from column ${column.at + 1}`, columns: changed } };
}
