// The clues, suggestions and reviews for a dealt game.
import type { Game } from "../../games/game.ts";
import type { HintSources } from "../../games/kind.ts";
import type { GameName } from "../../games/registry.ts";
import type { Language } from "../../languages/language.ts";
import type { Clock } from "../../solve/budget.ts";
import type { Review } from "../../solve/wordle/review.ts";
import { blankOut } from "../../words/blank-out.ts";
import { clueFor, meaningOf } from "../clues.ts";
import type { Deal, SessionContext } from "./series.ts";

interface Coach {
  suggestNextGuess(language: Language, clock: Clock, game: Game): Promise<string>;
  reviewPlayedGame(language: Language, clock: Clock, game: Game): Promise<Review>;
}

/** The games that a solver can help with. Each is loaded only when it is asked for. */
const COACHES: Partial<Record<GameName, () => Promise<Coach>>> = { wordle: () => import("../coach/game.ts") };

export function hasCoach(game: GameName): boolean {
  return game in COACHES;
}

export function hintSources(deal: Deal, { clock }: SessionContext): HintSources<Game> {
  const { words, fromTeacher = false } = deal;
  return {
    clueFirst: fromTeacher,
    async clue(game) {
      const definition = definitionOf(deal, game);
      if (fromTeacher) return definition ? blankOut(definition, game.answer) : undefined;
      return clueFor(words.language, game.answer, definition);
    },
    suggest: async (game) => (await coachFor(deal)).suggestNextGuess(words.language, clock, game),
  };
}

export function explainAnswer(deal: Deal, game: Game): Promise<string | undefined> {
  return meaningOf(deal.words.language, game.answer, definitionOf(deal, game));
}

export async function review(deal: Deal, { clock }: SessionContext, game: Game): Promise<Review> {
  return (await coachFor(deal)).reviewPlayedGame(deal.words.language, clock, game);
}

/** An adversary's word may no longer be the one that was dealt. */
function definitionOf({ start, definition, words }: Deal, { answer }: Game): string | undefined {
  return (answer === start.answer ? definition : undefined) ?? words.definitionOf(answer);
}

function coachFor({ game }: Deal): Promise<Coach> {
  const load = COACHES[game];
  if (!load) throw new Error(`${game} has no coach.`);
  return load();
}
