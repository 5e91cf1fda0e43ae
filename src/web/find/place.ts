import { useLayoutEffect, useState } from "preact/hooks";

const PAGE = 60;
const MAX_PLACES = 20;

/** How many results of a search were shown, and how far the page was scrolled. */
interface Place {
  limit: number;
  scroll: number;
}

/** The places of the latest searches. They outlast a view, so that Back finds its results as they were left. */
const places = new Map<string, Place>();

function placeOf(key: string): Place {
  const place = places.get(key) ?? { limit: PAGE, scroll: 0 };
  places.delete(key);
  places.set(key, place);
  if (places.size > MAX_PLACES) places.delete([...places.keys()][0]);
  return place;
}

/** The number of results to show for the search that `key` names, and the way to raise it. */
export function usePaging(key: string): { limit: number; showMore(): void } {
  const place = placeOf(key);
  const [, redraw] = useState({});
  const showMore = (): void => {
    place.limit += PAGE;
    redraw({});
  };
  return { limit: place.limit, showMore };
}

/** Scrolls a view that has just opened to where its search was left, once the results are `drawn`. */
export function useScrollPlace(key: string, drawn: boolean): void {
  const [opening] = useState({ key, scroll: placeOf(key).scroll });
  useLayoutEffect(() => {
    if (!drawn) return;
    // The shell scrolls a new view to its top in the next frame, so this must come after that.
    if (key === opening.key && opening.scroll > 0) {
      const { scroll } = opening;
      requestAnimationFrame(() => scrollTo(0, scroll));
    }
    opening.scroll = 0;
    const note = (): void => {
      placeOf(key).scroll = scrollY;
    };
    addEventListener("scroll", note, { passive: true });
    return () => removeEventListener("scroll", note);
  }, [key, drawn]);
}
