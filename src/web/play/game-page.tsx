import "./play.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Letters } from "../../words/letters.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Failure, Working } from "../parts/notice.tsx";
import { Legend } from "../parts/tiles.tsx";
import type { Reply } from "./engine/table.ts";
import { HangmanBoard } from "./hangman/board.tsx";
import { Result } from "./result.tsx";
import { Rules } from "./rules.tsx";
import type { Remark, TableState } from "./use-session.ts";
import { WordleBoard } from "./wordle/board.tsx";

interface Props {
  readonly table: TableState;
  readonly title: string;
  readonly subtitle?: ComponentChildren;
  /** Buttons beside the title. */
  readonly tools?: ComponentChildren;
  /** What to do once the game is over. */
  readonly onward: ComponentChildren;
  /** Whether the result is one to show to others. */
  readonly shareable?: boolean;
  /** Anything more for the margin. */
  readonly children?: ComponentChildren;
}

/** A game of either kind, with its hints and its result. */
export function GameTable({ table, title, subtitle, tools, onward, shareable, children }: Props): VNode {
  const { reply, opening, remark, play } = table;
  const letters = useMemo(() => new Letters(reply?.view.lang), [reply?.view.lang]);
  const view = reply?.view;
  const board = { letters, onGuess: (text: string) => play({ kind: "guess", text }) };
  const prompt = view?.game === "wordle" ? `Guess a word of ${view.length} letters.` : "Guess a letter.";
  const status = <Status remark={remark} prompt={view?.guessCount === 0 && !view.ending && prompt} />;
  return (
    <div class={`table ${view?.game ?? ""} ${view?.ending ? "over" : ""}`}>
      <div class="page-head">
        <div>
          <h1>{title}</h1>
          <p>{subtitle}</p>
        </div>
        <div class="row">{tools}</div>
      </div>
      <div class="table-game" key={reply?.bookmark.id} aria-busy={opening.busy}>
        <Failure of={opening} />
        {!view && opening.busy && <Working label="Setting the type…" />}
        {view?.game === "wordle" && (
          <WordleBoard view={view} {...board}>
            {status}
          </WordleBoard>
        )}
        {view?.game === "hangman" && (
          <HangmanBoard view={view} {...board}>
            {status}
          </HangmanBoard>
        )}
      </div>
      <div class="table-margin stack">
        {reply?.view.ending ? (
          <Result key={reply.bookmark.id} reply={reply} ending={reply.view.ending} shareable={shareable}>
            {onward}
          </Result>
        ) : (
          reply && <Help key={reply.bookmark.id} table={table} reply={reply} />
        )}
        {children}
      </div>
    </div>
  );
}

function Status({ remark, prompt }: { remark?: Remark; prompt: string | false }): VNode {
  // A new element for each remark, so that a screen reader repeats one that has the same words as the last.
  const key = useMemo(() => ({}), [remark]);
  return (
    <p class="status" role="status">
      {!remark && prompt && <small>{prompt}</small>}
      {remark && (
        <span key={key} class={remark.kind === "spoken" ? "unseen" : remark.kind}>
          {remark.text}
        </span>
      )}
    </p>
  );
}

function Help({ table: { play, say }, reply: { view, bookmark, daily } }: { table: TableState; reply: Reply }): VNode {
  const [dialog, setDialog] = useState<"rules" | "give-up">();
  const [thinking, setThinking] = useState(false);
  const close = (): void => setDialog(undefined);

  async function hint(): Promise<void> {
    if (thinking) return;
    setThinking(true);
    await play({ kind: "hint" });
    setThinking(false);
  }

  return (
    <>
      <div class="row help">
        <button type="button" onClick={hint}>
          {view.game === "hangman" && bookmark.hints.length > 0 ? "Buy a letter" : "Hint"}
        </button>
        <button type="button" onClick={() => say(view.knowledge)}>
          Recap
        </button>
        <button type="button" onClick={() => setDialog("rules")}>
          Rules
        </button>
        {(!daily || view.guessCount > 0) && (
          <button type="button" onClick={() => setDialog("give-up")}>
            Give up
          </button>
        )}
      </div>
      {thinking && <Working label="Thinking…" />}
      {bookmark.hints.length > 0 && (
        <ol class="hints" aria-label="Hints">
          {bookmark.hints.map((text, at) => (
            <li key={at}>{text}</li>
          ))}
        </ol>
      )}
      {view.game === "wordle" && <Legend />}
      {dialog === "rules" && <Rules view={view} onClose={close} />}
      {dialog === "give-up" && (
        <Dialog title="Give up?" closeLabel="Keep playing" onClose={close}>
          <p>You will see the word{view.guessCount > 0 ? ", and the game will count as lost." : "."}</p>
          <button type="button" class="primary" onClick={() => play({ kind: "give-up" })}>
            Show the word
          </button>
        </Dialog>
      )}
    </>
  );
}
