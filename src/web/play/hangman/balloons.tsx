import type { VNode } from "preact";
import type { HangmanBoard } from "../../../games/hangman/kind.ts";

const KNOT = { x: 160, y: 96 };
/** How far the basket sinks before it rests on the ground. */
const DROP = 30;

/** A basket under a balloon for each life. It sinks as they pop, from the outside in. */
export function Balloons({ board: { lives, livesLeft, picture }, won }: { board: HangmanBoard; won?: boolean }): VNode {
  const spread = Math.min(19, 130 / lives);
  const balloons = Array.from({ length: lives }, (_, at) => {
    const fromMiddle = at - (lives - 1) / 2;
    return { angle: fromMiddle * spread, string: at % 2 ? 42 : 58, colour: at % 3 };
  }).sort((a, b) => Math.abs(a.angle) - Math.abs(b.angle));
  const height = won ? 0 : DROP * (1 - livesLeft / lives);
  return (
    <svg class="balloons" viewBox="0 0 320 156" role="img" aria-label={picture}>
      <path
        class="scenery"
        d="M22 52h50a9 9 0 0 0-11-12 14 14 0 0 0-27 1 8 8 0 0 0-12 11zM252 82h44a8 8 0 0 0-10-10 12 12 0 0 0-23 0 7 7 0 0 0-11 10z"
      />
      <path class="scenery" d="M6 150q46-34 104 0M206 150q58-26 108 0" />
      <path d="M0 150h320" />
      <g class="flight" style={{ translate: `0 ${height}px` }}>
        {balloons.map(({ angle, string, colour }, at) => (
          <g
            key={angle}
            class={at < livesLeft ? "balloon" : "balloon popped"}
            transform={`translate(${KNOT.x} ${KNOT.y}) rotate(${angle})`}
          >
            <path class="string" d={`M0 0V${-string}`} />
            <path
              class={`skin colour-${colour}`}
              d={`M0 ${-string}l-2.500 3h5zc-8-4-13-11-13-19a13 14 0 0 1 26 0c0 8-5 15-13 19z`}
            />
          </g>
        ))}
        <g transform={`translate(${KNOT.x} ${KNOT.y})`}>
          <path d="M-11 9 0 0l11 9" />
          <path class="basket" d="M-13 9h26l-3 15h-20z" />
          <path class="string" d="M-12 14h24M-11 19h22M-4 9v15M4 9v15" />
        </g>
      </g>
    </svg>
  );
}
