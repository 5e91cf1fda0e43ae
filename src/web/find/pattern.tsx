import type { VNode } from "preact";
import { Disclosure } from "../parts/disclosure.tsx";
import { TextField } from "../parts/fields.tsx";
import type { Params } from "../shell/address.ts";
import { setParams } from "../shell/router.ts";
import { type Example, Examples } from "./examples.tsx";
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
  [{ q: "~stressed" }, "reversed"],
  [{ q: "%crane" }, "one letter changed"],
  [{ q: "?a??e & !*s*" }, "& is and, | is or, ! is not"],
];

export function PatternSearch({ params }: { params: Params }): VNode {
  const query = params.q ?? "";
  const finding = useSearch(query, params);
  const { offset, message } = finding.fault ?? {};
  const malformed = offset !== undefined;
  const examples = <Examples view="pattern" of={EXAMPLES} />;
  return (
    <div class="spread">
      <search class="stack">
        <h1>Search by pattern</h1>
        <TextField
          large
          label="Pattern"
          value={query}
          placeholder="c?o??w??d"
          aria-invalid={malformed}
          aria-describedby="query-fault"
          onChange={(q) => setParams({ q })}
        />
        <div id="query-fault" aria-live="polite">
          {malformed && (
            <p class="notice">
              <code>
                {query.slice(0, offset).slice(-40)}
                <mark>{query[offset] ?? "\u00a0"}</mark>
                {query.slice(offset + 1, offset + 40)}
              </code>{" "}
              {message}
            </p>
          )}
        </div>
        <SearchOptions params={params} />
        {query && <Disclosure summary="What a pattern can say">{examples}</Disclosure>}
      </search>
      <Results finding={malformed ? { ...finding, fault: undefined } : finding} params={params}>
        <h2>Try one</h2>
        {examples}
      </Results>
    </div>
  );
}
