// The query language. syntax.ts has the types of what this builds.
{{
import { squareFor } from "./syntax.ts";

const joined = (kind, operands) => (operands.length === 1 ? operands[0] : { kind, operands });

// Where every piece is one square, as in `_ a _ _ e`, spaces are only spacing.
function joinPieces(pieces) {
  if (pieces.length === 1) return pieces[0];
  const spacing = pieces.every((piece) => piece.length === 1);
  return pieces.flatMap((piece, at) => (at === 0 || spacing ? piece : [squareFor("-"), ...piece]));
}
}}

Query = _ length:(@Length _)? expression:(Any / &{ return length; } { return null; }) enumeration:Enumeration? _ {
  return { length, expression, enumeration };
}

Length = &([0-9-]+ ":") least:Number most:("-" most:Number? { return most ?? Infinity; })? ":" {
  if (most !== null && most < least) error("a range of lengths goes from the shorter to the longer, as in 7-9:");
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
    const expression = { ...atom, misprint: true };
    return reverse ? { kind: "reversed", expression } : expression;
  }
  / "(" _ @Any _ ")"

Atom
  = pattern:Pattern rack:(_ @Rack)? { return { kind: "atom", pattern, rack, misprint: false }; }
  / rack:Rack { return { kind: "atom", pattern: null, rack, misprint: false }; }

Pattern = pieces:Piece|1.., Space| { return joinPieces(pieces); }
Piece = (@(Square / Class) Apostrophe?)+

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
