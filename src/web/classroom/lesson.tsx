import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import { hash } from "../../base/hash.ts";
import { counted } from "../../base/phrases.ts";
import type { ClassroomSet } from "../../make/class-set.ts";
import { currentWord, finishWord, type Lesson, missedWords, startLesson } from "../../make/lesson.ts";
import { Failure, Working } from "../parts/notice.tsx";
import { GameTable } from "../play/game-page.tsx";
import { useTable } from "../play/use-session.ts";
import { setParams } from "../shell/router.ts";
import { remembered, useStore } from "../shell/store.ts";
import { games } from "../workers/clients.ts";
import { useTask } from "../workers/use-task.ts";

/** The lesson in progress. `set` is a hash of its code, and `pass` tells it from other passes through the same set. */
interface Progress {
  readonly set: number;
  readonly pass: number;
  readonly lesson: Lesson;
}

const ProgressSchema = v.object({
  set: v.number(),
  pass: v.number(),
  lesson: v.object({ words: v.array(v.string()), solved: v.array(v.boolean()) }),
});
const progress = remembered<Progress | null>("lesson", ProgressSchema, null);

const begin = (set: number, words: readonly string[]): void =>
  progress.set({ set, pass: Math.random(), lesson: startLesson(words, Math.random) });

/** A set, played from its link. */
export function LessonPage({ code, projector }: { code: string; projector: boolean }): VNode {
  const id = useMemo(() => hash(new TextEncoder().encode(code)), [code]);
  const opening = useTask(async () => {
    const set = await games.call((api) => api.parseSetCode(code));
    if (progress.value?.set !== id) begin(id, wordsOf(set));
    return set;
  }, [code]);
  const now = useStore(progress);

  useLayoutEffect(() => {
    document.documentElement.classList.toggle("projector", projector);
    return () => document.documentElement.classList.remove("projector");
  }, [projector]);

  const set = opening.result;
  if (!set || !now) {
    return (
      <div class="stack opening">
        <h1>A set of words</h1>
        {opening.busy && <Working label="Opening…" />}
        <Failure of={opening} />
      </div>
    );
  }
  const size = (
    <button type="button" onClick={() => setParams({ size: projector ? "" : "projector" })}>
      {projector ? "Usual size" : "Projector"}
    </button>
  );
  const word = currentWord(now.lesson);
  if (word === undefined) return <Summary set={set} now={now} size={size} />;
  return <Round key={`${now.pass} ${word}`} set={set} now={now} word={word} size={size} />;
}

const wordsOf = ({ words }: ClassroomSet): string[] => words.map(({ word }) => word);
const titleOf = ({ title }: ClassroomSet): string => title.trim() || "A set of words";

interface Props {
  readonly set: ClassroomSet;
  readonly now: Progress;
  /** The switch to and from the projector's size. */
  readonly size: VNode;
}

function Round({ set, now, word, size }: Props & { word: string }): VNode {
  const { words, solved } = now.lesson;
  const table = useTable({ mode: "lesson", set, word }, `${now.pass} ${solved.length}`);
  const next = (): void => progress.set({ ...now, lesson: finishWord(now.lesson, !!table.reply?.view.ending?.won) });
  return (
    <GameTable
      table={table}
      title={titleOf(set)}
      subtitle={`Word ${solved.length + 1} of ${words.length}`}
      tools={size}
      onward={
        <button type="button" class="primary" onClick={next}>
          {solved.length + 1 < words.length ? "Next word" : "See how you did"}
        </button>
      }
    >
      {solved.length > 0 && (
        <p>
          <button type="button" class="link" onClick={() => begin(now.set, wordsOf(set))}>
            Start the set again
          </button>
        </p>
      )}
    </GameTable>
  );
}

function Summary({ set, now: { lesson, set: id }, size }: Props): VNode {
  const missed = missedWords(lesson);
  return (
    <div class="stack opening summary">
      <div class="page-head">
        <h1>{titleOf(set)}</h1>
        {size}
      </div>
      <h2>
        {lesson.words.length - missed.length} of {lesson.words.length} solved
      </h2>
      <ul class="score" lang={set.lang}>
        {lesson.words.map((word, at) => (
          <li key={word}>
            <span
              class={lesson.solved[at] ? "tile exact" : "tile misplaced"}
              role="img"
              aria-label={lesson.solved[at] ? "Solved" : "Missed"}
            />
            {word} {!lesson.solved[at] && <small aria-hidden="true">missed</small>}
          </li>
        ))}
      </ul>
      <div class="row">
        {missed.length > 0 && (
          <button type="button" class="primary" onClick={() => begin(id, missed)}>
            Replay {counted(missed.length, "missed word")}
          </button>
        )}
        <button type="button" onClick={() => begin(id, wordsOf(set))}>
          Play the whole set again
        </button>
      </div>
    </div>
  );
}
