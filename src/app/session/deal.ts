import type { DealOptions } from "../../games/kind.ts";
import { type GameName, kindOf } from "../../games/registry.ts";
import { chosenHint } from "../themes.ts";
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
  const chosen = await chosenHint(words.language, start.answer, kind.secretOptions?.(options) ?? {});
  return { id, game, start, options, words, definition: chosen ?? words.definitionOf(start.answer) };
}
