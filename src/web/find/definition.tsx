import type { VNode } from "preact";
import { TextField } from "../parts/fields.tsx";
import { Failure, Working } from "../parts/notice.tsx";
import { Paged } from "../parts/paged.tsx";
import { makeAddress } from "../shell/address.ts";
import { setParams } from "../shell/router.ts";
import { finder } from "../workers/clients.ts";
import { useTask } from "../workers/use-task.ts";

export function DictionaryPage({ word }: { word: string }): VNode {
  return (
    <div class="spread">
      <search class="stack">
        <h1>Look up a word</h1>
        <TextField large label="Word or phrase" value={word} placeholder="wright" onChange={(q) => setParams({ q })} />
      </search>
      <section class="stack results" aria-label="Results">
        {word.trim() ? <Definition word={word} /> : <p>Meanings and synonyms, the commonest sense first.</p>}
      </section>
    </div>
  );
}

/** A word's senses. `own` is a definition that the user's list may have given. */
export function Definition({ word, own }: { word: string; own?: string }): VNode {
  const lookup = useTask(() => finder.call((api) => api.define(word)), [word]);
  const senses = lookup.result;
  return (
    <>
      {lookup.busy && <Working label="Looking it up…" />}
      {own && senses?.[0]?.text !== own && <p>{own}</p>}
      <Failure of={lookup} />
      {senses?.length === 0 && !own && <p role="status">The dictionary has no entry for this.</p>}
      {senses && senses.length > 0 && (
        <Paged key={senses} class="senses" items={senses} page={8}>
          {({ partOfSpeech, lemma, text, synonyms }) => (
            <>
              <i>{partOfSpeech}</i> {lemma.toLowerCase() !== word.trim().toLowerCase() && <strong>{lemma} </strong>}
              {text}
              {synonyms.length > 0 && (
                <small>
                  {synonyms.slice(0, 8).map((q) => (
                    <a key={q} href={makeAddress("find", "dictionary", { q })}>
                      {q}
                    </a>
                  ))}
                </small>
              )}
            </>
          )}
        </Paged>
      )}
    </>
  );
}
