import { WordwrightError } from "../../base/errors.ts";
import { graphemes } from "../../base/graphemes.ts";
import { checkValue, rule } from "../../base/options.ts";
import { printable } from "../../base/printable.ts";
import { type ParseFailure, parse } from "./grammar.js";
import { type Query, squareFor } from "./syntax.ts";

const MAX_LENGTH = 1000;
/** A query of only letters and blanks is cheap to run, so it may be longer. */
const MAX_PLAIN_LENGTH = 200_000;
const MAX_NESTING = 32;
const MAX_TERMS = 64;
const QUERY = rule('a string such as "c?o??w??d"', (value) => typeof value === "string");

/** A malformed query. Its message shows the query with a caret under the place. */
export class QueryError extends WordwrightError {
  constructor(
    query: string,
    /** Where in the query the fault is, in UTF-16 units. */
    readonly offset: number,
    /** The message without the query and the caret. */
    readonly reason: string,
    subject = "query",
  ) {
    const shown = printable(query).replace(/\s/g, " ");
    const column = graphemes(shown.slice(0, offset)).length;
    super("bad-query", `Bad ${subject} at column ${column + 1}: ${reason}.\n  ${shown}\n  ${" ".repeat(column)}^`);
  }
}

export function parseQuery(typed: string): Query {
  checkValue("The query", typed, QUERY);
  // Phones and word processors turn three dots into one character.
  const text = typed.replaceAll("…", "...");
  if (text.length > MAX_NESTING) checkLimits(text, "query");
  // The usual query has no structure, and starting the parser would take longer than searching for it.
  if (/^[a-zA-Z?._*]+$/.test(text)) {
    const pattern = text.split("").map(squareFor);
    return { length: null, expression: { kind: "atom", pattern, rack: null, misprint: false }, enumeration: null };
  }
  return runParser(parse, text, "query");
}

/** Runs a generated parser, and turns its failure into the message with the caret. */
export function runParser<Tree>(parser: (text: string) => Tree, text: string, subject: string): Tree {
  try {
    return parser(text);
  } catch (error) {
    const { location, expected, message } = error as ParseFailure;
    throw new QueryError(text, location.start.offset, expected ? describe(expected) : message, subject);
  }
}

function describe(expected: NonNullable<ParseFailure["expected"]>): string {
  const named = expected.flatMap(({ description }) => description || []);
  const symbols = expected.flatMap(({ text }) => (text ? `"${text}"` : []));
  const end = expected.some(({ type }) => type === "end") ? ["the end"] : [];
  return `expected ${new Intl.ListFormat("en", { type: "disjunction" }).format(new Set([...named, ...symbols, ...end]))}`;
}

export function checkLimits(text: string, subject: string): void {
  const refuse = (limit: string): never => {
    throw new WordwrightError("too-large", `The ${subject} is past a limit: ${limit}.`);
  };
  if (text.length > (/[^\p{L}\p{M}?._]/u.test(text) ? MAX_LENGTH : MAX_PLAIN_LENGTH)) {
    refuse(`it can have at most ${MAX_LENGTH} characters, or ${MAX_PLAIN_LENGTH} if all are letters and blanks`);
  }
  if (text.replace(/\|[A-Z]+\|\s*[=<>]+\s*(?:\|[A-Z]+\|)?/g, "").split(/[&|]/).length > MAX_TERMS)
    refuse(`& and | can join at most ${MAX_TERMS} patterns`);
  let depth = 0;
  for (const [mark] of text.matchAll(/[()]|[!~][!~\s]*/g)) {
    depth += mark === "(" ? 1 : mark === ")" ? -1 : 0;
    const prefixes = mark.replace(/[()\s]/g, "").length;
    if (depth + prefixes > MAX_NESTING) refuse(`it can be nested at most ${MAX_NESTING} deep`);
  }
}
