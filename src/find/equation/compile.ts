// Turns a parsed equation into variables and patterns, for one list's alphabet. A run (`*`) and a group of alternatives
// become variables without a name, so that a pattern has only squares and variables.
import { type CompileTarget, compileQuery, cutAtRuns } from "../query/compile.ts";
import type { Condition } from "../query/condition.ts";
import type { LetterSet } from "../query/pattern.ts";
import { type Expression, type Square, squareFor } from "../query/syntax.ts";
import type { Clause, Element, Span, Term } from "./syntax.ts";
import { leastIn, mostIn, type Sum, Variable } from "./variable.ts";

/** A square or a variable. Both have one shape, which keeps the matcher's loop fast. */
export interface Token {
  readonly square: LetterSet | null;
  readonly variable: Variable | null;
  readonly reversed: boolean;
}

export interface Pattern {
  readonly tokens: readonly Token[];
  /** Each of its variables once. */
  readonly variables: readonly Variable[];
  /** What the index can tell of its words before any variable has a value. */
  readonly outline: Condition;
}

/** Past this many, an outline leaves out a variable's alternatives. */
const MAX_OUTLINES = 32;
/** An outline spells out no more of a variable's least length. Its own length covers the rest. */
const MAX_BLANKS = 32;

export function compileEquation(clauses: readonly Clause[], target: CompileTarget): Pattern[] {
  const named = new Map<string, Variable>();
  const variableOf = ({ name }: { name: string }): Variable => {
    const variable = named.get(name) ?? new Variable(name, 1);
    named.set(name, variable);
    return variable;
  };
  const sums: Sum[] = [];
  for (const clause of clauses) {
    if (clause.kind === "sum") {
      const { least, most } = clause.length;
      const [variables, subtracted] = [clause.variables.map(variableOf), clause.subtracted.map(variableOf)];
      sums.push({ least, most, variables, subtracted });
      // The same constraint, as the variables of its right side see it.
      if (subtracted.length > 0)
        sums.push({ least: -most, most: -least, variables: subtracted, subtracted: variables });
    } else if (clause.kind === "definition") {
      if (clause.length) variableOf(clause.variable).restrict(clause.length);
      if (clause.expression) define(variableOf(clause.variable), clause.expression, target);
    } else if (clause.kind === "distinct") {
      const variables = clause.variables.map(variableOf);
      for (const [at, variable] of variables.entries()) variable.rivals.push(...variables.toSpliced(at, 1));
    }
  }
  for (const sum of sums) {
    for (const variable of new Set(sum.variables)) {
      variable.restrict({ least: leastIn(sum, variable), most: mostIn(sum, variable) });
      if (sum.variables.length + sum.subtracted.length > 1) variable.sums.push(sum);
    }
  }
  const totals = sums.filter(({ subtracted }) => subtracted.length === 0);
  return clauses.flatMap((clause) => (clause.kind === "term" ? compileTerm(clause, variableOf, totals, target) : []));
}

function define(variable: Variable, expression: Expression, target: CompileTarget): Variable {
  const condition = compileQuery({ length: null, expression, enumeration: null }, target, {});
  variable.expressions.push(expression);
  variable.conditions.push(condition);
  variable.restrict(condition);
  return variable;
}

function compileTerm(
  { length, elements, rack }: Term,
  variableOf: (mention: { name: string }) => Variable,
  sums: readonly Sum[],
  target: CompileTarget,
): Pattern {
  const tokens: Token[] = [];
  let outlines: Square[][] = [[]];
  const add = (element: Element): void => {
    let variable: Variable | undefined;
    if (element.kind === "variable") variable = variableOf(element);
    else if (element.kind === "choice") variable = define(new Variable("", 0), element.expression, target);
    else if (element.kind === "run") variable = new Variable("", 0);
    else {
      for (const square of cutAtRuns([element], target)[0].squares)
        tokens.push({ square, variable: null, reversed: false });
      for (const outline of outlines) outline.push(element);
    }
    if (!variable) return;
    const reversed = element.kind === "variable" && element.reversed;
    tokens.push({ square: null, variable, reversed });
    variable.uses++;
    const shapes = shapesOf(variable, MAX_OUTLINES / outlines.length);
    outlines = outlines.flatMap((head) => shapes.map((shape) => head.concat(reversed ? shape.toReversed() : shape)));
  };
  for (const element of elements.length > 0 ? elements : [squareFor("*")]) add(element);

  const operands = (elements.length > 0 ? outlines : [null]).map(
    (pattern) => ({ kind: "atom", pattern, rack, misprint: false }) as const,
  );
  const spans = [length ?? [], spanOf(tokens), sums.flatMap((sum) => spanOf(tokens, sum))].flat();
  const span = {
    least: Math.max(...spans.map(({ least }) => least)),
    most: Math.min(...spans.map(({ most }) => most)),
  };
  return {
    tokens,
    variables: [...new Set(tokens.flatMap(({ variable }) => variable ?? []))],
    outline: compileQuery({ length: span, expression: { kind: "or", operands }, enumeration: null }, target, {}),
  };
}

/** Plain patterns, at most `room` of them, that between them match every value of the variable. */
function shapesOf({ expressions: [expression], least, most }: Variable, room: number): (readonly Square[])[] {
  const options = expression?.kind === "or" ? expression.operands : [expression];
  const shapes = options.flatMap((each) =>
    each?.kind === "atom" && each.pattern && !each.misprint ? [each.pattern] : [],
  );
  const isPlain = shapes.flat().every(({ kind }) => kind !== "digit" && kind !== "break");
  if (isPlain && shapes.length === options.length && shapes.length <= room) return shapes;
  const blanks = Math.min(least, MAX_BLANKS);
  return [[..."?".repeat(blanks), ...(most > blanks ? "*" : "")].map(squareFor)];
}

/** The lengths that the tokens can have. A sum counts only if the tokens have all of its variables. */
function spanOf(tokens: readonly Token[], sum: Sum = { least: 0, most: 0, variables: [], subtracted: [] }): Span[] {
  const rest = tokens.map(({ variable }) => variable);
  for (const variable of sum.variables) {
    if (!rest.includes(variable)) return [];
    rest.splice(rest.indexOf(variable), 1);
  }
  const total = (end: keyof Span): number => rest.reduce((size, variable) => size + (variable?.[end] ?? 1), sum[end]);
  return [{ least: total("least"), most: total("most") }];
}
