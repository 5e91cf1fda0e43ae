import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../base/phrases.ts";
import type { Review, ReviewedTurn } from "../../solve/wordle/review.ts";
import type { Letters } from "../../words/letters.ts";
import { TextField } from "../parts/fields.tsx";
import { Figures } from "../parts/figures.tsx";
import { MarkedWord } from "../parts/tiles.tsx";
import { makeAddress, type Params } from "../shell/address.ts";
import { setParams } from "../shell/router.ts";
import { AdvicePanel, Proof, RulesOptions, rulesOf } from "./parts.tsx";
import { useCoach, useLetters } from "./use-coach.ts";
import { useDraft } from "./use-draft.ts";

const EXAMPLE = makeAddress("coach", "review", { guesses: "adieu still grill drill" });

/** A finished game, turn by turn, with skill apart from luck. */
export function ReviewPage({ params }: { params: Params }): VNode {
  const letters = useLetters(params);
  const guesses = params.guesses?.match(/[^\s,]+/g) ?? undefined;
  const coaching = useCoach(
    params,
    guesses &&
      ((api, { words, time }) =>
        // A review takes up to twice the time that it is given.
        api.review(words, {
          ...rulesOf(params),
          guesses,
          answer: params.answer?.trim() || undefined,
          time: Math.min(time, 30),
        })),
  );
  const review = coaching.result;
  const turns = useMemo(
    () => review?.turns.map((turn, at) => <Turn key={at} turn={turn} letters={letters} />),
    [review],
  );
  return (
    <div class={guesses ? "spread reviewed" : "spread"}>
      <ReviewForm params={params} />
      <AdvicePanel of={coaching} headline={review && `${letters.upper(review.answer)}, turn by turn`}>
        {!guesses && (
          <p>
            A review weighs each guess against the best one, and tells what you chose from what chance did.{" "}
            <a href={EXAMPLE}>See an example</a>.
          </p>
        )}
        {review && (
          <>
            <Totals review={review} letters={letters} />
            <ol class="turns">{turns}</ol>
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
          setParams({ guesses, answer });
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
function Totals({ review: { expected, turns, answer }, letters }: { review: Review; letters: Letters }): VNode {
  const sum = (of: "cost" | "luck"): number => turns.reduce((total, turn) => total + turn[of], 0);
  const won = letters.key(turns[turns.length - 1].guess) === letters.key(answer);
  const figures = {
    "Best play": expected.toFixed(2),
    "Your choices": signed(sum("cost")),
    [sum("luck") < 0 ? "Bad luck" : "Good luck"]: signed(-sum("luck")),
  };
  return (
    <>
      <Figures of={won ? { ...figures, "You took": turns.length } : figures} />
      <small>All in guesses: best play’s average, and what your choices and luck added to it or took off.</small>
    </>
  );
}

function Turn({ turn, letters }: { turn: ReviewedTurn; letters: Letters }): VNode {
  const { guess, marks, before, after, cost, luck, sentence } = turn;
  return (
    <li>
      <div>
        <MarkedWord clue={{ letters: letters.of(guess), marks }} letters={letters} />
        <small>
          {counted(before, "word")}, then {after}
        </small>
      </div>
      <dl>
        <GuessBar name="Choice" guesses={cost} />
        <GuessBar name="Luck" guesses={-luck} />
      </dl>
      <p>{sentence}</p>
    </li>
  );
}

/** A bar from the middle: to the right for guesses added, to the left for guesses saved. One guess fills a side. */
function GuessBar({ name, guesses }: { name: string; guesses: number }): VNode {
  return (
    <div class="swing">
      <dt>{name}</dt>
      <dd>
        <span>
          <i class={guesses < 0 ? "saved" : "added"} style={{ width: `${50 * Math.min(1, Math.abs(guesses))}%` }} />
        </span>
        {signed(guesses)}
      </dd>
    </div>
  );
}
