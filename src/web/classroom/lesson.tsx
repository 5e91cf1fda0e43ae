import type { ComponentChildren, VNode } from "preact";
import { counted } from "../../base/phrases.ts";
import { currentWord, missedWords } from "../../make/lesson.ts";
import { Failure, Working } from "../parts/notice.tsx";
import type { Reply } from "../play/engine/session.ts";
import { GamePage } from "../play/game-page.tsx";
import { type SessionState, useSession } from "../play/use-session.ts";
import { ProjectorSwitch, useProjector } from "./projector.tsx";

/** A set, played from its link. */
export function LessonPage({ code, projector }: { code: string; projector: boolean }): VNode {
  const session = useSession({ mode: "lesson", code });

  useProjector(projector);

  const lesson = session.reply?.lesson;
  if (!lesson) {
    return (
      <div class="stack opening">
        <h1>A set of words</h1>
        {session.opening.busy && <Working label="Opening…" />}
        <Failure of={session.opening} />
      </div>
    );
  }
  const Page = currentWord(lesson.pass) === undefined ? Summary : Word;
  return (
    <Page session={session} lesson={lesson} title={lesson.set.title.trim() || "A set of words"}>
      <ProjectorSwitch projector={projector} />
    </Page>
  );
}

interface Props {
  readonly session: SessionState;
  readonly lesson: NonNullable<Reply["lesson"]>;
  readonly title: string;
  /** The switch to and from the projector's size. */
  readonly children: ComponentChildren;
}

function Word({ session, lesson: { set, pass, previous }, title, children }: Props): VNode {
  const { words, solved } = pass;
  // On a projector nobody scrolls, so the margin's text is sized by how much of it there is.
  const word = words[solved.length];
  const hint = set.words.find((each) => each.word === word)?.hint ?? "";
  const hints = session.reply?.view.hints.join(" ") ?? "";
  const longest = Math.max(...word.split(" ").map(({ length }) => length));
  return (
    <div style={{ "--hint-length": Math.max(hint.length, hints.length, 1), "--word-length": longest }}>
      <GamePage
        session={session}
        title={title}
        subtitle={`Word ${solved.length + 1} of ${words.length}`}
        tools={children}
        onward={
          <button type="button" class="primary" onClick={() => session.play({ kind: "next" })}>
            {solved.length + 1 < words.length ? "Next word" : "See how you did"}
          </button>
        }
      >
        {solved.length > 0 && (
          <p>
            <button type="button" class="link" onClick={() => session.play({ kind: "restart", words: "all" })}>
              Start the set again
            </button>
          </p>
        )}
        {previous && (
          <p>
            You have started again.{" "}
            <button type="button" class="link" onClick={() => session.play({ kind: "undo-restart" })}>
              Undo
            </button>
          </p>
        )}
      </GamePage>
    </div>
  );
}

function Summary({ session: { play }, lesson: { set, pass }, title, children }: Props): VNode {
  const missed = missedWords(pass);
  return (
    <div class="stack opening summary">
      <div class="page-head">
        <h1>{title}</h1>
        {children}
      </div>
      <h2>
        {pass.words.length - missed.length} of {pass.words.length} solved
      </h2>
      <ul class="score" lang={set.lang}>
        {pass.words.map((word, at) => (
          <li key={word}>
            <span
              class={pass.solved[at] ? "tile exact" : "tile misplaced"}
              role="img"
              aria-label={pass.solved[at] ? "Solved" : "Missed"}
            />
            {word} {!pass.solved[at] && <small aria-hidden="true">missed</small>}
          </li>
        ))}
      </ul>
      <div class="row">
        {missed.length > 0 && (
          <button type="button" class="primary" onClick={() => play({ kind: "restart", words: "missed" })}>
            Replay {counted(missed.length, "missed word")}
          </button>
        )}
        <button type="button" onClick={() => play({ kind: "restart", words: "all" })}>
          Play the whole set again
        </button>
      </div>
    </div>
  );
}
