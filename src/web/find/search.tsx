// What the two ways of searching share: the options, and the search itself.
import type { VNode } from "preact";
import type { SortOrder } from "../../find/options.ts";
import { packOf } from "../../languages/packs.ts";
import { collection } from "../lists/collection.ts";
import { wordsFor } from "../lists/source.ts";
import { Disclosure } from "../parts/disclosure.tsx";
import { Check, Select, TextField } from "../parts/fields.tsx";
import { oneOf, type Params } from "../shell/address.ts";
import { language } from "../shell/language.ts";
import { setParams } from "../shell/router.ts";
import { Store, useStore } from "../shell/store.ts";
import { finder } from "../workers/clients.ts";
import { useTask } from "../workers/use-task.ts";
import type { Found } from "./engine.ts";
import { chosenWords, type Finding, useFinder, wordChoice } from "./use-finder.ts";
import { entryOptionsOf, useOptionsSummary, WordOptions } from "./word-options.tsx";

const ORDERS: readonly (readonly [SortOrder, string])[] = [
  ["score", "Best first"],
  ["alpha", "Alphabetical"],
  ["length", "Longest first"],
];

const FLAGS = {
  related: "Only matches that are related to the clue",
  hangman: "Hangman: a letter shown cannot also fill a blank",
  join: "Also try two words joined",
};

const orderOf = ({ sort }: Params): SortOrder =>
  oneOf(
    sort,
    ORDERS.map(([order]) => order),
    "score",
  );

const meaningsLoaded = new Store(false);

/**
 * With no pattern, a meaning, a sound or a text to look in is enough to search by. The data for meanings is large, so a
 * pattern's matches show first, and are ranked when it has come.
 */
export function useSearch(pattern: string, params: Params): Finding<Found> {
  const [clue, hiddenIn] = [params.means?.trim() || undefined, params.in?.trim() || undefined];
  const [rhymes, soundsLike] = [params.rhymes?.trim() || undefined, params.sounds?.trim() || undefined];
  const query = pattern.trim() ? pattern : undefined;
  const means = useStore(meaningsLoaded) ? clue : undefined;
  const request = {
    ...entryOptionsOf(params),
    query,
    means,
    hiddenIn,
    rhymes,
    soundsLike,
    related: !!means && !!params.related,
    not: params.not,
    sort: orderOf(params),
    hangman: !!params.hangman,
    join: !!params.join,
    squares: !!params.squares,
    define: !!means,
    explain: true,
  };
  const finding = useFinder(
    query || means || hiddenIn || rhymes || soundsLike ? request : undefined,
    (api, words, asked, limit) => api.search(words, { ...asked, limit }),
  );
  const mustLoad = !!clue && !means && (!finding.busy || !!finding.result);
  const loading = useTask(async () => {
    if (!mustLoad) return;
    const words = await chosenWords();
    await finder.call((api) => api.prepareMeanings(words));
    meaningsLoaded.set(true);
  }, [mustLoad]);
  return mustLoad && !finding.fault
    ? { ...finding, busy: loading.busy, fault: loading.fault, retry: loading.retry }
    : finding;
}

export function SearchOptions({ params }: { params: Params }): VNode {
  const summary = useOptionsSummary(params, ["not", "in", "rhymes", "sounds", "sort", ...Object.keys(FLAGS)]);
  const { choice, lang } = wordsFor(useStore(wordChoice), useStore(collection), useStore(language));
  // A list can bring definitions of its own. A field that is filled in stays, so that it can be emptied.
  const builtIn = packOf(lang).words;
  return (
    <>
      {(builtIn?.hasDictionary || choice || params.means) && (
        <TextField
          label="Meaning or clue, if you have one"
          value={params.means}
          placeholder="such as: citrus fruit"
          onChange={(means) => setParams({ means })}
        />
      )}
      <Disclosure summary={summary}>
        <TextField label="Without these letters" value={params.not} onChange={(not) => setParams({ not })} />
        <TextField label="Hidden in this text" value={params.in} onChange={(text) => setParams({ in: text })} />
        {(builtIn?.hasPronunciations || choice || params.rhymes || params.sounds) && (
          <>
            <TextField label="Rhymes with" value={params.rhymes} onChange={(rhymes) => setParams({ rhymes })} />
            <TextField label="Sounds like" value={params.sounds} onChange={(sounds) => setParams({ sounds })} />
          </>
        )}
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
        <WordOptions params={params} />
      </Disclosure>
    </>
  );
}
