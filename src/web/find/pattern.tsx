import type { VNode } from "preact";
import { Disclosure } from "../parts/disclosure.tsx";
import type { Params } from "../shell/address.ts";
import { type Example, Examples } from "./examples.tsx";
import { QueryField, withoutQueryFault } from "./query-field.tsx";
import { Results } from "./results.tsx";
import { SearchOptions, useSearch } from "./search.tsx";

const EXAMPLES: readonly Example[] = [
  [{ q: "c?o??w??d" }, "? is any one letter"],
  [{ q: "un*able" }, "* is any run of letters"],
  [{ q: "?e??n", means: "fruit" }, "with a meaning: fruit"],
  [{ q: "/triangle" }, "an anagram"],
  [{ q: "7-:*/retains?" }, "7 letters or more, from a rack with a blank"],
  [{ q: "/amicerec (3,5)" }, "a phrase, with its word lengths"],
  [{ q: "#@#@#@" }, "# is a consonant and @ a vowel"],
  [{ q: "[bc]r[^a]ne" }, "one of these letters, or none of them"],
  [{ q: "12321" }, "a codeword: same digit, same letter"],
  [{ q: "1 2 3 10 11 2" }, "a codeword with numbers up to 26"],
  [{ q: "walk(ing|ed)" }, "one ending or the other"],
  [{ q: "????", rhymes: "blue" }, "with a rhyme: blue"],
  [{ q: "~stressed" }, "reversed"],
  [{ q: "%crane" }, "one letter changed"],
  [{ q: "?a??e & !*s*" }, "& is and, | is or, ! is not"],
];

export function PatternSearch({ params }: { params: Params }): VNode {
  const query = params.q ?? "";
  const finding = useSearch(query, params);
  const examples = <Examples view="pattern" of={EXAMPLES} />;
  return (
    <div class="spread">
      <search class="stack">
        <h1>Search by pattern</h1>
        <QueryField label="Pattern" placeholder="c?o??w??d" query={query} fault={finding.fault} />
        <SearchOptions params={params} />
        {query && <Disclosure summary="What a pattern can say">{examples}</Disclosure>}
      </search>
      <Results finding={withoutQueryFault(finding)} params={params}>
        <h2>Try one</h2>
        {examples}
      </Results>
    </div>
  );
}
