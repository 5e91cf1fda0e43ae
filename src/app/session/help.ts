// The clues, suggestions and reviews for a dealt game.
import type { Game } from "../../games/game.ts";
import type { HintSources } from "../../games/kind.ts";
import { type GameName, kindOf } from "../../games/registry.ts";
import type { Wordle } from "../../games/wordle/wordle.ts";
import type { Language } from "../../languages/language.ts";
import type { Clock } from "../../solve/budget.ts";
import type { Review } from "../../solve/wordle/review.ts";
import { blankOut } from "../../words/blank-out.ts";
import { clueFor, meaningOf } from "../clues.ts";
import type { Deal, SessionContext } from "./series.ts";

interface Coach {
  suggestNextGuess(language: Language, clock: Clock, game: Game): Promise<string>;
}

/** The games that a solver can help with. Each is loaded only when it is asked for. */
const COACHES: Partial<Record<GameName, () => Promise<Coach>>> = {
  wordle: () => import("../coach/game.ts"),
  boards: () => import("../coach/boards.ts"),
};

export function hintSources(deal: Deal, { clock }: SessionContext): HintSources<Game> {
  const { words, fromTeacher = false } = deal;
  const loadCoach = COACHES[deal.game];
  return {
    clueFirst: fromTeacher,
    async clue(game) {
      const definition = definitionOf(deal, game);
      if (fromTeacher) return definition ? blankOut(definition, game.answer) : undefined;
      return clueFor(words.language, game.answer, definition);
    },
    suggest: loadCoach && (async (game) => (await loadCoach()).suggestNextGuess(words.language, clock, game)),
  };
}

/** Where a game has several words, each that is explained has a line. */
export async function explainAnswer(deal: Deal, game: Game): Promise<string | undefined> {
  const { words } = deal;
  const several = kindOf(deal.game).wordsToExplain?.(game);
  if (!several) return meaningOf(words.language, game.answer, definitionOf(deal, game));
  const meanings = await Promise.all(several.map((word) => meaningOf(words.language, word, words.definitionOf(word))));
  return meanings.flatMap((meaning, at) => (meaning ? `${several[at]}: ${meaning}` : [])).join("\n") || undefined;
}

export async function review(deal: Deal, { clock }: SessionContext, game: Game): Promise<Review> {
  return (await import("../coach/game.ts")).reviewPlayedGame(deal.words.language, clock, game as Wordle);
}

/** An adversary's word may no longer be the one that was dealt. */
function definitionOf({ start, definition, words }: Deal, { answer }: Game): string | undefined {
  return (answer === start.answer ? definition : undefined) ?? words.definitionOf(answer);
}
