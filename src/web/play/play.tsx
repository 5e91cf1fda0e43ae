import type { VNode } from "preact";
import { BOARD_COUNTS } from "../../games/boards/boards.ts";
import type { GameName } from "../../games/registry.ts";
import { lazyPage } from "../parts/lazy.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { oneOf, type Route } from "../shell/address.ts";
import { useStore } from "../shell/store.ts";
import { ChallengeLink } from "./challenge.tsx";
import { DailyPage } from "./daily.tsx";
import { FACES } from "./faces.ts";
import { describeGame, GamePage, PlayAnother } from "./game-page.tsx";
import { DifficultyChoice, Options, useSettings } from "./options.tsx";
import { settings } from "./settings.ts";
import { useSession } from "./use-session.ts";

const DrillPage = lazyPage(async () => (await import("./record/drill.tsx")).DrillPage);
const StatisticsPage = lazyPage(async () => (await import("./statistics.tsx")).StatisticsPage);

const GAME_TITLES = Object.fromEntries(Object.entries(FACES).map(([name, { title }]) => [name, title]));
const VIEWS = { "": "Daily", ...GAME_TITLES, statistics: "Statistics" };

export function Play({ view, params: { date, boards, code = "" } }: Route): VNode {
  function page(): VNode {
    if (view === "statistics") return <StatisticsPage />;
    if (view === "drill") return <DrillPage />;
    if (view === "challenge") return <ChallengePage key={code} code={code} />;
    if (Object.hasOwn(FACES, view)) return <RandomWordsPage key={view} game={view as GameName} />;
    return <DailyPage key={`${date} ${boards}`} date={date} boards={oneOf(boards, BOARD_COUNTS, undefined)} />;
  }
  return (
    <>
      <Tabs screen="play" current={view === "drill" ? "statistics" : view} views={VIEWS} fresh />
      {page()}
    </>
  );
}

function RandomWordsPage({ game }: { game: GameName }): VNode {
  const face = FACES[game];
  const chosen = useStore(settings);
  const session = useSession({ mode: "random", game, ...face.request(chosen) });
  return (
    <GamePage
      session={session}
      title={face.title}
      subtitle={describeGame(session.reply)}
      tools={
        <>
          {face.dailyAddress && (
            <a class="button" href={face.dailyAddress(chosen)}>
              Daily
            </a>
          )}
          <Options view={session.reply?.view}>
            <face.Options />
          </Options>
        </>
      }
      onward={
        <button type="button" class="primary" onClick={() => session.play({ kind: "next" })}>
          Next {face.roundName ?? "word"}
        </button>
      }
      shareable
    >
      <ChallengeLink />
    </GamePage>
  );
}

function ChallengePage({ code }: { code: string }): VNode {
  const difficulty = useSettings()("difficulty");
  const session = useSession({ mode: "challenge", code, options: { difficulty: difficulty.value } });
  return (
    <GamePage
      session={session}
      title="A challenge"
      subtitle={describeGame(session.reply, "A word chosen for you")}
      tools={
        session.reply && (
          <Options view={session.reply.view}>
            <DifficultyChoice {...difficulty} />
          </Options>
        )
      }
      onward={<PlayAnother />}
      shareable
    >
      <ChallengeLink />
    </GamePage>
  );
}
