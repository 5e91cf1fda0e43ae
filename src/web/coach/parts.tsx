// What the coach's pages have in common.
import type { ComponentChildren, VNode } from "preact";
import { Difficulty } from "../../games/wordle/difficulty.ts";
import { isMasked, percent } from "../../solve/wordle/sentences.ts";
import type { Letters } from "../../words/letters.ts";
import { WordChooser } from "../lists/my-lists.tsx";
import { once } from "../parts/clicks.ts";
import { Disclosure } from "../parts/disclosure.tsx";
import { Select } from "../parts/fields.tsx";
import { Working } from "../parts/notice.tsx";
import { Paged } from "../parts/paged.tsx";
import { ResultsPanel } from "../parts/results-panel.tsx";
import { DifficultyChoice, GUESS_OPTIONS } from "../play/options.tsx";
import { GUESS_LIMITS } from "../play/settings.ts";
import { oneOf, type Params } from "../shell/address.ts";
import { setParams } from "../shell/router.ts";
import { useStore } from "../shell/store.ts";
import { type Coaching, proofProgress } from "./use-coach.ts";

export function rulesOf({ mode, limit }: Params): { difficulty: Difficulty; maxGuesses: number } {
  return {
    difficulty: oneOf(mode, Object.values(Difficulty), Difficulty.Normal),
    maxGuesses: oneOf(limit, GUESS_LIMITS, 6) || Infinity,
  };
}

export function RulesOptions({ params, children }: { params: Params; children?: ComponentChildren }): VNode {
  const { difficulty, maxGuesses } = rulesOf(params);
  const limit = maxGuesses < Infinity ? maxGuesses : 0;
  return (
    <Disclosure
      summary={`Rules: ${difficulty} mode, ${limit || "any number of"} guesses${params.words ? ", my lists" : ""}`}
    >
      {children}
      <DifficultyChoice value={difficulty} onChange={(mode) => setParams({ mode })} />
      <Select label="Guesses" value={limit} options={GUESS_OPTIONS} onChange={(to) => setParams({ limit: `${to}` })} />
      <CoachWords params={params} />
    </Disclosure>
  );
}

export function CoachWords({ params }: { params: Params }): VNode {
  return <WordChooser value={params.words ? "own" : ""} onChange={(words) => setParams({ words })} />;
}

export function AdvicePanel(props: {
  of: Coaching<unknown>;
  headline: string | undefined;
  children: ComponentChildren;
}): VNode {
  return <ResultsPanel label="Advice" progress={<Thinking />} {...props} />;
}

function Thinking(): VNode {
  return <Working label="Thinking…" done={useStore(proofProgress)} />;
}

export function Suggestion(props: {
  title: string;
  guess: string;
  letters: Letters;
  onPlay(word: string): void;
}): VNode {
  const { title, guess, letters, onPlay } = props;
  return (
    <div class="verdict">
      <div>
        <small>{title}</small>
        <h2>{letters.upper(guess)}</h2>
      </div>
      {!isMasked(guess) && (
        <button type="button" onClick={() => onPlay(guess)}>
          I played this
        </button>
      )}
    </div>
  );
}

/** Says whether a result is proven, and offers a longer search if it is not. */
export function Proof({ proven, claim, of }: { proven: boolean; claim: string; of: Coaching<unknown> }): VNode {
  if (proven) return <p class="proof proven">{claim}</p>;
  return (
    <p class="proof">
      Not proven: the best found in {of.long && !of.busy ? "a longer search" : "a quick search"}.{" "}
      {(!of.long || of.busy) && (
        <button type="button" class="link" onClick={once(() => of.setLong(!of.long))}>
          {of.long ? "Stop" : "Search for a minute"}
        </button>
      )}
    </p>
  );
}

interface CandidatesProps {
  /** The first of the `total` words that are left, likeliest first. */
  readonly chances: Readonly<Record<string, number>>;
  readonly total: number;
  onPick?(word: string): void;
}

export function Candidates({ chances, total, onPick }: CandidatesProps): VNode {
  return (
    <>
      <h2>The words left</h2>
      <Paged
        key={chances}
        class={onPick ? "chips" : "word-run"}
        items={Object.entries(chances)}
        total={total}
        page={30}
      >
        {([word, chance]) => {
          const label = (
            <>
              {word} <small>{percent(chance)}</small>
            </>
          );
          return onPick && !isMasked(word) ? (
            <button type="button" onClick={() => onPick(word)}>
              {label}
            </button>
          ) : (
            label
          );
        }}
      </Paged>
    </>
  );
}
