// The query language. syntax.ts has the types of what this builds. The grammar of equations uses these rules too.
{{
import { squareFor } from "../query/syntax.ts";

const MAX_SPELLINGS = 256;
const MAX_CODE = 26;

const joined = (kind, operands) => (operands.length === 1 ? operands[0] : { kind, operands });
const atoms = (patterns, rack) =>
  joined("or", patterns.map((pattern) => ({ kind: "atom", pattern, rack, misprint: false })));
const misprinted = (node) => (node.operands ? joined("or", node.operands.map(misprinted)) : { ...node, misprint: true });

// Every sequence that takes one option from each of the choices.
function combinations(choices, error) {
  if (choices.reduce((count, options) => count * options.length, 1) > MAX_SPELLINGS) {
    error(`the alternatives of a pattern can combine in at most ${MAX_SPELLINGS} ways`);
  }
  return choices.reduce((heads, options) => heads.flatMap((head) => options.map((each) => [...head, each])), [[]]);
}

// Where every piece is one square, as in `_ a _ _ e`, spaces are only spacing.
function joinPieces(pieces) {
  if (pieces.length === 1) return pieces[0];
  const spacing = pieces.every((piece) => piece.length === 1);
  return pieces.flatMap((piece, at) => (at === 0 || spacing ? piece : [squareFor("-"), ...piece]));
}

// `12 21` and `12 34 56` are phrases of two-letter words, but `1 12 21` and `10 21` are numbered squares.
function isNumbered(squares) {
  const numbers = squares.flatMap(({ digit }) => (digit > 9 ? digit : []));
  if (numbers.some((number) => number % 10 === 0) || squares.length - numbers.length > 1) return numbers.length > 0;
  return squares.length > 2 && numbers.every((number) => number <= MAX_CODE);
}
}}

Query = LoneEnumeration / FullQuery

// `(3,5)` and `(12)` alone are enumerations, but `(12321)` is a codeword in brackets.
LoneEnumeration = &{ return /^\s*\(\d\d?([,-] ?\d\d?)*\)\s*$/.test(input); } enumeration:Enumeration _ {
  return { length: null, expression: null, enumeration };
}

FullQuery = _ length:(@Length _)? expression:(Any / &{ return length; } { return null; }) enumeration:Enumeration? _ {
  return { length, expression, enumeration };
}

Length = &([0-9-]+ ":") @Span ":"

Span = least:Number most:("-" most:Number? { return most ?? Infinity; })? {
  if (most !== null && most < least) error("a range of lengths goes from the shorter to the longer, as in 7-9");
  return { least, most: most ?? least };
}

Enumeration = _ Open _ first:Number rest:(_ @[,-]? _ @Number)* _ ")" {
  return first + rest.map(([mark, size]) => (mark ?? ",") + size).join("");
}

Any = operands:All|1.., _ "|" _| { return joined("or", operands); }
All = operands:Expression|1.., _ "&" _| { return joined("and", operands); }

Expression
  = Atom
  / "!" _ expression:Expression { return { kind: "not", expression }; }
  / "~" _ expression:Expression { return { kind: "reversed", expression }; }
  / "%" _ reverse:"~"? atom:Atom {
    const expression = misprinted(atom);
    return reverse ? { kind: "reversed", expression } : expression;
  }
  / "(" _ @Any _ ")"

Atom
  = patterns:Pattern rack:(_ @Rack)? { return atoms(patterns, rack); }
  / rack:Rack { return atoms([null], rack); }

// A pattern gives a list of plain patterns: one for each way of choosing among its alternatives.
Pattern
  = squares:Numbered {
    const start = squares.find(({ digit }) => digit > MAX_CODE);
    if (start) error(`a codeword's numbers go from 1 to ${MAX_CODE}`, { start });
    return [squares];
  }
  / pieces:Piece|1.., Space| { return combinations(pieces, error).map(joinPieces); }

Piece = choices:(@(square:(Square / Class) { return [[square]]; } / Alternatives) Apostrophe?)+ {
  return combinations(choices, error).map((parts) => parts.flat());
}

Alternatives = Open _ options:(Piece / "" { return [[]]; })|2.., _ "|" _| _ ")" { return options.flat(); }

Numbered "" = @squares:(Code / Square / Class)|2.., Space| !(Space? Piece / [0-9'’]) &{ return isNumbered(squares); }
Code = [1-9] [0-9] { return { kind: "digit", digit: Number(text()), offset: offset() }; }

Square "a letter or a wildcard" = ([?._*@#1-9-] / Letter) { return squareFor(text()); }

Class = "[" negated:[!^]? ranges:Range+ "]" { return { kind: "class", negated: negated !== null, ranges }; }

Range = from:Member to:("-" @Member)? {
  if (to !== null && to.toLowerCase() < from.toLowerCase()) error("a range of letters goes forwards, as in [a-f]");
  return [from, to ?? from];
}

Member "a letter" = Letter / [0-9]

Rack = "/" _ tiles:Tile|1.., (Space / Apostrophe / "-")?| { return tiles.join(""); }
Tile "a letter, ? or *" = [?*] / [._] { return "?"; } / Letter

// The Unicode classes are slow to compile, so plain letters do without.
Letter = $([a-z]i ![\u0300-\uffff]) / &[a-zA-Z\u00aa-\uffff] @$([\p{L}]u [\p{M}\u200c\u200d]u*)
Number "a number" = digits:$[0-9]+ { return Number(digits); }

// Rules whose name is empty stay out of error messages.
Open "" = "("
Apostrophe "" = ['’]
Space "" = [ \t\u00a0]+
_ "" = [ \t\u00a0\r\n]*
