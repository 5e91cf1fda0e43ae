import "./statistics.css";
import { Fragment, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted, formatNumber } from "../../base/phrases.ts";
import { localDate } from "../../games/calendar.ts";
import { listSections } from "../../games/history/statistics.ts";
import type { Figures as GameFigures } from "../../games/kind.ts";
import { describeLanguage } from "../../games/share.ts";
import { download } from "../parts/download.ts";
import { FileButton } from "../parts/fields.tsx";
import { Figures } from "../parts/figures.tsx";
import { Failure, Working } from "../parts/notice.tsx";
import { language } from "../shell/language.ts";
import { keepStorage, storageFailed } from "../shell/store.ts";
import { games } from "../workers/clients.ts";
import { useAction } from "../workers/use-action.ts";
import { useTask } from "../workers/use-task.ts";
import { watchChanges } from "./changes.ts";
import { PastGames } from "./record/past-games.tsx";

/** Wins that took more guesses than this share the chart's last bar. */
const MAX_BARS = 12;
const USUAL_BARS = 6;

const nameFigures = ({ played, won, streak, bestStreak = 0 }: GameFigures): Record<string, string | number> => ({
  Played: formatNumber(played),
  Won: played > 0 ? `${Math.floor((100 * won) / played)}%` : "–",
  ...(streak !== undefined && { "Daily streak": streak, "Best streak": bestStreak }),
});

export function StatisticsPage(): VNode {
  const [change, setChange] = useState({});
  useEffect(() => watchChanges(() => setChange({})), []);
  const statistics = useTask(
    () => games.call((api) => api.readStatistics(localDate(new Date()), language.value)),
    [change],
  );
  const sections = statistics.result ? listSections(statistics.result) : [];
  return (
    <div class="spread statistics">
      <section class="stack">
        <h1>Your record</h1>
        <Failure of={statistics} />
        {statistics.busy && !statistics.result && <Working label="Counting…" />}
        {sections.map(({ title, size, figures }) => (
          <Fragment key={title}>
            <h2>{title}</h2>
            <Figures of={nameFigures(figures)} />
            {figures.distribution && figures.won > 0 && (
              <Distribution counts={figures.distribution.slice(size - 1)} fewest={size} />
            )}
          </Fragment>
        ))}
        {describeLanguage({ lang: language.value }).map((name) => (
          <small key={name}>The streaks are those of the {name} dailies. The other figures count every language.</small>
        ))}
        <PastGames change={change} />
      </section>
      <Transfer />
    </div>
  );
}

function Distribution({ counts, fewest }: { counts: readonly number[]; fewest: number }): VNode {
  const bars = counts.slice(0, MAX_BARS);
  for (const count of counts.slice(MAX_BARS)) bars[MAX_BARS - 1] += count;
  while (bars.length < USUAL_BARS) bars.push(0);
  const most = Math.max(1, ...bars);
  return (
    <figure>
      <ol class="distribution">
        {bars.map((count, at) => {
          const guesses = `${at + fewest}${at + 1 === MAX_BARS && counts.length > MAX_BARS ? "+" : ""}`;
          return (
            <li key={at} class={count === most ? "most" : undefined}>
              <span class="unseen">{`${counted(count, "win")} in ${guesses}`}</span>
              <span aria-hidden="true">{count || ""}</span>
              <i style={{ height: `${(8 * count) / most}rem` }} />
              <b aria-hidden="true">{guesses}</b>
            </li>
          );
        })}
      </ol>
      <figcaption>Wins, by the number of guesses</figcaption>
    </figure>
  );
}

function Transfer(): VNode {
  const action = useAction();
  return (
    <section class="stack aside">
      <h2>Take it with you</h2>
      <p>
        Your games are kept in this browser only. Export them as a backup, or to bring them to another device or the
        command line. Importing never counts a game twice.
      </p>
      <div class="row">
        <button type="button" onClick={() => action.run(exportFile)}>
          Export
        </button>
        <FileButton label="Import" onFiles={([file]) => file && action.run(() => importFile(file))} />
      </div>
      {action.busy && <Working label="Working…" />}
      <Failure of={action} />
      <p role="status">{action.result}</p>
    </section>
  );
}

async function exportFile(): Promise<string> {
  const name = `wordwright-${localDate(new Date())}.json`;
  download(await games.call((api) => api.exportGames()), name);
  return `Exported as ${name}.`;
}

async function importFile(file: File): Promise<string> {
  const { report, unsaved } = await games.call((api) => api.importGames(file));
  if (unsaved) storageFailed.set(true);
  keepStorage();
  return report.join(" ");
}
