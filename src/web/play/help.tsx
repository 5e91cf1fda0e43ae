import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { SessionView } from "../../app/session/view.ts";
import { once } from "../parts/clicks.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Working } from "../parts/notice.tsx";
import { FACES } from "./faces.ts";
import type { SessionState } from "./use-session.ts";

/** What a player can ask for during a game: hints, a recap, the rules, and the word. */
export function Help({ session: { play, say }, view }: { session: SessionState; view: SessionView }): VNode {
  const [dialog, setDialog] = useState<"rules" | "give-up">();
  const [thinking, setThinking] = useState(false);
  // A second tap can come before the page has been drawn again.
  const asking = useRef(false);
  const { Rules, Key, roundName } = FACES[view.game];
  const secret = roundName ? "words" : "word";
  const close = (): void => setDialog(undefined);

  async function hint(offer: string): Promise<void> {
    if (asking.current) return;
    asking.current = true;
    setThinking(true);
    await play({ kind: "hint", offer });
    asking.current = false;
    setThinking(false);
  }

  return (
    <>
      <div class="row help">
        {view.hintOffers.map(({ name, label }) => (
          <button key={name} type="button" onClick={once(() => hint(name))}>
            {label}
          </button>
        ))}
        <button type="button" onClick={() => say(view.knowledge)}>
          Recap
        </button>
        <button type="button" onClick={() => setDialog("rules")}>
          Rules
        </button>
        {view.canGiveUp && (
          <button type="button" onClick={() => setDialog("give-up")}>
            Give up
          </button>
        )}
      </div>
      {thinking && <Working label="Thinking…" />}
      {view.hints.length > 0 && (
        <ol class="hints" aria-label="Hints">
          {view.hints.map((text, at) => (
            <li key={at}>{text}</li>
          ))}
        </ol>
      )}
      {Key && <Key />}
      {dialog === "rules" && (
        <Dialog title="How to play" onClose={close}>
          <Rules view={view} />
        </Dialog>
      )}
      {dialog === "give-up" && (
        <Dialog title="Give up?" closeLabel="Keep playing" onClose={close}>
          <p>
            You will see the {secret}
            {view.guessCount > 0 ? ", and the game will count as lost." : "."}
          </p>
          <button type="button" class="primary" onClick={() => play({ kind: "give-up" })}>
            Show the {secret}
          </button>
        </Dialog>
      )}
    </>
  );
}
