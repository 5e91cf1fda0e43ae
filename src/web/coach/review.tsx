import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { counted, formatNumber } from "../../base/phrases.ts";
import { GameStatus } from "../../games/game.ts";
import { markLetters } from "../../games/marks.ts";
import { fitsClue } from "../../games/wordle/difficulty.ts";
import { isWin } from "../../solve/wordle/clues.ts";
import type { Review, ReviewedTurn } from "../../solve/wordle/review.ts";
import {
  ADVERSARY_LUCK,
  describeCoachGame,
  describeLeft,
  describeResult,
  isMasked,
} from "../../solve/wordle/sentences.ts";
import { MAX_SCORE, sumOver } from "../../solve/wordle/turn-figures.ts";
import type { Letters } from "../../words/letters.ts";
import { TextField } from "../parts/fields.tsx";
import { Figures } from "../parts/figures.tsx";
import { Notice } from "../parts/notice.tsx";
import { MarkedWord } from "../parts/tiles.tsx";
import { makeAddress, type Params } from "../shell/address.ts";
import { setParams } from "../shell/router.ts";
import { KeepReview } from "./keep-review.tsx";
import { AdvicePanel, Proof, RulesOptions, rulesOf } from "./parts.tsx";
import { rowsOf } from "./rows.ts";
import { useCoach, useLetters } from "./use-coach.ts";
import { useDraft } from "./use-draft.ts";

const EXAMPLE = makeAddress("coach", "review", { guesses: "adieu still grill drill" });

/** A finished game, turn by turn, with skill apart from luck. */
export function ReviewPage({ params }: { params: Params }): VNode {
  const letters = useLetters(params);
  const guesses = params.guesses?.match(/[^\s,]+/g) ?? undefined;
  const answer = params.answer?.trim() || undefined;
  // `lost` has the rows of a lost game. There is nothing to review until an answer that fits them is given.
  const misfit = answer && rowsOf(params.lost, letters).rows.find((row) => !fitsClue(letters.of(answer), row));
  const needsAnswer = (params.lost && !answer) || misfit;
  const coaching = useCoach(
    params,
    guesses && !needsAnswer
      ? // A review takes up to twice the time that it is given.
        (api, { words, limits }) =>
          api.review(words, {
            ...rulesOf(params),
            guesses,
            answer,
            adversary: Boolean(params.adversary),
            time: limits.time && Math.min(limits.time, 30),
          })
      : undefined,
  );
  const review = coaching.result;
  const turns = useMemo(
    () => review?.turns.map((turn, at) => <TurnReview key={at} turn={turn} letters={letters} />),
    [review],
  );
  return (
    <div class={guesses && !needsAnswer ? "spread reviewed" : "spread"}>
      <ReviewForm params={params} />
      <AdvicePanel of={coaching} headline={review && `${letters.upper(review.answer)}, turn by turn`}>
        {!guesses && (
          <p>
            A review weighs each guess against the best one, and tells what you chose from what chance did.{" "}
            <a href={EXAMPLE}>See an example</a>.
          </p>
        )}
        {misfit && (
          <Notice>{`${letters.upper(answer)} does not fit your marks for ${letters.upper(misfit.guess)}.`}</Notice>
        )}
        {needsAnswer && <p>Type the answer that your game showed, and then press Review.</p>}
        {review && (
          <>
            <Totals review={review} />
            <ol class="turns">{turns}</ol>
            <CoachGame review={review} letters={letters} />
            {!coaching.busy && <KeepReview review={review} params={params} lang={letters.lang} />}
            <Proof proven={review.turns.every(({ proven }) => proven)} claim="Every figure is proven." of={coaching} />
          </>
        )}
      </AdvicePanel>
    </div>
  );
}

