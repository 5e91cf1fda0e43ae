import type { VNode } from "preact";
import { countGuesses, type PastGame } from "../../../app/record/games.ts";
import { counted } from "../../../base/phrases.ts";
import { GameStatus } from "../../../games/game.ts";
import { MAX_SCORE } from "../../../solve/wordle/turn-figures.ts";
import { formatDate } from "../../parts/date.ts";

const WIDTH = 360;
/** The room for the scale, left of the first game. */
const MARGIN = 22;
/** The two parts of the chart, by their top and their height. */
const SCORES = { top: 8, height: 90 };
const GUESSES = { top: 116, height: 56 };
const MIN_COLUMNS = 10;

/** Skill and luck as lines, over the guesses as bars. `games` has the oldest first. */
export function Chart({ games }: { games: readonly PastGame[] }): VNode {
  const step = (WIDTH - MARGIN) / Math.max(MIN_COLUMNS, games.length);
  const most = Math.max(6, ...games.map(countGuesses));
  const x = (at: number): number => MARGIN + (at + 0.5) * step;
  const scoreY = (score: number): number => SCORES.top + SCORES.height * (1 - score / MAX_SCORE);
  const guessY = (guesses: number): number => GUESSES.top + GUESSES.height * (1 - guesses / most);
  const scale = [
    ...[0, 50, MAX_SCORE].map((value) => [value, scoreY(value)]),
    ...[0, 3, 6].map((value) => [value, guessY(value)]),
  ];
  const label = `Guesses, skill and luck in ${counted(games.length, "game")}. The list of past games has the figures.`;
  return (
    <figure class="chart">
      <svg viewBox={`0 0 ${WIDTH} ${GUESSES.top + GUESSES.height + 6}`} role="img" aria-label={label}>
        {scale.map(([value, y]) => (
          <g key={y} class="scale">
            <text x={MARGIN - 5} y={y + 3}>
              {value}
            </text>
            <path d={`M${MARGIN} ${y}H${WIDTH}`} />
          </g>
        ))}
        {games.map((game, at) => (
          <rect
            key={game.id}
            class={game.status === GameStatus.Won ? "won" : "lost"}
            x={x(at) - 0.3 * step}
            y={guessY(countGuesses(game))}
            width={0.6 * step}
            height={guessY(0) - guessY(countGuesses(game))}
          />
        ))}
        {(["luck", "skill"] as const).map((name) => {
          const points = games.flatMap(({ [name]: score }, at) => (score === null ? [] : [[x(at), scoreY(score)]]));
          return (
            <g key={name} class={name}>
              <polyline points={points.join(" ")} />
              {points.map(([cx, cy]) => (
                <circle key={cx} cx={cx} cy={cy} r={2.4} />
              ))}
            </g>
          );
        })}
      </svg>
      <figcaption>
        <span class="skill">● Skill</span> and <span class="luck">○ luck</span> out of {MAX_SCORE}, over the guesses of
        each game of Wordle since {formatDate(games[0].date)}. A hollow bar is a loss.
      </figcaption>
    </figure>
  );
}
