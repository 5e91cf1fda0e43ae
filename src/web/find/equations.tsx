import { proxy } from "comlink";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../base/phrases.ts";
import type { Solution } from "../../find/equation/equation.ts";
import { Disclosure } from "../parts/disclosure.tsx";
import { ShowMore } from "../parts/paged.tsx";
import { ResultsPanel } from "../parts/results-panel.tsx";
import type { Params } from "../shell/address.ts";
import type { Solved } from "./engine.ts";
import { type Example, Examples } from "./examples.tsx";
import { QueryField, withoutQueryFault } from "./query-field.tsx";
import { useFinder } from "./use-finder.ts";
import { entryOptionsOf, useOptionsSummary, WordOptions } from "./word-options.tsx";

const EXAMPLES: readonly Example[] = [
  [{ q: "A?~A" }, "palindromes: ~A is A reversed"],
  [{ q: "AB;BA;|A|=4;|B|=4" }, "swapped halves of four letters"],
  [{ q: "AkB;AlB" }, "a letter changed"],
  [{ q: "ABC;AC;B;|B|>3" }, "one word inside another"],
  [{ q: "AB;AupB" }, "UP put into a word"],
  [{ q: "A;B;AB;|AB|=9" }, "two words that make one of nine letters"],
  [{ q: "A;~A;A=(5-:s*)" }, "reversals, where A fits a pattern"],
  [{ q: "ABC;CBA;|B|>3;!=AC" }, "swapped ends that differ"],
];

export function Equations({ params }: { params: Params }): VNode {
  const equation = params.q ?? "";
  const request = equation.trim() ? { equation, options: entryOptionsOf(params) } : undefined;
  const [early, setEarly] = useState<Solved & { readonly equation: string }>();
  const finding = useFinder(request, async (api, words, { equation, options }, limit) => {
    const onFound = proxy((soFar: Solved) =>
      setEarly({ ...soFar, solutions: soFar.solutions.slice(0, limit), equation }),
    );
    // Ask for one extra solution, to learn whether there are more.
    const { solutions, lang } = await api.solve(words, equation, { ...options, limit: limit + 1 }, onFound);
    return { solutions: solutions.slice(0, limit), more: solutions.length > limit, lang, equation };
  });
  const { busy, fault } = finding;
  // A new equation shows its solutions as they are found. For more of the same one, those on show stay meanwhile.
  const soFar = busy && early?.equation === equation && finding.result?.equation !== equation ? early : undefined;
  const result = soFar ? { ...soFar, more: false } : finding.result;
  const examples = <Examples view="equation" of={EXAMPLES} />;
  const total = result?.solutions.length ? counted(result.solutions.length, "solution") : "No solutions";
  return (
    <div class="spread">
      <search class="stack">
        <h1>Solve a word equation</h1>
        <QueryField label="Equation" placeholder="AB;BA" query={equation} fault={fault} />
        <small>
          Each pattern between semicolons must be an entry. A capital stands for one or more letters, the same
          everywhere.
        </small>
        <Disclosure summary={useOptionsSummary(params, [])}>
          <WordOptions params={params} />
        </Disclosure>
        {equation && <Disclosure summary="What an equation can say">{examples}</Disclosure>}
      </search>
      <ResultsPanel
        of={withoutQueryFault(finding)}
        headline={soFar ? `${total} so far` : result && (result.more ? `The first ${total}` : total)}
      >
        {!result && !fault && (
          <>
            <h2>Try one</h2>
            {examples}
          </>
        )}
        {result && (
          <ul class="solutions" lang={result.lang}>
            {result.solutions.map((solution, at) => (
              <Words key={at} {...solution} />
            ))}
          </ul>
        )}
        {result?.more && <ShowMore onClick={finding.showMore} />}
      </ResultsPanel>
    </div>
  );
}

function Words({ words, parts }: Solution): VNode {
  return (
    <li>
      {words.map((word, at) => (
        <p key={at}>
          <span>{word}</span> {parts[at].length > 1 && <small>{parts[at].join("·")}</small>}
        </p>
      ))}
    </li>
  );
}
