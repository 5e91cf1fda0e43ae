import type { DealOptions } from "../../games/kind.ts";
import { type GameName, kindOf } from "../../games/registry.ts";
import type { WordSource } from "../word-source.ts";
import type { Deal, SessionContext } from "./series.ts";

/** Deals a game from `words`. Without an `id`, it is one that nobody else has. */
export async function deal<Name extends GameName>(
  { draw, newId }: SessionContext,
  game: Name,
  words: WordSource,
  options: DealOptions,
  id = newId(),
): Promise<Deal<Name>> {
  const kind = kindOf(game);
  const start = (await kind.deal(words, options, draw)).toJSON();
  const simpler = kind.isForChildren?.(options) ? (await words.language.childrensHints()).get(start.answer) : undefined;
  return { id, game, start, options, words, definition: simpler?.text ?? words.definitionOf(start.answer) };
}
