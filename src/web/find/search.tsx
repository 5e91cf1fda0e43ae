// What the two ways of searching share: the options, and the search itself.
import type { VNode } from "preact";
import type { SortOrder } from "../../find/options.ts";
import { EVERYDAY_SCORE } from "../../words/entry.ts";
import { WordChooser } from "../lists/my-lists.tsx";
import { Disclosure } from "../parts/disclosure.tsx";
import { Check, Select, TextField } from "../parts/fields.tsx";
import { oneOf, type Params } from "../shell/address.ts";
import { setParams } from "../shell/router.ts";
import { useStore } from "../shell/store.ts";
import type { Found } from "./engine.ts";
import { type Finding, useFinder, wordChoice } from "./use-finder.ts";

const ORDERS: readonly (readonly [SortOrder, string])[] = [
  ["score", "Best first"],
  ["alpha", "Alphabetical"],
  ["length", "Longest first"],
];

const FLAGS = {
  common: "Only everyday words",
  hangman: "Hangman: a letter shown cannot also fill a blank",
  join: "Also try two words joined",
  offensive: "Include slurs",
};

const orderOf = ({ sort }: Params): SortOrder =>
  oneOf(
    sort,
    ORDERS.map(([order]) => order),
    "score",
  );

/** With no pattern, a meaning or a text to look in is enough to search by. */
export function useSearch(pattern: string, params: Params): Finding<Found> {
  const [means, hiddenIn] = [params.means?.trim() || undefined, params.in?.trim() || undefined];
  const query = pattern.trim() ? pattern : undefined;
  const options = {
    means,
    hiddenIn,
    not: params.not,
    sort: orderOf(params),
    minScore: params.common ? EVERYDAY_SCORE : undefined,
    hangman: !!params.hangman,
    join: !!params.join,
    offensive: !!params.offensive,
    squares: !!params.squares,
    define: !!means,
    racks: true,
  };
  return useFinder(query || means || hiddenIn ? { query, ...options } : undefined, (api, words, request, limit) =>
    api.search(words, { ...request, limit }),
  );
}

export function SearchOptions({ params }: { params: Params }): VNode {
  const used = ["not", "in", "sort", ...Object.keys(FLAGS)].filter((name) => params[name]).length;
  const own = useStore(wordChoice) && " · my lists";
  return (
    <>
      <TextField
        label="Meaning or clue, if you have one"
        value={params.means}
        placeholder="such as: citrus fruit"
        onChange={(means) => setParams({ means })}
      />
      <Disclosure summary={`More options${used > 0 ? ` · ${used} in use` : ""}${own}`}>
        <TextField label="Without these letters" value={params.not} onChange={(not) => setParams({ not })} />
        <TextField label="Hidden in this text" value={params.in} onChange={(text) => setParams({ in: text })} />
        <Select
          label="Order"
          value={orderOf(params)}
          options={ORDERS}
          onChange={(sort) => setParams({ sort: sort === "score" ? "" : sort })}
        />
        {Object.entries(FLAGS).map(([name, label]) => (
          <Check
            key={name}
            label={label}
            checked={!!params[name]}
            onChange={(on) => setParams({ [name]: on ? "1" : "" })}
          />
        ))}
        <FinderWords />
      </Disclosure>
    </>
  );
}

export function FinderWords(): VNode {
  return <WordChooser mixable value={useStore(wordChoice)} onChange={(choice) => wordChoice.set(choice)} />;
}
