import type { VNode } from "preact";
import { counted } from "../../base/phrases.ts";
import { Disclosure } from "../parts/disclosure.tsx";
import { Choice, named, TextField } from "../parts/fields.tsx";
import { ShowMore } from "../parts/paged.tsx";
import { ResultsPanel } from "../parts/results-panel.tsx";
import { makeAddress, oneOf, type Params } from "../shell/address.ts";
import { setParams } from "../shell/router.ts";
import { type Example, Examples } from "./examples.tsx";
import { useFinder } from "./use-finder.ts";
import { entryOptionsOf, useOptionsSummary, WordOptions } from "./word-options.tsx";

const SIZES = [1, 2, 3, 4, 5];

const EXAMPLES: readonly Example[] = [
  [{ q: "triangle", most: "1" }, "single words"],
  [{ q: "dormitory" }, "up to three words"],
  [{ q: "Clint Eastwood", with: "action" }, "with the word: action"],
];

export function Anagrams({ params }: { params: Params }): VNode {
  const phrase = params.q ?? "";
  const options = {
    ...entryOptionsOf(params),
    maxWords: oneOf(params.most, SIZES, 3),
    minLength: oneOf(params.least, SIZES, 1),
    with: params.with?.split(/[\s,&+;/]+/).filter((word) => /[\p{L}\p{N}]/u.test(word)) ?? [],
  };
  // Ask for one extra set, to learn whether there are more.
  const finding = useFinder(phrase.trim() ? { phrase, options } : undefined, async (api, words, request, limit) => {
    const sets = await api.anagrams(words, request.phrase, request.options, limit + 1);
    return { sets: sets.slice(0, limit), more: sets.length > limit };
  });
  const { result, fault } = finding;
  const rack = phrase.replace(/[^\p{L}\p{M}?]/gu, "");
  const asRack = makeAddress("find", "pattern", { q: `*/${rack}`, sort: "length" });
  const summary = useOptionsSummary(params, ["with", "least"]);
  return (
    <div class="spread">
      <search class="stack">
        <h1>Rearrange the letters</h1>
        <TextField large label="Letters" value={phrase} placeholder="dormitory" onChange={(q) => setParams({ q })} />
        <Choice
          label="Words, at most"
          value={options.maxWords}
          options={named(SIZES)}
          onChange={(most) => setParams({ most: `${most}` })}
        />
        <Disclosure summary={summary} startOpen={!!(params.with || params.least)}>
          <Choice
            label="Shortest word"
            value={options.minLength}
            options={named(SIZES)}
            onChange={(least) => setParams({ least: `${least}` })}
          />
          <TextField label="With these words" value={params.with} onChange={(words) => setParams({ with: words })} />
          <WordOptions params={params} />
        </Disclosure>
      </search>
      <ResultsPanel
        of={finding}
        headline={result && `${result.more ? "The best " : ""}${counted(result.sets.length, "anagram")}`}
        beside={rack && <a href={asRack}>Use only some letters, or blanks</a>}
      >
        {!result && !fault && (
          <>
            <h2>Try one</h2>
            <Examples view="anagram" of={EXAMPLES} />
          </>
        )}
        {result && (
          <ul class="words plain" style={{ "--longest": phrase.length + 2 }}>
            {result.sets.map((set, at) => (
              <li key={at}>{set}</li>
            ))}
          </ul>
        )}
        {result?.more && <ShowMore onClick={finding.showMore} />}
      </ResultsPanel>
    </div>
  );
}
