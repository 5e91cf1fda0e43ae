import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../base/phrases.ts";
import { WORDLE_LENGTHS } from "../../games/vocabulary.ts";
import { type GivenClue, isWin } from "../../solve/wordle/clues.ts";
import { Notice } from "../parts/notice.tsx";
import { Legend } from "../parts/tiles.tsx";
import { makeAddress, oneOf, type Params } from "../shell/address.ts";
import { setParams } from "../shell/router.ts";
import { WordleAdvice } from "./advice.tsx";
import { ClueBoard, MarkPrompt, SlipNotice } from "./board.tsx";
import { DAMAGED_LINK, GuessForm, HOW_TO_MARK, LengthChoice, useGuessField } from "./guess-form.tsx";
import { AdvicePanel, Candidates, RulesOptions, rulesOf } from "./parts.tsx";
import { addRows, endsUnmarked, rowsOf, writeRows } from "./rows.ts";
import { useCoach, useLetters } from "./use-coach.ts";
import { useKeptFocus } from "./use-kept-focus.ts";

function setRows(rows: readonly GivenClue[], unmarked = false): void {
  setParams({ clues: writeRows(rows), unmarked: unmarked ? "1" : "", next: "" });
}

/** Advice on a game that is being played anywhere. */
export function WordleCoach({ params }: { params: Params }): VNode {
  const letters = useLetters(params);
  const { rows, damaged } = rowsOf(params.clues, letters);
  const field = useGuessField("guess", (text) => setRows(addRows(rows, text, letters), endsUnmarked(text)));
  const unmarked = params.unmarked ? rows.at(-1) : undefined;
  const page = useKeptFocus(Boolean(unmarked));
  const length = rows[0]?.letters.length ?? oneOf(params.length, WORDLE_LENGTHS, 5);
  const query = { ...rulesOf(params), length, clues: rows, next: params.next || undefined };
  const coaching = useCoach(
    params,
    unmarked
      ? undefined
      : (api, { words, limits, onProgress }) => api.adviseWordle(words, { ...query, ...limits }, onProgress),
  );
  const { result, busy, long } = coaching;
  const advice = unmarked ? undefined : result?.advice;
  // The last result stays on the page while the next is found, but its slip may be in a row that has gone.
  const checked = busy ? undefined : result;
  const board = { rows, letters, slip: checked?.slip, onChange: setRows };
  const won = rows.some(isWin);
  const over = !unmarked && (won || rows.length >= query.maxGuesses);

  function headline(): string | undefined {
    if (unmarked) return `Mark ${letters.upper(unmarked.guess)}`;
    if (over && result && !advice) return "Check the marks";
    if (over) return won ? `Solved in ${rows.findIndex(isWin) + 1}` : "The game is over";
    return advice && `${counted(advice.remaining, "word")} left`;
  }

  const shownAdvice = useMemo(
    () =>
      advice &&
      advice.total !== 0 && (
        <WordleAdvice advice={advice} coaching={coaching} letters={letters} fixed={!!query.next} onPlay={field.add} />
      ),
    [advice, busy, long, params],
  );

  return (
    <div class="spread" {...page}>
      <section class="stack">
        <h1>Your game so far</h1>
        {damaged && <Notice>{DAMAGED_LINK}</Notice>}
        {rows.length > 0 ? (
          <>
            <ClueBoard {...board} />
            <small>{HOW_TO_MARK}</small>
            <Legend />
          </>
        ) : (
          <p>Type each guess from a game that you are playing anywhere, then tap its letters to mark them.</p>
        )}
        {!over && <GuessForm field={field} isFirst={rows.length === 0} />}
        <RulesOptions params={params}>{rows.length === 0 && <LengthChoice length={length} />}</RulesOptions>
      </section>
      <AdvicePanel of={coaching} headline={headline()}>
        {unmarked && <MarkPrompt onAllAbsent={() => setRows(rows)} />}
        {checked && !checked.advice && <SlipNotice lead="No word fits." {...board} />}
        {checked?.advice && checked.slip && <SlipNotice lead="Only very rare words fit." {...board} />}
        {query.next && (
          <p>
            <button type="button" class="link" onClick={() => setParams({ next: "" })}>
              Back to the best guess
            </button>
          </p>
        )}
        {over ? <GameOver params={params} rows={rows} /> : shownAdvice}
        {over && !won && advice && <Candidates chances={advice.chances} total={advice.remaining} />}
      </AdvicePanel>
    </div>
  );
}

function GameOver({ params, rows }: { params: Params; rows: readonly GivenClue[] }): VNode {
  const wonAt = rows.findIndex(isWin);
  const guesses = (wonAt < 0 ? rows : rows.slice(0, wonAt + 1)).map(({ guess }) => guess).join(" ");
  const review = makeAddress("coach", "review", {
    ...params,
    clues: "",
    next: "",
    guesses,
    lost: wonAt < 0 ? writeRows(rows) : "",
  });
  return (
    <>
      {wonAt < 0 && <p>That was the last guess. If your game allows more, change the rules.</p>}
      <p class="game-over">
        <a class="button primary" href={review}>
          Review this game
        </a>
        <button type="button" onClick={() => setRows([])}>
          Start another
        </button>
      </p>
    </>
  );
}
