import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../base/phrases.ts";
import { describeHidden, FEW_MATCHES, type Match, type SquareLetters } from "../../find/matches.ts";
import { mixedLanguage } from "../lists/source.ts";
import { Check } from "../parts/fields.tsx";
import { ShowMore } from "../parts/paged.tsx";
import { ResultsPanel } from "../parts/results-panel.tsx";
import type { Params } from "../shell/address.ts";
import { setParams } from "../shell/router.ts";
import { DefinitionDialog, openDefinition } from "./definition.tsx";
import type { Found } from "./engine.ts";
import { bannedWords, type Finding } from "./use-finder.ts";

interface Props {
  readonly finding: Finding<Found>;
  readonly params: Params;
  /** Puts a letter into a square. */
  onPick?(position: number, letter: string): void;
  /** What to show until there is a search. */
  readonly children: ComponentChildren;
}

export function Results({ finding, params, onPick, children }: Props): VNode {
  const { result, fault } = finding;
  // Memoised, so that a keystroke redraws the form without redrawing the old results.
  const words = useMemo(() => result && <Words found={result} />, [result]);
  const squares = useMemo(
    () => result?.squares && <BySquare squares={result.squares} lang={result.lang} onPick={onPick} />,
    [result],
  );
  const bySquare = (
    <Check
      label="Letters by square"
      checked={!!params.squares}
      onChange={(on) => setParams({ squares: on ? "1" : "" })}
    />
  );
  return (
    <ResultsPanel
      of={finding}
      headline={result && (result.count > 0 ? counted(result.count, "match", "matches") : "No matches")}
      beside={result && result.count > 1 && bySquare}
    >
      {!result && !fault && children}
      {result && result.count < FEW_MATCHES && <Advice found={result} params={params} />}
      {squares}
      {words}
      {params.word && <MatchDialog word={params.word} found={result} />}
      {result && result.count > result.matches.length && <ShowMore onClick={finding.showMore} />}
    </ResultsPanel>
  );
}

function MatchDialog({ word, found }: { word: string; found?: Found }): VNode {
  const match = found?.matches.find((each) => each.word === word);
  // In a mix of languages, only the user's own words are in hers.
  const isBuiltIn = found?.choice === "both" && !match?.own;
  return <DefinitionDialog word={word} own={match?.definition} lang={isBuiltIn ? mixedLanguage(found) : found?.lang} />;
}

function Advice({ found: { count, hidden }, params }: { found: Found; params: Params }): VNode | null {
  const offer = (label: string, changes: Params): VNode => (
    <button type="button" class="link" onClick={() => setParams(changes)}>
      {label}
    </button>
  );
  if (hidden) {
    return (
      <p>
        {describeHidden(hidden)} {offer("Include slurs", { offensive: "1" })}
      </p>
    );
  }
  if (count > 0) return null;
  if (bannedWords.value.length > 0)
    return <p>Check the letters, and the words that you leave out under More options.</p>;
  if (params.related && params.means)
    return <p>{offer("Show the matches that are not related too", { related: "" })}</p>;
  return (
    <p>Check the letters that you are least sure of. {!params.join && offer("Try two words joined", { join: "1" })}</p>
  );
}

function Words({ found: { matches, lang, choice, scored } }: { found: Found }): VNode {
  const isOwn = ({ own }: Match): boolean => choice === "own" || !!own;
  const marked = matches.some(({ own }) => own);
  const glossed = matches.some(({ definition, reason }) => definition || reason);
  const longest = matches.reduce((most, { word }) => Math.max(most, word.length), 0);
  const racked = matches.some(({ blanks, leftover }) => blanks || leftover);
  return (
    <>
      {marked && <small>★ from your lists</small>}
      {racked && <small>+ what a blank became, − letters left over</small>}
      <ul
        class={glossed ? "words glossed" : "words"}
        lang={lang}
        style={{ "--longest": longest + (racked ? 4 : 0) + (scored ? 3 : 0) + (marked ? 2 : 0) }}
      >
        {matches.map((match, at) => (
          <li key={at}>
            <button type="button" onClick={() => openDefinition(match.word)}>
              <span>{match.word}</span>
              {match.own && (
                <small role="img" aria-label="from your lists">
                  {" ★"}
                </small>
              )}
              {scored && isOwn(match) && <small class="score"> {+match.score.toPrecision(6)}</small>}
              {match.blanks && <small> +{match.blanks}</small>}
              {match.leftover && <small> −{match.leftover}</small>}
              {match.madeUp && <small> made up</small>}
              {match.definition && <small class="gloss"> {match.definition}</small>}
              {match.reason && <small class="reason">{match.reason}</small>}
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
