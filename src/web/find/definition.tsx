import type { VNode } from "preact";
import { packOf } from "../../languages/packs.ts";
import { once } from "../parts/clicks.ts";
import { Dialog } from "../parts/dialog.tsx";
import { TextField } from "../parts/fields.tsx";
import { Failure, Working } from "../parts/notice.tsx";
import { Paged } from "../parts/paged.tsx";
import { makeAddress } from "../shell/address.ts";
import { language } from "../shell/language.ts";
import { route, setParams } from "../shell/router.ts";
import { useStore } from "../shell/store.ts";
import { finder } from "../workers/clients.ts";
import { useTask } from "../workers/use-task.ts";
import { bannedWords } from "./use-finder.ts";

export function DictionaryPage({ word }: { word: string }): VNode {
  const { words } = packOf(useStore(language));
  return (
    <div class="spread">
      <search class="stack">
        <h1>{words?.hasDictionary ? "Look up a word" : "Look up an English word"}</h1>
        <TextField large label="Word or phrase" value={word} placeholder="wright" onChange={(q) => setParams({ q })} />
      </search>
      <section class="stack results" aria-label="Results">
        {word.trim() ? <Definition word={word} /> : <p>Meanings and synonyms, the commonest sense first.</p>}
      </section>
    </div>
  );
}

/** Marks a step of the browser's history that only opened a definition. */
const OPENED = "definition";

/** Opens a word's definition as a step of the history, so that Back closes it and leaves the search as it was. */
export function openDefinition(word: string): void {
  const { screen, view, params } = route.value;
  history.pushState(OPENED, "", makeAddress(screen, view, { ...params, word }));
  route.patch({ params: { ...params, word } });
}

interface Props {
  readonly word: string;
  /** A definition from the user's list, or the sense that fits her clue. */
  readonly own?: string;
  readonly lang?: string;
}

export function DefinitionDialog(props: Props): VNode {
  // A shared link can open the dialog with no earlier step to go back to.
  const close = (): void => (history.state === OPENED ? history.back() : setParams({ word: "" }));
  const ban = (): void => {
    bannedWords.set([...bannedWords.value, props.word]);
    close();
  };
  return (
    <Dialog title={props.word} onClose={close}>
      <Definition {...props} />
      <button type="button" class="link ban" onClick={once(ban)}>
        Always leave this out of results
      </button>
    </Dialog>
  );
}

function Definition({ word, own, lang }: Props): VNode {
  const lookup = useTask(() => finder.call((api) => api.define(word, lang)), [word, lang]);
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
              {partOfSpeech !== "other" && <i>{partOfSpeech}</i>}{" "}
              {lemma.toLowerCase() !== word.trim().toLowerCase() && <strong>{lemma} </strong>}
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
