import type { GameName, OptionsOf } from "../../games/registry.ts";
import type { WordSource } from "../word-source.ts";
import { deal } from "./deal.ts";
import type { Deal, Series, SessionContext } from "./series.ts";

/** The given answers, in order. */
export function listedSeries<Name extends GameName>(
  context: SessionContext,
  { game, words, options }: { readonly game: Name; readonly words: WordSource; readonly options: OptionsOf<Name> },
  answers: readonly string[],
): Series<Name> {
  let position = 0;
  let dealt: Promise<Deal<Name>> | undefined;
  return {
    current: () => (dealt ??= deal(context, game, words, { ...options, answer: answers[position] })),
    async advance({ isOver }) {
      if (isOver && position + 1 < answers.length) [position, dealt] = [position + 1, undefined];
    },
  };
}
