import { WordwrightError } from "../../base/errors.ts";
import { checkValue, rule } from "../../base/options.ts";
import { checkLimits, QueryError, runParser } from "../query/parse.ts";
import { parse } from "./grammar.js";
import type { Clause } from "./syntax.ts";

const MAX_LENGTH = 1000;
const MAX_PATTERNS = 10;
const MAX_VARIABLES = 12;
const EQUATION = rule('a string such as "AB;BA"', (value) => typeof value === "string");

export function parseEquation(typed: string): Clause[] {
  const text = checkValue("The equation", typed, EQUATION).replaceAll("…", "...");
  checkCount(text.length, MAX_LENGTH, "characters");
  checkLimits(text, "equation");
  const clauses = runParser(parse, text, "equation");
  const terms = clauses.filter((clause) => clause.kind === "term");
  const names = new Set(terms.flatMap(({ elements }) => elements.flatMap((each) => ("name" in each ? each.name : []))));
  checkCount(terms.length, MAX_PATTERNS, "patterns");
  checkCount(names.size, MAX_VARIABLES, "variables");
  for (const clause of clauses) {
    if (clause.kind === "term") continue;
    const mentions = "variable" in clause ? [clause.variable] : clause.variables;
    const stray = [...mentions, ...(clause.kind === "sum" ? clause.subtracted : [])].find(
      ({ name }) => !names.has(name),
    );
    if (stray) throw new QueryError(text, stray.offset, `${stray.name} is in no pattern`, "equation");
  }
  return clauses;
}

function checkCount(count: number, most: number, things: string): void {
  if (count <= most) return;
  throw new WordwrightError("too-large", `The equation is past a limit: it can have at most ${most} ${things}.`);
}