function ReviewForm({ params }: { params: Params }): VNode {
  // The drafts belong to one address, so a link to another game shows that game's words.
  const address = `${params.guesses}/${params.answer}`;
  const [guesses = params.guesses, setGuesses] = useDraft(`guesses ${address}`);
  const [answer = params.answer, setAnswer] = useDraft(`answer ${address}`);
  return (
    <section class="stack">
      <h1>Skill or luck?</h1>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const isSameGame = guesses === params.guesses && answer === params.answer;
          setParams({
            guesses,
            answer,
            lost: guesses === params.guesses ? params.lost : "",
            game: isSameGame ? params.game : "",
            adversary: isSameGame ? params.adversary : "",
          });
          setGuesses(undefined);
          setAnswer(undefined);
        }}
      >
        <TextField
          label="Your guesses, in order"
          value={guesses}
          placeholder="crane moist ghost"
          onChange={setGuesses}
        />
        <TextField label="The answer, if it was not your last guess" value={answer} onChange={setAnswer} />
        <p>
          <button type="submit" class="primary">
            Review
          </button>
        </p>
      </form>
      <RulesOptions params={params} />
    </section>
  );
}

function signed(guesses: number): string {
  const size = Math.abs(guesses).toFixed(2);
  return size === "0.00" ? "0" : `${guesses < 0 ? "−" : "+"}${size}`;
}

/** The figures that add up to the guesses taken. Luck saves guesses, so its sign is reversed here. */
function Totals({ review }: { review: Review }): VNode {
  const { expected, turns, scores, status } = review;
  const luck = sumOver(turns, "luck");
  const figures = {
    "Best play": expected.toFixed(2),
    "Your choices": signed(sumOver(turns, "cost")),
    [luck < 0 ? "Bad luck" : "Good luck"]: signed(-luck),
  };
  return (
    <>
      <p>
        {describeResult(review)} Out of {MAX_SCORE}, your skill was <b>{scores.skill}</b> and your luck{" "}
        <b>{scores.luck}</b>. {review.adversary && ADVERSARY_LUCK}
      </p>
      <Figures of={status === GameStatus.Won ? { ...figures, "You took": turns.length } : figures} />
      <small>All in guesses: best play’s average, and what your choices and luck added to it or took off.</small>
    </>
  );
}

const WORDS_SHOWN = 8;

function TurnReview({ turn, letters }: { turn: ReviewedTurn; letters: Letters }): VNode {
  const { guess, marks, before, after, cost, luck, scores, sentence } = turn;
  return (
    <li>
      <div>
        <MarkedWord clue={{ letters: letters.of(guess), marks }} letters={letters} />
        <small>
          {counted(before, "word")}, then {formatNumber(after)}
        </small>
      </div>
      <dl>
        <GuessBar name={`Skill ${scores.skill}`} guesses={cost} />
        <GuessBar name={`Luck ${scores.luck}`} guesses={-luck} />
      </dl>
      <p>
        {sentence}
        {!isWin(turn) && <small class="left">{describeLeft(turn, WORDS_SHOWN)} </small>}
      </p>
    </li>
  );
}

function CoachGame({ review, letters }: { review: Review; letters: Letters }): VNode {
  return (
    <div class="stack coach-game">
      <h2>{describeCoachGame(review)}</h2>
      {review.coach
        .filter((guess) => !isMasked(guess))
        .map((guess) => (
          <MarkedWord
            key={guess}
            clue={{ letters: letters.of(guess), marks: markLetters(letters.of(guess), letters.of(review.answer)) }}
            letters={letters}
          />
        ))}
    </div>
  );
}

/** A bar from the middle: to the right for guesses added, to the left for guesses saved. One guess fills a side. */
function GuessBar({ name, guesses }: { name: string; guesses: number }): VNode {
  return (
    <div class="guess-bar">
      <dt>{name}</dt>
      <dd>
        <span>
          <i class={guesses < 0 ? "saved" : "added"} style={{ width: `${50 * Math.min(1, Math.abs(guesses))}%` }} />
        </span>
        {signed(guesses) === "0" ? "0" : `${guesses < 0 ? "saved" : "cost"} ${Math.abs(guesses).toFixed(2)}`}
      </dd>
    </div>
  );
}
