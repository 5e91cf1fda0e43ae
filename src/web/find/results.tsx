import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../base/phrases.ts";
import type { SquareLetters } from "../../find/matches.ts";
import { Check } from "../parts/fields.tsx";
import { Failure, Working } from "../parts/notice.tsx";
import type { Params } from "../shell/address.ts";
import { setParams } from "../shell/router.ts";
import { DefinitionDialog, openDefinition } from "./definition.tsx";
import type { Found } from "./engine.ts";
import type { Finding } from "./use-finder.ts";

interface Props {
  readonly finding: Finding<Found>;
  readonly params: Params;
  /** Puts a letter into a square. */
  onPick?(position: number, letter: string): void;
  /** What to show until there is a search. */
  readonly children: ComponentChildren;
}

export function Results({ finding, params, onPick, children }: Props): VNode {
  const { result, busy, fault } = finding;
  // Memoised, so that a keystroke redraws the form without redrawing the old results.
  const words = useMemo(() => result && <Words found={result} />, [result]);
  const squares = useMemo(
    () => result?.squares && <BySquare squares={result.squares} lang={result.lang} onPick={onPick} />,
    [result],
  );
  return (
    <section class="stack results" aria-label="Results" aria-busy={busy}>
      {busy && <Working label="Searching…" />}
      <Failure of={finding} />
      <div class="results-head">
        <p role="status">{result && (result.count > 0 ? counted(result.count, "match", "matches") : "No matches")}</p>
        {result && result.count > 1 && (
          <Check
            label="Letters by square"
            checked={!!params.squares}
            onChange={(on) => setParams({ squares: on ? "1" : "" })}
          />
        )}
      </div>
      {!result && !fault && children}
      {result?.count === 0 && <Advice params={params} />}
      {squares}
      {words}
      {params.word && (
        <DefinitionDialog
          word={params.word}
          own={result?.matches.find(({ word }) => word === params.word)?.definition}
        />
      )}
      {result && result.count > result.matches.length && (
        <button type="button" class="more" onClick={finding.showMore}>
          Show more
        </button>
      )}
    </section>
  );
}

function Advice({ params: { means, join } }: { params: Params }): VNode {
  const [label, changes] = means
    ? ["Search without the meaning", { means: "" }]
    : ["Try two words joined", { join: "1" }];
  return (
    <p>
      Check the letters that you are least sure of.{" "}
      {(means || !join) && (
        <button type="button" class="link" onClick={() => setParams(changes)}>
          {label}
        </button>
      )}
    </p>
  );
}

function Words({ found: { matches, lang } }: { found: Found }): VNode {
  const glossed = matches.some(({ definition }) => definition);
  const longest = matches.reduce((most, { word }) => Math.max(most, word.length), 0);
  const racked = matches.some(({ blanks, leftover }) => blanks || leftover);
  return (
    <>
      {racked && <small>+ what a blank became, − letters left over</small>}
      <ul class={glossed ? "words glossed" : "words"} lang={lang} style={{ "--longest": longest + (racked ? 4 : 0) }}>
        {matches.map((match, at) => (
          <li key={at}>
            <button type="button" onClick={() => openDefinition(match.word)}>
              <span>{match.word}</span>
              {match.blanks && <small> +{match.blanks}</small>}
              {match.leftover && <small> −{match.leftover}</small>}
              {match.madeUp && <small> made up</small>}
              {match.definition && <small class="gloss"> {match.definition}</small>}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function BySquare({
  squares,
  lang,
  onPick,
}: { squares: readonly SquareLetters[]; lang: string } & Pick<Props, "onPick">): VNode {
  return (
    <dl class="by-square" lang={lang}>
      {squares.slice(0, 25).map(({ position, letters }) => (
        <div key={position}>
          <dt>
            <span class="unseen">Square </span>
            {position}
          </dt>
          <dd>
            {letters.slice(0, 60).map(({ letter, count }) => {
              const face = [letter, <small key="count">{count}</small>];
              return onPick ? (
                <button key={letter} type="button" onClick={() => onPick(position, letter)}>
                  {face}
                </button>
              ) : (
                <span key={letter}>{face}</span>
              );
            })}
          </dd>
        </div>
      ))}
    </dl>
  );
}
