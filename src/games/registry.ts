import { boards } from "./boards/kind.ts";
import { hangman } from "./hangman/kind.ts";
import type { GameKind } from "./kind.ts";
import { wordle } from "./wordle/kind.ts";

/** Every game, by the name that its saved form carries. */
export const GAMES = { wordle, hangman, boards };

export type GameName = keyof typeof GAMES;
export const GAME_NAMES = Object.keys(GAMES) as GameName[];

type KindOf<Name extends GameName> = (typeof GAMES)[Name];
export type GameOf<Name extends GameName> = Awaited<ReturnType<KindOf<Name>["deal"]>>;
export type OptionsOf<Name extends GameName> = Parameters<KindOf<Name>["deal"]>[1];
export type BoardOf<Name extends GameName> = ReturnType<KindOf<Name>["board"]>;
export type FiguresOf<Name extends GameName> = ReturnType<KindOf<Name>["figures"]>;
export type SavedOf<Name extends GameName> = ReturnType<GameOf<Name>["toJSON"]>;

/** The games that come in several sizes. */
export type SizedGameName = { [Name in GameName]: KindOf<Name> extends { sizes: object } ? Name : never }[GameName];

export function isGameName(name: unknown): name is GameName {
  return typeof name === "string" && Object.hasOwn(GAMES, name);
}

/** A game's kind, for code that treats all games alike. */
export function kindOf(name: GameName): GameKind {
  return GAMES[name] as GameKind;
}
