import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GameStatus } from "../../games/game.ts";
import type { Review } from "../../solve/wordle/review.ts";
import { Failure } from "../parts/notice.tsx";
import { makeAddress, type Params } from "../shell/address.ts";
import { keepStorage } from "../shell/store.ts";
import { games } from "../workers/clients.ts";
import { useTask } from "../workers/use-task.ts";
import { rulesOf } from "./parts.tsx";

/** The review of a game that was played here is kept with that game. Any other finished game can be saved. */
export function KeepReview({ review, params, lang }: { review: Review; params: Params; lang: string }): VNode | null {
  const { game: id } = params;
  const [wanted, setWanted] = useState<Review>();
  const keeping = useTask(async () => {
    if (id) return games.call((api) => api.keepReviewOf(id, review));
    if (wanted !== review) return;
    await games.call((api) => api.saveReviewed(review, { ...rulesOf(params), lang }, new Date()));
    keepStorage();
  }, [review, wanted]);
  if (id || review.status === GameStatus.Playing) return null;
  return (
    <div role="status">
      {wanted === review && !keeping.busy && !keeping.fault ? (
        <p>
          Saved to <a href={makeAddress("play", "statistics")}>your record</a>.
        </p>
      ) : (
        <button type="button" onClick={() => setWanted(review)}>
          Save to my record
        </button>
      )}
      <Failure of={keeping} />
    </div>
  );
}
