import { Fragment, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BOARD_COUNTS } from "../../games/boards/boards.ts";
import { FIRST_DAILY, localDate } from "../../games/calendar.ts";
import { USUAL_LENGTH, WORDLE_LENGTHS } from "../../games/vocabulary.ts";
import { formatDate } from "../parts/date.ts";
import { Choice, InlineForm, named } from "../parts/fields.tsx";
import { makeAddress } from "../shell/address.ts";
import { go } from "../shell/router.ts";
import { useStore } from "../shell/store.ts";
import { ChallengeLink } from "./challenge.tsx";
import { describeGame, GamePage, PlayAnother } from "./game-page.tsx";
import { DifficultyChoice, Options, useSettings } from "./options.tsx";
import { settings } from "./settings.ts";
import { useSession } from "./use-session.ts";

function dailyAddress(boards?: number, date?: string): string {
  return makeAddress("play", "", { boards: boards?.toString(), date });
}

export function DailyPage({ date, boards }: { date?: string; boards?: number }): VNode {
  const [fresh, setFresh] = useState(false);
  const { dailyLength: length, difficulty } = useStore(settings);
  const game = boards ? "boards" : "wordle";
  const session = useSession({
    mode: "daily",
    game,
    options: { date, fresh, length, ...(boards ? { boards } : { difficulty }) },
  });
  const noun = boards ? "puzzle" : "word";
  const { view } = session.reply ?? {};
  const daily = view?.daily;
  function openToday(): void {
    if (date) go(dailyAddress(boards));
    else if (fresh) session.opening.retry();
    else setFresh(true);
  }
  // A tab that was left open overnight, with no move made, goes on to the new puzzle.
  const untouched = daily?.isOutdated && !view?.begun;
  useEffect(() => void (untouched && openToday()), [untouched]);
  const size = daily && daily.length !== USUAL_LENGTH ? `, ${daily.length}\u00a0letters` : "";
  return (
    <GamePage
      session={session}
      title={`${daily?.archive ? "Archive" : boards ? "Daily" : "Daily word"}${daily ? ` No.\u00a0${daily.number}` : ""}${size}`}
      subtitle={describeGame(session.reply, daily && formatDate(daily.date))}
      tools={
        <>
          {daily?.isOutdated && (
            <button type="button" class="primary" onClick={openToday}>
              Play today’s {noun}
            </button>
          )}
          <Options view={view} note="This game has begun, so a new mode applies from the next game.">
            <DailyOptions boards={boards} />
          </Options>
        </>
      }
      onward={<PlayAnother game={game} />}
      shareable
    >
      {daily?.unfinished && (
        <p>
          <a href={dailyAddress(boards, daily.unfinished)}>Finish yesterday’s {noun}</a>, which still counts for your
          streak.
        </p>
      )}
      <OtherDailies boards={boards} date={date} />
      <ChallengeLink />
    </GamePage>
  );
}

function OtherDailies({ boards, date }: { boards?: number; date?: string }): VNode {
  const others = [undefined, ...BOARD_COUNTS].filter((count) => count !== boards);
  return (
    <p>
      Other dailies:{" "}
      {others.map((count, at) => (
        <Fragment key={count}>
          {at > 0 && ", "}
          <a href={dailyAddress(count, date)}>{count ? `${count}\u00a0boards` : "one\u00a0word"}</a>
        </Fragment>
      ))}
    </p>
  );
}

function DailyOptions({ boards }: { boards?: number }): VNode {
  const bind = useSettings();
  const today = localDate(new Date());
  const [date, setDate] = useState("");
  const play = (): void => go(dailyAddress(boards, date));
  return (
    <>
      <Choice
        label="Letters"
        options={named(WORDLE_LENGTHS)}
        note="Each length has its own daily word."
        {...bind("dailyLength")}
      />
      {!boards && <DifficultyChoice {...bind("difficulty")} />}
      <InlineForm action="Play" onSubmit={play}>
        <label class="field">
          <span>An earlier day (it counts for your streak only if you began it that day)</span>
          <input
            type="date"
            required
            min={FIRST_DAILY}
            max={today}
            value={date}
            onInput={(event) => setDate(event.currentTarget.value)}
          />
        </label>
      </InlineForm>
    </>
  );
}
