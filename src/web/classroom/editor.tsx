import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { counted } from "../../base/phrases.ts";
import { MAX_PHRASE_LENGTH } from "../../games/vocabulary.ts";
import { type ClassroomSet, MAX_HINT_LENGTH, MAX_SET_WORDS, type SetWord } from "../../make/class-set.ts";
import { SkippedList } from "../lists/skipped.tsx";
import { SourceForm } from "../lists/source-form.tsx";
import { once } from "../parts/clicks.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Disclosure } from "../parts/disclosure.tsx";
import { VERBATIM } from "../parts/fields.tsx";
import { Notice, Working } from "../parts/notice.tsx";
import { Paged, useGradually } from "../parts/paged.tsx";
import { useStore } from "../shell/store.ts";
import {
  addWords,
  clearSet,
  fillHints,
  hinting,
  leftovers,
  readIntoDraft,
  removeWord,
  respell,
  writeHint,
} from "./draft.ts";
import { Sharing } from "./sharing.tsx";

export function Editor({ set }: { set: ClassroomSet }): VNode {
  const { words, lang } = set;
  const hints = useStore(hinting);
  const drawn = useGradually(words.length, 8);
  return (
    <div class="spread opening editor">
      <section class="stack">
        <div class="page-head">
          <h1>{counted(words.length, "word")} in your set</h1>
          <StartAgain />
          {hints === "busy" && <Working label="Finding hints…" />}
        </div>
        <Leftovers set={set} />
        {hints === "failed" && (
          <Notice>
            The dictionary could not be loaded, so some hints are missing.{" "}
            <button type="button" class="link" onClick={() => fillHints()}>
              Try again
            </button>
          </Notice>
        )}
        <ol class="set-words" lang={lang}>
          {words.slice(0, drawn).map((entry, at) => (
            <Row key={at} entry={entry} />
          ))}
        </ol>
        <Disclosure summary="Add more words">
          <SourceForm label="More words" placeholder="" action="Add the words" lang={lang} onSubmit={readIntoDraft} />
        </Disclosure>
      </section>
      <Sharing set={set} />
    </div>
  );
}

function Row({ entry: { word, hint } }: { entry: SetWord }): VNode {
  const [refusal, setRefusal] = useState<{ readonly word: string; readonly message: string }>();

  function commit(field: HTMLInputElement): void {
    const message = respell(word, field.value);
    if (message) field.value = word;
    setRefusal(message ? { word, message } : undefined);
  }

  // Typing in one hint need not redraw a hundred.
  return useMemo(
    () => (
      <li>
        <input
          type="text"
          {...VERBATIM}
          aria-label={`Spelling of ${word}`}
          maxLength={MAX_PHRASE_LENGTH}
          value={word}
          onChange={(event) => commit(event.currentTarget)}
        />
        <textarea
          rows={1}
          aria-label={`Hint for ${word}`}
          placeholder="Write a hint"
          maxLength={MAX_HINT_LENGTH}
          value={hint}
          onInput={(event) => writeHint(word, event.currentTarget.value)}
        />
        <button type="button" aria-label={`Remove ${word}`} onClick={once(() => removeWord(word))}>
          ×
        </button>
        {refusal?.word === word && <small role="alert">{refusal.message}</small>}
      </li>
    ),
    [word, hint, refusal],
  );
}

/** The words that were read but are not in the set, and what could not be used. */
function Leftovers({ set }: { set: ClassroomSet }): VNode | null {
  const { prose, note, words: read, unlisted, skipped } = useStore(leftovers);
  const { words, lang } = set;
  const inSet = new Set(words.map(({ word }) => word.toLocaleLowerCase(lang)));
  const others = read.filter(({ word }) => !inSet.has(word.toLocaleLowerCase(lang)));
  const total = others.length + unlisted;
  if (total + skipped.count === 0 && !note) return null;
  return (
    <div>
      {note && <p>{note}</p>}
      {total > 0 && words.length >= MAX_SET_WORDS && (
        <p>A set holds {MAX_SET_WORDS} words, so the rest were left out.</p>
      )}
      {total > 0 && prose && words.length < MAX_SET_WORDS && <p>These words of the text suit a lesson best.</p>}
      {total > 0 && (
        <Disclosure summary={`${counted(total, "other word")} that you can add`}>
          <Paged class="chips" items={others} total={total} page={40}>
            {(entry) => (
              <button type="button" disabled={words.length >= MAX_SET_WORDS} onClick={once(() => addWords([entry]))}>
                {entry.word}
              </button>
            )}
          </Paged>
        </Disclosure>
      )}
      <SkippedList skipped={skipped} />
    </div>
  );
}

function StartAgain(): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        New set
      </button>
      {asking && (
        <Dialog title="Start a new set?" closeLabel="Keep this one" onClose={() => setAsking(false)}>
          <p>These words and hints will be cleared. Links that you have shared will go on working.</p>
          <button type="button" class="primary" onClick={clearSet}>
            Clear the set
          </button>
        </Dialog>
      )}
    </>
  );
}
