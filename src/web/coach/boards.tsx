import type { VNode } from "preact";
import { counted } from "../../base/phrases.ts";
import { BOARD_COUNTS } from "../../games/boards/boards.ts";
import { WORDLE_LENGTHS } from "../../games/vocabulary.ts";
import type { BoardsAdvice } from "../../solve/boards/advice.ts";
import {
  describeBoardsProof,
  describeOutlook,
  describeRole,
  describeWordsLeft,
  nameBoards,
} from "../../solve/boards/sentences.ts";
import { isWin } from "../../solve/wordle/clues.ts";
import type { Letters } from "../../words/letters.ts";
import { once } from "../parts/clicks.ts";
import { Disclosure } from "../parts/disclosure.tsx";
import { Choice, named } from "../parts/fields.tsx";
import { Notice } from "../parts/notice.tsx";
import { oneOf, type Params } from "../shell/address.ts";
import { setParams } from "../shell/router.ts";
import { ClueBoard, type ClueBoardProps, SlipNotice } from "./board.tsx";
import { addGuess, type BoardRows, cluesOf, readBoards, shownRows, writeBoards } from "./board-rows.ts";
import { DAMAGED_LINK, GuessForm, HOW_TO_MARK, LengthChoice, useGuessField } from "./guess-form.tsx";
import { AdvicePanel, CoachWords, Proof, Suggestion } from "./parts.tsx";
import { type Coaching, useCoach, useLetters } from "./use-coach.ts";
import { useKeptFocus } from "./use-kept-focus.ts";

const WORDS_SHOWN = 8;

function setBoards(boards: BoardRows, unmarked: boolean): void {
  setParams({ clues: writeBoards(boards), unmarked: unmarked ? "1" : "" });
}

/** Advice on a game of several boards that is being played anywhere. */
export function BoardsCoach({ params }: { params: Params }): VNode {
  const letters = useLetters(params);
  const count = oneOf(params.boards, BOARD_COUNTS, 4);
  const { boards, damaged } = readBoards(params.clues, count, letters);
  const field = useGuessField("boards", (text) => setBoards(addGuess(boards, text, letters), !text.includes("=")));
  const last = boards[0].at(-1);
  const length = last?.letters.length ?? oneOf(params.length, WORDLE_LENGTHS, 5);
  // Several boards take many taps, so the advice waits until the player says that the row is marked.
  const unmarked = Boolean(params.unmarked && last);
  const page = useKeptFocus(unmarked);
  const query = { boards: count, length, clues: cluesOf(boards) };
  const coaching = useCoach(
    params,
    unmarked ? undefined : (api, { words, limits }) => api.adviseBoards(words, { ...query, ...limits }),
  );
  const advice = unmarked ? undefined : coaching.result?.advice;
  // The last result stays on the page while the next is found, but its slip may be in a row that has gone.
  const { slip, board: atFault } = (!unmarked && !coaching.busy && coaching.result) || {};
  const boardAt = (at: number): ClueBoardProps => ({
    rows: shownRows(boards[at]),
    letters,
    slip: at === atFault ? slip : undefined,
    onChange: (changed) => setBoards(boards.with(at, [...changed, ...boards[at].slice(changed.length)]), unmarked),
  });
  const open = boards.filter((rows) => !rows.some(isWin)).length;

  const removeLast = (): void =>
    setBoards(
      boards.map((rows) => rows.slice(0, -1)),
      false,
    );

  function headline(): string {
    if (last && unmarked) return `Mark ${letters.upper(last.guess)}`;
    return open > 0 ? `${counted(open, "board")} open` : "Every board is solved";
  }

  return (
    <div class="spread boards-coach" {...page}>
      <section class="stack">
        <h1>Your boards so far</h1>
        {damaged && <Notice>{DAMAGED_LINK}</Notice>}
        {last ? (
          <>
            <div class="clue-boards">
              {boards.map((_, at) => (
                <fieldset key={at}>
                  <legend>Board {at + 1}</legend>
                  <ClueBoard {...boardAt(at)} fixed />
                </fieldset>
              ))}
            </div>
            <small>{HOW_TO_MARK}</small>
            <div class="row">
              {unmarked && (
                <button type="button" class="primary" onClick={() => setBoards(boards, false)}>
                  Done marking
                </button>
              )}
              <button type="button" onClick={once(removeLast)}>
                Remove {letters.upper(last.guess)}
              </button>
              <button type="button" onClick={() => setBoards([], false)}>
                Start another
              </button>
            </div>
          </>
        ) : (
          <>
            <p>Type each guess from a game of several boards, then tap its letters on each board to mark them.</p>
            <Choice
              label="Boards"
              value={count}
              options={named(BOARD_COUNTS)}
              onChange={(to) => setParams({ boards: `${to}` })}
            />
          </>
        )}
        {open > 0 && <GuessForm field={field} isFirst={!last} />}
        <Disclosure summary={`Words: ${length} letters${params.words ? ", my lists" : ""}`}>
          {!last && <LengthChoice length={length} />}
          <CoachWords params={params} />
        </Disclosure>
      </section>
      <AdvicePanel of={coaching} headline={headline()}>
        {unmarked && <p>Mark your last guess on each board, and then press “Done marking”.</p>}
        {atFault !== undefined && <SlipNotice lead={`No word fits board ${atFault + 1}.`} {...boardAt(atFault)} />}
        {advice && <Advice advice={advice} coaching={coaching} letters={letters} onPlay={field.add} />}
      </AdvicePanel>
    </div>
  );
}

interface AdviceProps {
  readonly advice: BoardsAdvice;
  readonly coaching: Coaching<unknown>;
  readonly letters: Letters;
  onPlay(word: string): void;
}

function Advice({ advice, coaching, letters, onPlay }: AdviceProps): VNode | null {
  const { guess, proven } = advice;
  if (guess === null) return null;
  return (
    <>
      <Suggestion title="Best guess" guess={guess} letters={letters} onPlay={onPlay} />
      <p>
        {describeRole(advice)} {describeOutlook(advice)}
      </p>
      <Proof proven={proven} claim={describeBoardsProof(false)} of={coaching} />
      <h2>The words left</h2>
      <ul class="boards-left">
        {nameBoards(advice).map(({ name, board }) => (
          <li key={name}>
            <b>{name}:</b> {describeWordsLeft(board, WORDS_SHOWN)}
          </li>
        ))}
      </ul>
    </>
  );
}
