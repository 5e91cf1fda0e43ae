import * as v from "valibot";
import { isFinished } from "../../games/history/record.ts";
import { type GameName, kindOf, type OptionsOf } from "../../games/registry.ts";
import { WordSource } from "../word-source.ts";
import { type DealBookmark, dealBookmark } from "./bookmarks.ts";
import { deal } from "./deal.ts";
import type { Deal, Series, SessionContext } from "./series.ts";

export interface RandomWords<Name extends GameName> {
  readonly game: Name;
  readonly words: WordSource;
  readonly options: OptionsOf<Name>;
  /** Keeps the word in play under this name, for other tabs and later visits. */
  readonly name?: string;
  /** A number that changes whenever the user's lists do. */
  readonly listsVersion?: number;
}

/** Words at random, one after another. With `options.answer`, it is that word each time. */
export function randomSeries<Name extends GameName>(context: SessionContext, request: RandomWords<Name>): Series<Name> {
  const { game, words, options, name, listsVersion = 0 } = request;
  const bookmarks = name === undefined ? new Map() : context.bookmarks;
  const key = dealBookmark(name ?? "");
  const lists = words.isOwn ? listsVersion : undefined;
  const schema = v.object({ id: v.string(), start: v.object(kindOf(game).savedFields), options: v.object({}) });
  const requested = describeRequest(options, words.letters.lang, lists);
  let latest: Deal<Name> | undefined;

  async function dealNext(): Promise<Deal<Name>> {
    latest = await deal(context, game, words, options);
    const { id, start, definition } = latest;
    await bookmarks.set(key, { id, start, options, lists, definition } satisfies DealBookmark);
    return latest;
  }

  /** New options or lists replace the word at once, unless it has moves to lose. Then they wait for the next word. */
  async function isWorthResuming(kept: DealBookmark): Promise<boolean> {
    if ((kept.requested ?? describeRequest(kept.options, kept.start.lang, kept.lists)) === requested) return true;
    const state = await context.history.find(kept.id);
    if (!state || isFinished(state)) return false;
    await bookmarks.set(key, { ...kept, requested });
    return true;
  }

  /** A word from lists that are no longer in use goes on among the built-in words of its language. */
  function resume(kept: DealBookmark): Deal<Name> {
    const { lang } = kept.start;
    const hasSameSource = (kept.lists !== undefined) === words.isOwn && lang === words.letters.lang;
    return { ...kept, game, words: hasSameSource ? words : new WordSource(context.language(lang)) };
  }

  return {
    name,
    async current(previous) {
      const stored = await bookmarks.get(key);
      const kept = v.is(schema, stored) ? (stored as unknown as DealBookmark) : undefined;
      if (!kept) return previous ?? dealNext();
      const known = [previous, latest].find((each) => each?.id === kept.id);
      return known ?? (previous || (await isWorthResuming(kept)) ? resume(kept) : dealNext());
    },
    async advance({ isOver }) {
      if (isOver) await dealNext();
    },
  };
}

function describeRequest(options: object, lang: string, lists?: number): string {
  return JSON.stringify([options, lang, lists]);
}
