import "./record.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  ALL_DRILLED,
  type DrillPosition,
  type DrillResult,
  describePosition,
  NO_GAMES,
} from "../../../app/record/drill.ts";
import { counted } from "../../../base/phrases.ts";
import type { Refusal } from "../../../games/game.ts";
import { Letters } from "../../../words/letters.ts";
import { InlineForm, TextField } from "../../parts/fields.tsx";
import { Failure, Notice, Working } from "../../parts/notice.tsx";
import { Legend, MarkedWord } from "../../parts/tiles.tsx";
import { games } from "../../workers/clients.ts";
import { useTask } from "../../workers/use-task.ts";

/** The positions in which the player's guesses lost most. One that is not played well goes to the back of the queue. */
export function DrillPage(): VNode {
  const opening = useTask(() => games.call((api) => api.openDrill()), []);
  const drill = opening.busy ? undefined : opening.result;
  const [played, setPlayed] = useState<{
    readonly of: unknown;
    readonly queue: readonly DrillPosition[];
    readonly round: number;
  }>();
  const { queue = drill?.positions ?? [], round = 0 } = played && played.of === drill ? played : {};
  const goOn = (good: boolean): void =>
    setPlayed({ of: drill, queue: [...queue.slice(1), ...(good ? [] : [queue[0]])], round: round + 1 });
  return (
    <section class="stack drill">
      <h1>Drill</h1>
      <Failure of={opening} />
      {opening.busy && <Working label="Reviewing your latest games…" />}
      {drill && queue.length === 0 && <p>{drill.hasGames ? ALL_DRILLED : NO_GAMES}</p>}
      {drill && queue.length === 0 && drill.unreviewed > 0 && (
        <p>
          <button type="button" onClick={opening.retry}>
            Look in older games
          </button>
        </p>
      )}
      {drill && queue.length > 0 && (
        <>
          <p>
            Make one move where your own guess lost most. {counted(queue.length, "position is", "positions are")} left.
          </p>
          <Position key={round} position={queue[0]} onDone={goOn} />
        </>
      )}
    </section>
  );
}

function Position({ position, onDone }: { position: DrillPosition; onDone(good: boolean): void }): VNode {
  const letters = useMemo(() => new Letters(position.lang), [position.lang]);
  const [typed, setTyped] = useState("");
  const [sent, setSent] = useState<{ readonly text: string }>();
  const rating = useTask(async () => {
    if (!sent) return undefined;
    const result = await games.call<DrillResult | Refusal | undefined>((api) => api.playDrill(position.key, sent.text));
    // Another tab has played this position well meanwhile.
    if (!result) onDone(true);
    return result;
  }, [sent]);
  const result = rating.busy ? undefined : rating.result;
  return (
    <>
      <h2>{describePosition(position)}</h2>
      {position.clues.length > 0 && (
        <div class="drill-clues" lang={position.lang} style={{ "--length": position.length }}>
          {position.clues.map((clue, at) => (
            <MarkedWord key={at} clue={clue} letters={letters} />
          ))}
          <Legend />
        </div>
      )}
      {!result?.ok && (
        <InlineForm action="Play" onSubmit={() => rating.busy || setSent({ text: typed })}>
          <TextField label="Your guess" value={typed} onChange={setTyped} />
        </InlineForm>
      )}
      {sent && rating.busy && <Working label="Thinking…" />}
      <Failure of={rating} />
      {result?.ok === false && <Notice>{result.message}</Notice>}
      <div role="status">{result?.ok && <Comparison result={result} />}</div>
      <p>
        <button
          type="button"
          class={result?.ok ? "primary" : "link"}
          onClick={() => onDone(result?.ok === true && result.good)}
        >
          {result?.ok ? "Next" : "Skip for now"}
        </button>
      </p>
    </>
  );
}

function Comparison({ result: { sentences, good } }: { result: DrillResult }): VNode {
  return (
    <div class={good ? "comparison good" : "comparison"}>
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </div>
  );
}
