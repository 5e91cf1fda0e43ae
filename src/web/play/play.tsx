import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../base/phrases.ts";
import { Difficulty } from "../../games/wordle/difficulty.ts";
import { Tabs } from "../parts/tabs.tsx";
import { makeAddress, type Route } from "../shell/address.ts";
import { ChallengeLink } from "./challenge.tsx";
import type { Reply } from "./engine/table.ts";
import { GameTable } from "./game-page.tsx";
import { Options } from "./options.tsx";
import { StatisticsPage } from "./statistics.tsx";
import { type TableState, useTable } from "./use-session.ts";

const VIEWS = { "": "Daily", wordle: "Wordle", hangman: "Hangman", statistics: "Statistics" };

export function Play({ view, params: { date, code = "" } }: Route): VNode {
  function page(): VNode {
    if (view === "statistics") return <StatisticsPage />;
    if (view === "challenge") return <Challenge key={code} code={code} />;
    if (view === "wordle" || view === "hangman") return <Endless key={view} mode={view} />;
    return <Daily key={date} date={date} />;
  }
  return (
    <>
      <Tabs screen="play" current={view} views={VIEWS} />
      {page()}
    </>
  );
}

const inProgress = ({ reply }: TableState): boolean => !!reply && reply.view.guessCount > 0 && !reply.view.ending;

/** The rules in force, after `first`. */
function describeRules(reply: Reply | undefined, first?: string): string {
  if (!reply) return "";
  const { view, bookmark } = reply;
  const { level } = bookmark.settings;
  const parts =
    view.game === "wordle"
      ? [first ?? counted(view.length, "letter"), view.difficulty !== Difficulty.Normal && `${view.difficulty} mode`]
      : [counted(view.slots.filter(({ letter }) => letter).length, "letter"), level !== "any" && level];
  return [...parts, view.adversary && "adversary"].filter(Boolean).join(" · ");
}

const MONTHS = "January February March April May June July August September October November December".split(" ");

/** Not `Intl`, whose first use would hold up the first screen. */
function describeDate(date: string): string {
  const [year, month, day] = date.split("-").map(Number);
  return `${day} ${MONTHS[month - 1]} ${year}`;
}

const anotherWord = (
  <a class="button primary" href={makeAddress("play", "wordle")}>
    Play another word
  </a>
);

function Daily({ date }: { date?: string }): VNode {
  const [fresh, setFresh] = useState(false);
  const table = useTable({ mode: "daily", date, fresh }, "daily");
  const daily = table.reply?.daily;
  function openToday(): void {
    setFresh(true);
    table.nextWord();
  }
  // A tab that was left open overnight, with no guess made, has nothing to hold on to.
  const untouched = daily?.isOutdated && table.reply?.view.guessCount === 0;
  useEffect(() => void (untouched && openToday()), [untouched]);
  return (
    <GameTable
      table={table}
      title={`${date ? "Archive" : "Daily word"}${daily ? ` No.\u00a0${daily.number}` : ""}`}
      subtitle={describeRules(table.reply, daily && describeDate(daily.date))}
      tools={
        <>
          {daily?.isOutdated && (
            <button type="button" class="primary" onClick={openToday}>
              Play today’s word
            </button>
          )}
          <Options mode="daily" inProgress={inProgress(table)} />
        </>
      }
      onward={anotherWord}
      shareable
    >
      <ChallengeLink />
    </GameTable>
  );
}

function Endless({ mode }: { mode: "wordle" | "hangman" }): VNode {
  const table = useTable({ mode }, mode);
  return (
    <GameTable
      table={table}
      title={VIEWS[mode]}
      subtitle={describeRules(table.reply)}
      tools={<Options mode={mode} inProgress={inProgress(table)} />}
      onward={
        <button type="button" class="primary" onClick={table.nextWord}>
          Next word
        </button>
      }
      shareable
    >
      {mode === "wordle" && <ChallengeLink />}
    </GameTable>
  );
}

function Challenge({ code }: { code: string }): VNode {
  const table = useTable({ mode: "challenge", code }, code);
  return (
    <GameTable
      table={table}
      title="A challenge"
      subtitle={describeRules(table.reply, "A word chosen for you")}
      tools={table.reply && <Options mode="challenge" inProgress={inProgress(table)} />}
      onward={anotherWord}
      shareable
    >
      <ChallengeLink />
    </GameTable>
  );
}
