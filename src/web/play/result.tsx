import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Ending, SessionView } from "../../app/session/view.ts";
import { localDate } from "../../games/calendar.ts";
import { describeStreaks, streaksOf } from "../../games/history/statistics.ts";
import { CopyButton } from "../parts/copy.tsx";
import { Failure, Working } from "../parts/notice.tsx";
import { makeAddress } from "../shell/address.ts";
import { games } from "../workers/clients.ts";
import { useTask } from "../workers/use-task.ts";
import type { Reply } from "./engine/session.ts";
import { FACES } from "./faces.ts";
import type { SessionState } from "./use-session.ts";

interface Props {
  readonly session: SessionState;
  readonly reply: Reply;
  readonly ending: Ending;
  readonly shareable?: boolean;
  readonly children: ComponentChildren;
}

/** How a game ended, what its word means, and where to go from here. */
export function Result({ session, reply, ending, shareable, children }: Props): VNode {
  const meaning = useTask(session.explain, []);
  const card = useRef<HTMLElement>(null);
  const review = shareable && FACES[reply.view.game].reviewAddress?.(reply);
  // The field that had the focus has gone with the game.
  useEffect(() => {
    if (document.activeElement === document.body) card.current?.focus();
  }, []);
  return (
    <section class="result stack" ref={card} tabIndex={-1} aria-label="Result">
      <div class="entry">
        <p>{ending.sentence.slice(0, ending.sentence.lastIndexOf(ending.answer))}</p>
        <h2 lang={reply.view.lang}>{ending.answer}</h2>
        {meaning.busy ? <Working label="Looking it up…" /> : <p>{meaning.result}</p>}
        <Failure of={meaning} />
      </div>
      <div class="row">
        {children}
        {review && (
          <a class="button" href={review}>
            Review this game
          </a>
        )}
        {shareable && reply.view.guessCount > 0 && <CopyButton label="Copy result" text={ending.share} />}
      </div>
      {reply.view.daily?.archive === false && <Streak view={reply.view} />}
    </section>
  );
}

function Streak({ view: { game, daily, lang } }: { view: SessionView }): VNode {
  const { result } = useTask(() => games.call((api) => api.readStatistics(localDate(new Date()), lang)), []);
  return (
    <p>
      {result && (
        <a href={makeAddress("play", "statistics")}>{describeStreaks(streaksOf(result, game, daily?.size), lang)}</a>
      )}
    </p>
  );
}
