import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { counted } from "../../base/phrases.ts";
import { MARK_NAMES, Mark } from "../../games/marks.ts";
import { WORDLE_LENGTHS } from "../../games/vocabulary.ts";
import type { GivenClue } from "../../solve/wordle/clues.ts";
import type { Letters } from "../../words/letters.ts";
import { Choice, InlineForm, named, TextField } from "../parts/fields.tsx";
import { Notice } from "../parts/notice.tsx";
import { Legend, MARK_CLASSES } from "../parts/tiles.tsx";
import { makeAddress, oneOf, type Params } from "../shell/address.ts";
import { setParams } from "../shell/router.ts";
import { toFault } from "../workers/fault.ts";
import { WordleAdvice } from "./advice.tsx";
import { AdvicePanel, RulesOptions, rulesOf } from "./parts.tsx";
import { addRows, endsUnmarked, readRows, writeRows } from "./rows.ts";
import { useCoach, useLetters } from "./use-coach.ts";
import { useDraft } from "./use-draft.ts";

const NEXT_MARK = { [Mark.Absent]: Mark.Misplaced, [Mark.Misplaced]: Mark.Exact, [Mark.Exact]: Mark.Absent };

function setRows(rows: readonly GivenClue[], unmarked = false): void {
  setParams({ clues: writeRows(rows), unmarked: unmarked ? "1" : "", next: "" });
}

function rowsOf({ clues = "" }: Params, letters: Letters): { rows: GivenClue[]; damaged?: boolean } {
  try {
    return { rows: readRows(clues, letters) };
  } catch {
    return { rows: [], damaged: true };
  }
}

/** Advice on a game that is being played anywhere. */
export function WordleCoach({ params }: { params: Params }): VNode {
  const letters = useLetters(params);
  const { rows, damaged } = rowsOf(params, letters);
  const [typed = "", setTyped] = useDraft("guess");
  const unmarked = params.unmarked ? rows.at(-1) : undefined;
  const [refusal, setRefusal] = useState<string>();
  const length = rows[0]?.letters.length ?? oneOf(params.length, WORDLE_LENGTHS, 5);
  const won = rows.at(-1)?.marks.every((mark) => mark === Mark.Exact);
  const question = { ...rulesOf(params), length, clues: rows, next: params.next || undefined };
  const coaching = useCoach(
    params,
    won || unmarked
      ? undefined
      : (api, { words, time, onProgress }) => api.adviseWordle(words, { ...question, time }, onProgress),
  );
  const { result, busy, long } = coaching;

  function add(text: string): void {
    try {
      if (text.trim()) setRows(addRows(rows, text, letters), endsUnmarked(text));
      setTyped("");
      setRefusal(undefined);
    } catch (error) {
      setRefusal(toFault(error).message);
    }
  }

  const advice = useMemo(
    () =>
      result && (
        <WordleAdvice advice={result} coaching={coaching} letters={letters} fixed={!!question.next} onPlay={add} />
      ),
    [result, busy, long, params],
  );

  return (
    <div class="spread">
      <section class="stack">
        <h1>Your game so far</h1>
        {damaged && <Notice>The guesses in this link are damaged. Type them again below.</Notice>}
        {rows.length > 0 ? (
          <>
            <Board rows={rows} letters={letters} />
            <small>
              Tap a letter once if it is elsewhere (yellow in other games), and twice if it is in place (green).
            </small>
            <Legend />
          </>
        ) : (
          <p>Type each guess from a game that you are playing anywhere, then tap its letters to mark them.</p>
        )}
        <InlineForm action="Add" onSubmit={() => add(typed)}>
          <TextField
            label={rows.length > 0 ? "Your next guess" : "Your first guess"}
            value={typed}
            onChange={setTyped}
          />
        </InlineForm>
        {refusal && <Notice>{refusal}</Notice>}
        <RulesOptions params={params}>
          {rows.length === 0 && (
            <Choice
              label="Letters"
              value={length}
              options={named(WORDLE_LENGTHS)}
              onChange={(to) => setParams({ length: `${to}`, next: "" })}
            />
          )}
        </RulesOptions>
      </section>
      <AdvicePanel
        of={coaching}
        headline={
          won
            ? `Solved in ${rows.length}`
            : unmarked
              ? `Mark ${letters.upper(unmarked.guess)}`
              : result && `${counted(result.remaining, "word")} left`
        }
      >
        {!won && !unmarked && rows.length >= question.maxGuesses && (
          <p class="notice">That was the last guess. If your game allows more, change the rules.</p>
        )}
        {question.next && (
          <p>
            <button type="button" class="link" onClick={() => setParams({ next: "" })}>
              Back to the best guess
            </button>
          </p>
        )}
        {won ? (
          <p>
            <a
              class="button primary"
              href={makeAddress("coach", "review", {
                ...params,
                clues: "",
                guesses: rows.map(({ guess }) => guess).join(" "),
              })}
            >
              Review this game
            </a>
          </p>
        ) : unmarked ? (
          <MarkPrompt onAllAbsent={() => setRows(rows)} />
        ) : (
          advice
        )}
      </AdvicePanel>
    </div>
  );
}

function MarkPrompt({ onAllAbsent }: { onAllAbsent(): void }): VNode {
  return (
    <>
      <p>Tap the letters of your last guess until they match your game.</p>
      <p>
        {/* The second tap of a double tap on "I played this" may land here. */}
        <button type="button" onClick={({ detail }) => detail < 2 && onAllAbsent()}>
          All its letters are absent
        </button>
      </p>
    </>
  );
}

function Board({ rows, letters }: { rows: readonly GivenClue[]; letters: Letters }): VNode {
  return (
    <div class="clue-board" style={{ "--length": rows[0].letters.length }}>
      {rows.map((row, line) => (
        <fieldset key={line} class="tiles" aria-label={`Guess ${line + 1}`}>
          {row.marks.map((mark, at) => (
            <button
              key={at}
              type="button"
              class={`tile ${MARK_CLASSES[mark]}`}
              aria-label={`${letters.upper(row.letters[at])}, ${MARK_NAMES[mark]}`}
              onClick={() => setRows(rows.with(line, { ...row, marks: row.marks.with(at, NEXT_MARK[mark]) }))}
            >
              {letters.upper(row.letters[at])}
            </button>
          ))}
          <button
            type="button"
            class="remove"
            aria-label={`Remove ${row.guess}`}
            onClick={() => setRows(rows.toSpliced(line, 1))}
          >
            ×
          </button>
        </fieldset>
      ))}
    </div>
  );
}
