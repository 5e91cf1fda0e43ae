// Word equations. The build adds the rules of ../query/grammar.peggy. syntax.ts has the types of what this builds.
{
function withoutVariables(node, place) {
  const at = text().search(/[A-Z]/);
  if (at >= 0) error(`a variable cannot stand in ${place}: use small letters`, { start: { offset: offset() + at } });
  return node;
}
}

Equation = _ @Clause|1.., _ ";" _| _ (";" _)?

Clause = Sum / Distinct / Definition / Term

Sum
  = variables:Total _ "=" _ length:Span { return { kind: "sum", variables, subtracted: [], length }; }
  / variables:Total _ relation:Relation _ number:Number {
    const length = { least: Math.max(0, number + relation.least), most: number + relation.most };
    return { kind: "sum", variables, subtracted: [], length };
  }
  / variables:Total _ length:Relation _ subtracted:Total {
    const twice = subtracted.find(({ name }) => variables.some((other) => other.name === name));
    if (twice) error(`${twice.name} is on both sides`, { start: twice });
    return { kind: "sum", variables, subtracted, length };
  }

Total = "|" @Variable+ "|"

// The range of the left side less the right.
Relation
  = "=" { return { least: 0, most: 0 }; }
  / ">" equal:"="? { return { least: equal ? 0 : 1, most: Infinity }; }
  / "<" equal:"="? { return { least: -Infinity, most: equal ? 0 : -1 }; }

Distinct = "!=" _ variables:Variable|2..| { return { kind: "distinct", variables }; }

Definition = variable:Variable _ "=" _ "(" query:(_ length:Span _ &")" { return { length, expression: null }; } / Form) ")" {
  return { kind: "definition", variable, ...query };
}

Form = _ length:(@Length _)? expression:(Any / &{ return length; } { return null; }) _ {
  return withoutVariables({ length, expression }, "the pattern of a variable");
}

Term
  = length:(@Length _)? elements:Element+ rack:(_ @Tiles)? { return { kind: "term", length, elements, rack }; }
  / length:(@Length _)? rack:Tiles { return { kind: "term", length, elements: [], rack }; }

Tiles = rack:Rack { return withoutVariables(rack, "a rack"); }

Element
  = Variable
  / "~" variable:Variable { return { ...variable, reversed: true }; }
  / [0-9] { error("an equation has no codeword digits: for one letter, write A and add |A|=1"); }
  / &"-" . { error("an equation has no word breaks: the spaces and hyphens of entries are skipped"); }
  / @(Square / Class) Apostrophe?
  / patterns:Alternatives { return withoutVariables({ kind: "choice", expression: atoms(patterns, null) }, "alternatives"); }

Variable "a variable from A to Z" = [A-Z] ![\u0300-\u036f] {
  return { kind: "variable", name: text(), reversed: false, offset: offset() };
}
