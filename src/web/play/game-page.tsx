import "./play.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { GameName } from "../../games/registry.ts";
import { Letters } from "../../words/letters.ts";
import { Failure, Working } from "../parts/notice.tsx";
import { makeAddress } from "../shell/address.ts";
import type { Reply } from "./engine/session.ts";
import { FACES } from "./faces.ts";
import { Help } from "./help.tsx";
import { Result } from "./result.tsx";
import type { Remark, SessionState } from "./use-session.ts";

interface Props {
  readonly session: SessionState;
  readonly title: string;
  readonly subtitle?: ComponentChildren;
  /** Buttons beside the title. */
  readonly tools?: ComponentChildren;
  /** What to do once the game is over. */
  readonly onward: ComponentChildren;
  /** Whether the result is one to review and to show to others. */
  readonly shareable?: boolean;
  /** Anything more for the margin. */
  readonly children?: ComponentChildren;
}

/** A game of any kind, with its hints and its result. */
export function GamePage({ session, title, subtitle, tools, onward, shareable, children }: Props): VNode {
  const { reply, opening } = session;
  const view = reply?.view;
  return (
    <div class={`table ${view?.game ?? ""} ${view?.ending ? "over" : ""}`}>
      <div class="page-head">
        <div>
          <h1>{title}</h1>
          <p>{subtitle}</p>
        </div>
        <div class="row">{tools}</div>
      </div>
      <div class="table-game" key={view?.id} aria-busy={opening.busy}>
        <Failure of={opening} />
        {!view && opening.busy && <Working label="Opening the game…" />}
        {view?.article && (
          <p class="article" lang={view.lang}>
            {view.article} <span aria-hidden="true">…</span>
          </p>
        )}
        {reply && <Game session={session} reply={reply} />}
      </div>
      <div class="table-margin stack">
        {reply?.view.ending ? (
          <Result key={view?.id} session={session} reply={reply} ending={reply.view.ending} shareable={shareable}>
            {onward}
          </Result>
        ) : (
          view && <Help key={view.id} session={session} view={view} />
        )}
        {children}
      </div>
    </div>
  );
}

/** A game's size and rules, for its subtitle. `first` takes the place of the size. */
export function describeGame(reply: Reply | undefined, first?: string): string {
  if (!reply) return "";
  return [...(first ? [first] : FACES[reply.view.game].describe(reply)), ...reply.view.modes].join(" · ");
}

export function PlayAnother({ game = "wordle" }: { game?: GameName }): VNode {
  return (
    <a class="button primary" href={makeAddress("play", game)}>
      Play another {FACES[game].roundName ?? "word"}
    </a>
  );
}

function Game({ session: { play, remark }, reply: { view } }: { session: SessionState; reply: Reply }): VNode {
  const letters = useMemo(() => new Letters(view.lang), [view.lang]);
  const { Board, prompt, showsMoves } = FACES[view.game];
  const onlySpoken = remark?.kind === "move" && (showsMoves || view.ending !== undefined);
  return (
    <Board view={view} letters={letters} onGuess={(text) => play({ kind: "guess", text })}>
      <Status remark={remark} onlySpoken={onlySpoken} prompt={view.guessCount === 0 && !view.ending && prompt(view)} />
    </Board>
  );
}

function Status({
  remark,
  onlySpoken,
  prompt,
}: {
  remark?: Remark;
  onlySpoken: boolean;
  prompt: string | false;
}): VNode {
  // A new element for each remark, so that a screen reader repeats one that has the same words as the last.
  const key = useMemo(() => ({}), [remark]);
  return (
    <p class="status" role="status">
      {!remark && prompt && <small>{prompt}</small>}
      {remark && (
        <span key={key} class={onlySpoken ? "unseen" : remark.kind}>
          {remark.text}
        </span>
      )}
    </p>
  );
}
