import type { VNode } from "preact";
import { counted } from "../../base/phrases.ts";
import type { Group } from "../../solve/wordle/solver.ts";
import { Paged } from "../parts/paged.tsx";
import { MarkPattern } from "../parts/tiles.tsx";

const [WIDTH, HEIGHT] = [400, 40];

/** How a guess divides the words: a bar cut into a piece for each set of marks that can come, then the largest pieces. */
export function Split({ groups, remaining }: { groups: readonly Group[]; remaining: number }): VNode {
  // Two paths, and not a shape for each of some hundreds of groups.
  const paths = ["", ""];
  let left = 0;
  for (const { size } of groups) {
    const width = (WIDTH * size) / remaining;
    const inked = width - Math.min(2, width / 3);
    paths[size === 1 ? 1 : 0] += `M${left} 0h${inked}v${HEIGHT}h${-inked}z`;
    left += width;
  }
  const alone = groups.filter(({ size }) => size === 1).length;
  return (
    <figure class="stack split">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={paths[0]} />
        <path d={paths[1]} class="alone" />
      </svg>
      <Paged key={groups} class="groups" items={groups} page={5}>
        {({ marks, size, words }) => (
          <>
            <MarkPattern marks={marks} />
            <b>{size}</b>
            <span>{words.slice(0, 8).join(", ")}</span>
          </>
        )}
      </Paged>
      <figcaption>
        Each piece is a set of marks that could come: {counted(groups.length, "group")} in all
        {alone > 0 && `, ${alone} of them down to one word`}. Smaller pieces are better.
      </figcaption>
    </figure>
  );
}
