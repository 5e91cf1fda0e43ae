import { GameStatus, isGuess } from "../../games/game.ts";
import { touchKeyboardRows } from "../../games/keyboard.ts";
import type { HintOffer } from "../../games/kind.ts";
import type { Mark } from "../../games/marks.ts";
import type { BoardOf, GameName } from "../../games/registry.ts";
import type { Palette } from "../../games/share.ts";
import type { DailyPuzzle } from "./series.ts";
import type { Session } from "./session.ts";

export interface Ending {
  readonly won: boolean;
  readonly answer: string;
  readonly sentence: string;
  readonly share: string;
}

/** A session as plain data, for a face to draw. The answer is in it only once the game is over. */
export interface SessionView<Name extends GameName = GameName> {
  readonly id: string;
  readonly game: Name;
  readonly lang: string;
  readonly board: BoardOf<Name>;
  /** The article that the answer has in the user's list. */
  readonly article?: string;
  /** The rules that differ from the usual ones, in a word each. */
  readonly modes: readonly string[];
  readonly guessCount: number;
  /** Whether any move has been made, a hint included. */
  readonly begun: boolean;
  readonly keys: readonly (readonly string[])[];
  readonly letterMarks: Readonly<Partial<Record<string, Mark>>>;
  /** All that is known so far, in a few sentences. */
  readonly knowledge: string;
  readonly hints: readonly string[];
  readonly hintOffers: readonly HintOffer[];
  readonly canGiveUp: boolean;
  readonly canReview: boolean;
  readonly daily?: DailyPuzzle & { readonly isOutdated: boolean };
  readonly ending?: Ending;
}

/** An adversary has no word yet, and so no article. */
export function articleOf(session: Session): string | undefined {
  const { words, options } = session.deal;
  const { game } = session;
  return "adversary" in options && options.adversary && !game.isOver ? undefined : words.articleOf(game.answer);
}

/** The hints so far. One that a guess may have outdated says when it was given. */
function datedHints({ hints, game: { moves, guesses }, kind }: Session): readonly string[] {
  if (!kind.hintsExpire) return hints;
  const guessesBefore = moves.flatMap((move, at) => (isGuess(move) ? [] : moves.slice(0, at).filter(isGuess).length));
  // A game from an older version may lack the texts of its first hints.
  return hints.map((text, at) => {
    const made = guessesBefore.at(at - hints.length) ?? guesses.length;
    return made < guesses.length ? `Before guess ${made + 1}: ${text}` : text;
  });
}

export function viewSession<Name extends GameName>(session: Session<Name>, palette?: Palette): SessionView<Name> {
  const { id, game, kind, canGiveUp, daily, isOutdated } = session;
  const { answer, status, isOver, letterMarks } = game;
  return {
    id,
    game: session.deal.game,
    lang: game.letters.lang,
    board: kind.board(game) as BoardOf<Name>,
    article: articleOf(session),
    modes: kind.describeModes(game),
    guessCount: game.guesses.length,
    begun: game.moves.length > 0,
    keys: touchKeyboardRows(game, session.deal.words.alphabet),
    letterMarks: Object.fromEntries(letterMarks),
    knowledge: kind.describeKnowledge(game),
    hints: datedHints(session),
    hintOffers: kind.hintOffers,
    canGiveUp,
    canReview: session.canReview && (session.deal.words.isOwn || session.deal.words.language.canSpell(answer)),
    daily: daily && { ...daily, isOutdated },
    ending: isOver
      ? { won: status === GameStatus.Won, answer, sentence: kind.describeEnd(game), share: session.share(palette) }
      : undefined,
  };
}
