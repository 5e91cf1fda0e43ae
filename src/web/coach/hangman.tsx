import type { VNode } from "preact";
import { counted, formatNumber } from "../../base/phrases.ts";
import { GameStatus } from "../../games/game.ts";
import type { HangmanAdvice } from "../../solve/hangman/advice.ts";
import { LETTER_PROOF, shareOfWords } from "../../solve/hangman/sentences.ts";
import type { Letters } from "../../words/letters.ts";
import { named, Select, TextField } from "../parts/fields.tsx";
import { Paged } from "../parts/paged.tsx";
import { makeAddress, oneOf, type Params } from "../shell/address.ts";
import { setParams } from "../shell/router.ts";
import { AdvicePanel, CoachWords, Proof } from "./parts.tsx";
import { type Coaching, useCoach, useLetters } from "./use-coach.ts";

const LIVES = Array.from({ length: 12 }, (_, at) => at + 1);
const EXAMPLE = makeAddress("coach", "hangman", { pattern: "_a__e_", not: "st", lives: "3" });

export function HangmanCoach({ params }: { params: Params }): VNode {
  const { pattern = "", not } = params;
  const letters = useLetters(params);
  const lives = oneOf<number | undefined>(params.lives, LIVES, undefined);
  const coaching = useCoach(
    params,
    pattern.trim()
      ? (api, { words, limits, onProgress }) => api.adviseHangman(words, { pattern, not, lives, ...limits }, onProgress)
      : undefined,
    (api, words) => api.prepareHangman(words),
  );
  const advice = coaching.result;
  return (
    <div class="spread">
      <section class="stack">
        <h1>Which letter next?</h1>
        <TextField
          large
          label="The word so far, with ? for each blank"
          value={pattern}
          placeholder="?a??e?"
          onChange={(text) => setParams({ pattern: text })}
        />
        <TextField label="Letters that missed" value={not} onChange={(text) => setParams({ not: text })} />
        <Select<number>
          label="Lives left"
          value={lives ?? 0}
          options={[[0, "Six, less the misses"], ...named(LIVES)]}
          onChange={(left) => setParams({ lives: left ? `${left}` : "" })}
        />
        <CoachWords params={params} />
      </section>
      <AdvicePanel of={coaching} headline={advice && headline(advice)}>
        {!pattern.trim() && (
          <p>
            The coach finds the letter that wins the most games, which is not always the commonest one.{" "}
            <a href={EXAMPLE}>See an example</a>.
          </p>
        )}
        {advice?.status === GameStatus.Lost && (
          <p>Six letters have missed. If your game allows more, set the lives left.</p>
        )}
        {advice?.status === GameStatus.Playing && advice.remaining === 0 && (
          <p>Check the number of blanks, and that each letter is shown everywhere it stands.</p>
        )}
        {advice?.status === GameStatus.Playing && (
          <LetterAdvice advice={advice} coaching={coaching} letters={letters} />
        )}
        {advice && advice.remaining > 0 && advice.status !== GameStatus.Won && (
          <>
            <h2>The words left</h2>
            <Paged key={advice} class="word-run" items={advice.candidates} total={advice.remaining} page={30}>
              {(word) => word}
            </Paged>
          </>
        )}
      </AdvicePanel>
    </div>
  );
}

function headline({ status, remaining }: HangmanAdvice): string {
  if (status === GameStatus.Won) return "Solved";
  return status === GameStatus.Lost ? "The game is over" : `${counted(remaining, "word")} left`;
}

function LetterAdvice(props: { advice: HangmanAdvice; coaching: Coaching<unknown>; letters: Letters }): VNode | null {
  const { advice, coaching, letters } = props;
  const { letter, wins, remaining, alternatives } = advice;
  if (!letter) return null;
  const share = (count: number): string => shareOfWords(count, remaining);
  return (
    <>
      <div class="verdict">
        <div>
          <small>Best letter</small>
          <h2>{letters.upper(letter)}</h2>
        </div>
      </div>
      <p>
        With the best play after it, it wins {formatNumber(wins)} of the {counted(remaining, "word")}: {share(wins)}.
      </p>
      <Proof proven={advice.proven} claim={LETTER_PROOF} of={coaching} />
      {alternatives.length > 0 && (
        <table class="ratings">
          <thead>
            <tr>
              <th>Other letters</th>
              <th>In the word</th>
              <th>Wins</th>
            </tr>
          </thead>
          <tbody>
            {alternatives.slice(0, 5).map((other) => (
              <tr key={other.letter}>
                <td>
                  <b>{letters.upper(other.letter)}</b>
                </td>
                <td>{share(other.hits)}</td>
                <td>{share(other.wins)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
