import "./record.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { describeOutcome } from "../../../app/record/games.ts";
import { counted } from "../../../base/phrases.ts";
import { formatDate } from "../../parts/date.ts";
import { Failure, Working } from "../../parts/notice.tsx";
import { Paged } from "../../parts/paged.tsx";
import { makeAddress } from "../../shell/address.ts";
import { games } from "../../workers/clients.ts";
import { useTask } from "../../workers/use-task.ts";
import type { ListedGame } from "../engine/record.ts";
import { reviewAddress } from "../wordle/face.tsx";
import { Chart } from "./chart.tsx";

/** The chart of recent games, and the list of all. `change` is new whenever the history is. */
export function PastGames({ change }: { change: object }): VNode {
  const past = useTask(() => games.call((api) => api.readPastGames()), [change]);
  const { listed = [], charted = [], total = 0, trend } = past.result ?? {};
  return (
    <>
      <Failure of={past} />
      {charted.length > 0 && (
        <>
          <h2>Over time</h2>
          {trend && <p>{trend}</p>}
          <Chart games={charted} />
          <Improve unreviewed={charted.filter(({ rules, skill }) => rules && skill === null)} />
        </>
      )}
      {total > 0 && (
        <>
          <h2>Past games</h2>
          <Paged class="past-games" items={listed} total={total} page={15}>
            {(game) => <Row game={game} />}
          </Paged>
        </>
      )}
    </>
  );
}

function Improve({ unreviewed }: { unreviewed: readonly ListedGame[] }): VNode {
  const [ids, setIds] = useState<readonly string[]>([]);
  const reviewing = useTask(
    async (superseded) => {
      for (const id of ids) if (!superseded.aborted) await games.call((api) => api.reviewPastGame(id));
    },
    [ids],
  );
  const busy = ids.length > 0 && reviewing.busy;
  // A game on a list of the player's own cannot be scored here, which shows only when it is tried.
  const untried = unreviewed.filter(({ id }) => reviewing.fault || !ids.includes(id));
  return (
    <>
      <div class="row">
        <a class="button primary" href={makeAddress("play", "drill")}>
          Drill your costliest guesses
        </a>
        {untried.length > 0 && !busy && (
          <button type="button" onClick={() => setIds(untried.map(({ id }) => id).reverse())}>
            Score {counted(untried.length, "game")}
          </button>
        )}
      </div>
      {busy && <Working label="Reviewing…" done={1 - unreviewed.length / ids.length} />}
      <Failure of={reviewing} />
    </>
  );
}

function Row({ game }: { game: ListedGame }): VNode {
  const { date, title, answer, lang, rules, skill, luck } = game;
  return (
    <>
      <b lang={lang}>{rules ? <a href={reviewAddress({ ...game, ...rules })}>{answer}</a> : answer}</b>
      <span>{describeOutcome(game)}</span>
      <small>
        {formatDate(date, "medium")} · {title}
      </small>
      <small>{skill !== null && `skill ${skill}${luck === null ? "" : `, luck ${luck}`}`}</small>
    </>
  );
}
