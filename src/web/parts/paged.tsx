import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatNumber } from "../../base/phrases.ts";

/** How many of `count` items to draw now. The number grows by `step` a frame, so that no frame takes long. */
export function useGradually(count: number, step: number): number {
  const [drawn, setDrawn] = useState(step);
  useEffect(() => {
    if (drawn < count) setDrawn(drawn + step);
  }, [drawn, count]);
  return drawn;
}

export function ShowMore({ count, onClick }: { count?: number; onClick(): void }): VNode {
  return (
    <button type="button" class="more" onClick={onClick}>
      Show {count && formatNumber(count)} more
    </button>
  );
}

interface Props<Item> {
  readonly class: string;
  readonly items: readonly Item[];
  /** The length of the whole list, if `items` is only its start. */
  readonly total?: number;
  readonly page: number;
  children(item: Item): ComponentChildren;
}

/** A long list, a page at first. Each tap doubles what is shown, so that the end is a few taps away. */
export function Paged<Item>({ items, total = items.length, page, children, ...rest }: Props<Item>): VNode {
  const [shown, setShown] = useState(page);
  const more = Math.min(shown, items.length - shown);
  return (
    <>
      <ul {...rest}>
        {items.slice(0, shown).map((item, at) => (
          <li key={at}>{children(item)}</li>
        ))}
      </ul>
      {more > 0 ? (
        <ShowMore count={more} onClick={() => setShown(2 * shown)} />
      ) : (
        total > items.length && <small>And {formatNumber(total - items.length)} more.</small>
      )}
    </>
  );
}
