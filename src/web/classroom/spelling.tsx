import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { hash } from "../../base/hash.ts";
import { counted } from "../../base/phrases.ts";
import { shuffled } from "../../base/random.ts";
import { packOf } from "../../languages/packs.ts";
import { type ClassroomSet, parseSetCode } from "../../make/class-set.ts";
import { dictation, type SpellingTest, spellingMarker } from "../../make/spelling-test.ts";
import { articleSplitter } from "../../words/articles.ts";
import { blankOut } from "../../words/blank-out.ts";
import { VERBATIM } from "../parts/fields.tsx";
import { Failure, Working } from "../parts/notice.tsx";
import { keepStorage, remembered, useStore } from "../shell/store.ts";
import { useTask } from "../workers/use-task.ts";
import { speak, useLocalVoice } from "./speech.ts";

const TestSchema = v.object({ words: v.array(v.string()), answers: v.array(v.string()) });

/** The latest test on each set, by a hash of its code. */
const tests = remembered<Record<string, SpellingTest>>("spelling-tests", v.record(v.string(), TestSchema), {});

/** A set as a spelling test, from its link. */
export function SpellingPage({ code }: { code: string }): VNode {
  const opening = useTask(() => parseSetCode(code), [code]);
  if (opening.result) return <Test set={opening.result} id={String(hash(new TextEncoder().encode(code)))} />;
  return (
    <div class="stack opening">
      <h1>A spelling test</h1>
      {opening.busy && <Working label="Opening…" />}
      <Failure of={opening} />
    </div>
  );
}

function Test({ set, id }: { set: ClassroomSet; id: string }): VNode {
  const test = useStore(tests)[id];
  const voice = useLocalVoice(set.lang);
  const begin = (words: readonly string[]): void =>
    tests.patch({ [id]: { words: shuffled(words, Math.random), answers: [] } });
  const allWords = set.words.map(({ word }) => word);

  function answer(typed: string): void {
    // A second tap, or another tab, may have answered this word already.
    if (tests.value[id] !== test) return;
    tests.patch({ [id]: { ...test, answers: [...test.answers, typed] } });
    keepStorage();
  }

  const isOver = test && test.answers.length >= test.words.length;
  return (
    <div class="stack opening summary">
      <h1>{set.title.trim() || "A spelling test"}</h1>
      {voice === null && !isOver && (
        <p class="doubt">
          This device has no voice of its own for {packOf(set.lang).name}, so each word is shown until you start to
          type.
        </p>
      )}
      {!test && (
        <>
          <p>
            {counted(allWords.length, "word")}. {voice !== null && "Turn the sound on. "}Type each word, and see your
            marks at the end.
          </p>
          <div class="row">
            <button type="button" class="primary" onClick={() => begin(allWords)}>
              Start the test
            </button>
          </div>
        </>
      )}
      {test && !isOver && voice !== undefined && <Question set={set} test={test} voice={voice} onAnswer={answer} />}
      {isOver && <Marks set={set} test={test} onAgain={(words) => begin(words ?? allWords)} />}
    </div>
  );
}

interface Props {
  readonly set: ClassroomSet;
  readonly test: SpellingTest;
}

function Question({
  set,
  test,
  voice,
  onAnswer,
}: Props & { voice: SpeechSynthesisVoice | null; onAnswer(typed: string): void }): VNode {
  const number = test.answers.length;
  const word = test.words[number];
  const hint = blankOut(set.words.find((each) => each.word === word)?.hint ?? "", word);
  const [typed, setTyped] = useState("");
  const field = useRef<HTMLInputElement>(null);

  function ask(): void {
    if (voice) speak(dictation({ word, hint }, articleSplitter(set.words, set.lang)(word).noun), voice);
    field.current?.focus();
  }

  useLayoutEffect(() => {
    setTyped("");
    ask();
  }, [number, voice]);

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (typed.trim() !== "") onAnswer(typed.trim());
      }}
    >
      <h2 aria-live="polite">
        Word {number + 1} of {test.words.length}
      </h2>
      {!voice && (
        <p class="to-copy" lang={set.lang} aria-live="polite">
          {typed === "" ? word : "…"}
        </p>
      )}
      {hint && <p lang={set.lang}>{hint}</p>}
      <label class="field large">
        <span>Type the word</span>
        <input
          ref={field}
          type="text"
          lang={set.lang}
          maxLength={200}
          {...VERBATIM}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <button type="submit" class="primary">
          {number + 1 < test.words.length ? "Next word" : "See your marks"}
        </button>
        {voice && (
          <button type="button" onClick={ask}>
            Hear it again
          </button>
        )}
      </div>
    </form>
  );
}

function Marks({
  set,
  test: { words, answers },
  onAgain,
}: Props & { onAgain(words?: readonly string[]): void }): VNode {
  const isRight = useMemo(() => spellingMarker(set), [set]);
  const missed = words.filter((word, at) => !isRight(answers[at], word));
  return (
    <>
      <h2>
        {words.length - missed.length} of {words.length} right
      </h2>
      <ul class="score" lang={set.lang}>
        {words.map((word, at) => (
          <li key={word}>
            <b role="img" aria-label={missed.includes(word) ? "Wrong" : "Right"}>
              {missed.includes(word) ? "✗" : "✓"}
            </b>
            <span>
              {word} {missed.includes(word) && <small>not {answers[at]}</small>}
            </span>
          </li>
        ))}
      </ul>
      <div class="row">
        {missed.length > 0 && (
          <button type="button" class="primary" onClick={() => onAgain(missed)}>
            Try {counted(missed.length, "missed word")} again
          </button>
        )}
        <button type="button" onClick={() => onAgain()}>
          Take the whole test again
        </button>
      </div>
    </>
  );
}
