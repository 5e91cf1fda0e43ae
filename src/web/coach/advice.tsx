import type { VNode } from "preact";
import { counted } from "../../base/phrases.ts";
import type { Advice } from "../../solve/wordle/advice.ts";
import type { Rating } from "../../solve/wordle/solver.ts";
import type { Letters } from "../../words/letters.ts";
import { InlineForm, TextField } from "../parts/fields.tsx";
import { useGradually } from "../parts/paged.tsx";
import { setParams } from "../shell/router.ts";
import { Candidates, Proof } from "./parts.tsx";
import { Split } from "./split.tsx";
import type { Coaching } from "./use-coach.ts";
import { useDraft } from "./use-draft.ts";

interface Props {
  readonly advice: Advice;
  readonly coaching: Coaching<Advice>;
  readonly letters: Letters;
  /** Whether the guess is one that the player asked about, and not the solver's choice. */
  readonly fixed: boolean;
  onPlay(word: string): void;
}

function describeOutlook({ average, worst, wins }: Rating, remaining: number): string {
  if (average === null)
    return wins === null ? "" : `It wins in time with ${wins} of the ${counted(remaining, "word")}.`;
  if (remaining === 1 && worst === 1) return "";
  return `Counting this one, ${average.toFixed(2)} guesses to go on average, and ${worst} at most.`;
}

export function WordleAdvice({ advice, coaching, letters, fixed, onPlay }: Props): VNode {
  const { guess, possible, remaining, alternatives, total } = advice;
  const claim = fixed
    ? "Proven: no play after it does better."
    : total === null
      ? "Proven: no guess is sure to win in time."
      : "Proven: no guess does better.";
  const parts = useGradually(3, 1);
  const role =
    remaining === 1 && possible
      ? "The only word that fits."
      : possible
        ? "It could be the answer."
        : "A probe: it cannot be the answer, but it tells the words apart.";
  return (
    <>
      {advice.widened && (
        <p class="notice">No common word fits, so these come from every accepted word. Check your marks.</p>
      )}
      <div class="verdict">
        <div>
          <small>{fixed ? "Your idea" : "Best guess"}</small>
          <h2>{letters.upper(guess)}</h2>
        </div>
        <button type="button" onClick={() => onPlay(guess)}>
          I played this
        </button>
      </div>
      <p>
        {role} {describeOutlook(advice, remaining)}
      </p>
      <Proof proven={advice.proven} claim={claim} of={coaching} />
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
          <Candidates words={advice.candidates} total={remaining} onPick={onPlay} />
        </>
      )}
    </>
  );
}

function Alternatives({ of, letters }: { of: readonly Rating[]; letters: Letters }): VNode {
  return (
    <table class="ratings">
      <thead>
        <tr>
          <th>Guess</th>
          <th>On average</th>
          <th>At most</th>
        </tr>
      </thead>
      <tbody>
        {of.slice(0, 5).map(({ guess, possible, average, worst }) => (
          <tr key={guess}>
            <td>
              <button type="button" class="link" onClick={() => setParams({ next: guess })}>
                {letters.upper(guess)}
              </button>{" "}
              {!possible && <small>probe</small>}
            </td>
            <td>{average?.toFixed(2) ?? "may lose"}</td>
            <td>{average === null ? "–" : worst}</td>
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
