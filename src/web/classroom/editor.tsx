import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { counted } from "../../base/phrases.ts";
import { type ClassroomSet, MAX_HINT_LENGTH, MAX_SET_WORDS, type SetWord } from "../../make/class-set.ts";
import { SkippedList } from "../lists/skipped.tsx";
import { SourceForm } from "../lists/source-form.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Disclosure } from "../parts/disclosure.tsx";
import { Notice, Working } from "../parts/notice.tsx";
import { Paged, useGradually } from "../parts/paged.tsx";
import { useStore } from "../shell/store.ts";
import { addWords, changeWord, draft, fillHints, hinting, leftovers, readIntoDraft, removeWord } from "./draft.ts";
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
        </div>
        <Leftovers words={words} />
        {hints === "busy" && <Working label="Finding hints…" />}
        {hints === "failed" && (
          <Notice>
            The dictionary could not be loaded, so some hints are missing.{" "}
            <button type="button" class="link" onClick={() => fillHints(words)}>
              Try again
            </button>
          </Notice>
        )}
        <ol class="set-words" lang={lang}>
          {words.slice(0, drawn).map((entry) => (
            <Row key={entry.word} entry={entry} />
          ))}
        </ol>
        <Disclosure summary="Add more words">
          <SourceForm label="More words" placeholder="" action="Add the words" onSubmit={readIntoDraft} />
        </Disclosure>
      </section>
      <Sharing set={set} />
    </div>
  );
}

function Row({ entry: { word, hint } }: { entry: SetWord }): VNode {
  // Typing in one hint need not redraw a hundred.
  return useMemo(
    () => (
      <li>
        <strong>{word}</strong>
        <textarea
          rows={1}
          aria-label={`Hint for ${word}`}
          placeholder="Write a hint"
          maxLength={MAX_HINT_LENGTH}
          value={hint}
          onInput={(event) => changeWord(word, { hint: event.currentTarget.value })}
        />
        <button type="button" aria-label={`Remove ${word}`} onClick={() => removeWord(word)}>
          ×
        </button>
      </li>
    ),
    [word, hint],
  );
}

/** The words that were read but are not in the set, and what could not be used. */
function Leftovers({ words }: { words: readonly SetWord[] }): VNode | null {
  const reading = useStore(leftovers);
  if (!reading) return null;
  const { taken, spare, skipped, prose } = reading;
  const inSet = new Set(words.map(({ word }) => word));
  const others = [...taken, ...spare.first].filter(({ word }) => !inSet.has(word));
  const total = others.length + spare.count - spare.first.length;
  if (total + skipped.count === 0) return null;
  return (
    <div>
      {spare.count > 0 && (
        <p>
          {prose
            ? "The longest words of the text were taken."
            : `A set holds ${MAX_SET_WORDS} words, so the rest were left out.`}
        </p>
      )}
      {total > 0 && (
        <Disclosure summary={`${counted(total, "other word")} that you can add`}>
          <Paged class="chips" items={others} total={total} page={40}>
            {(entry) => (
              <button type="button" disabled={words.length >= MAX_SET_WORDS} onClick={() => addWords([entry])}>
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
          <button type="button" class="primary" onClick={() => draft.patch({ title: "", words: [] })}>
            Clear the set
          </button>
        </Dialog>
      )}
    </>
  );
}
