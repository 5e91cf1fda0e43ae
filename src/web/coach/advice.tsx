import type { VNode } from "preact";
import { capitalise } from "../../base/phrases.ts";
import type { Advice } from "../../solve/wordle/advice.ts";
import type { Rating } from "../../solve/wordle/rating.ts";
import {
  describeProof,
  describeRareWords,
  describeRisk,
  isMasked,
  MASKED_WORD,
  percent,
} from "../../solve/wordle/sentences.ts";
import type { Letters } from "../../words/letters.ts";
import { InlineForm, TextField } from "../parts/fields.tsx";
import { useGradually } from "../parts/paged.tsx";
import { setParams } from "../shell/router.ts";
import { Candidates, Proof, Suggestion } from "./parts.tsx";
import { Split } from "./split.tsx";
import type { Coaching } from "./use-coach.ts";
import { useDraft } from "./use-draft.ts";

interface AdviceProps {
  readonly advice: Advice;
  readonly coaching: Coaching<unknown>;
  readonly letters: Letters;
  /** Whether the guess is one that the player asked about, and not the solver's choice. */
  readonly fixed: boolean;
  onPlay(word: string): void;
}

function describeRole({ possible, fits, remaining, rare }: Advice): string {
  if (!possible) return `A probe: it ${fits ? "is unlikely to" : "cannot"} be the answer.`;
  if (remaining > 1) return "It could be the answer.";
  return rare > 0 ? "By far the likeliest word that fits." : "The only word that fits.";
}

function describeOutlook(advice: Advice): string {
  const { expected, worst, remaining, winChance } = advice;
  if (worst === null)
    return `${capitalise(describeRisk(advice))}${winChance ? `, or ${percent(winChance)} of games` : ""}.`;
  if (remaining === 1 && worst === 1) return "";
  return `Counting this one, expect ${expected?.toFixed(2)} more guesses. None of the words left takes more than ${worst}.`;
}

export function WordleAdvice({ advice, coaching, letters, fixed, onPlay }: AdviceProps): VNode {
  const { guess, remaining, alternatives, total, rare } = advice;
  const parts = useGradually(3, 1);
  return (
    <>
      {advice.warning && <p class="notice">{advice.warning}</p>}
      <Suggestion
        title={fixed ? "Your idea" : total === null ? "Best try" : "Best guess"}
        guess={guess}
        letters={letters}
        onPlay={onPlay}
      />
      <p>
        {describeRole(advice)} {describeOutlook(advice)} {isMasked(guess) && MASKED_WORD}
      </p>
      <Proof proven={advice.proven} claim={describeProof(advice, fixed)} of={coaching} />
      {remaining > 1 && parts > 1 && (
        <>
          <h2>How {letters.upper(guess)} splits them</h2>
          <Split groups={advice.groups} remaining={remaining} />
        </>
      )}
      {remaining > 1 && parts > 2 && (
        <>
          <h2>Other guesses</h2>
          {alternatives.length > 0 && <Alternatives of={alternatives} letters={letters} />}
          <WhatIf />
          <Candidates chances={advice.chances} total={remaining} onPick={onPlay} />
        </>
      )}
      {rare > 0 && <small>{describeRareWords(rare)}</small>}
    </>
  );
}

function Alternatives({ of, letters }: { of: readonly Rating[]; letters: Letters }): VNode {
  const shown = of.slice(0, 5);
  // A loss counts in `expected` as one guess past the limit, which would look like a mistake.
  const isRisky = shown.some(({ worst }) => worst === null);
  return (
    <table class="ratings">
      <thead>
        <tr>
          <th>Guess</th>
          {isRisky ? (
            <th>Chance of winning</th>
          ) : (
            <>
              <th>Expected</th>
              <th>At most</th>
            </>
          )}
        </tr>
      </thead>
      <tbody>
        {shown.map(({ guess, possible, expected, worst, winChance }) => (
          <tr key={guess}>
            <td>
              <button type="button" class="link" onClick={() => setParams({ next: guess })}>
                {letters.upper(guess)}
              </button>{" "}
              {!possible && <small>probe</small>}
            </td>
            {isRisky ? (
              <td>{winChance === null ? "not known" : percent(winChance)}</td>
            ) : (
              <>
                <td>{expected?.toFixed(2)}</td>
                <td>{worst}</td>
              </>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function WhatIf(): VNode {
  const [word = "", setWord] = useDraft("next");
  return (
    <InlineForm action="Rate it" onSubmit={() => setParams({ next: word.trim() })}>
      <TextField label="Have another word in mind?" value={word} onChange={setWord} />
    </InlineForm>
  );
}
