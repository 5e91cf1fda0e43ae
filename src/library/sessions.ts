import type { GenericSchema } from "valibot";
import type { Bookmarks } from "../app/session/bookmarks.ts";
import { challengeSeries } from "../app/session/challenge.ts";
import { type DailyOptions, dailySeries } from "../app/session/daily.ts";
import { randomSeries } from "../app/session/random-words.ts";
import type { DailyPuzzle, SessionContext } from "../app/session/series.ts";
import { Session } from "../app/session/session.ts";
import * as view from "../app/session/view.ts";
import { WordSource } from "../app/word-source.ts";
import { WordwrightError } from "../base/errors.ts";
import { hash } from "../base/hash.ts";
import { callback, checkOptions, checkValue, flag, type OptionSchemas, oneOf, rule, text } from "../base/options.ts";
import { type BoardsDealOptions, boards } from "../games/boards/kind.ts";
import { MemoryHistory } from "../games/history/memory.ts";
import type { HistoryStore } from "../games/history/record.ts";
import { GAME_NAMES, type GameName, kindOf, type OptionsOf } from "../games/registry.ts";
import { PaletteOption, type ShareOptions } from "../games/share.ts";
import { type WordleDealOptions, wordle } from "../games/wordle/kind.ts";
import { LANGUAGE_OPTIONS } from "../words/language-options.ts";
import type { LanguageOptions } from "../words/letters.ts";
import type { Listed } from "../words/word-list.ts";
import { checkEntries, ListOption, RandomOption } from "./checks.ts";
import { type ContextOptions, createContext } from "./context.ts";
import { languageOf } from "./platform.ts";

export interface StoreOptions extends ContextOptions {
  /** Where the games are saved. Without it, they last as long as the session. */
  readonly store?: HistoryStore;
}

export interface OpenChallengeOptions
  extends Pick<WordleDealOptions, "difficulty" | "maxGuesses" | "anyGuess">,
    StoreOptions {}

export interface OpenDailyOptions
  extends OpenChallengeOptions,
    DailyOptions,
    Pick<BoardsDealOptions, "boards">,
    LanguageOptions {}

export interface OpenSessionOptions extends StoreOptions, LanguageOptions {
  /** Words to play in place of the built-in ones. */
  readonly list?: Iterable<Listed>;
  /** Keeps the word in play in `bookmarks` under this name, so that a later session goes on with it. */
  readonly name?: string;
}

const withMethods = <Value>(...names: string[]): GenericSchema<Value> =>
  rule<Value>(`an object with the methods ${names.join(" and ")}`, (value) =>
    names.every((name) => typeof (value as Record<string, unknown> | null)?.[name] === "function"),
  );

const STORE_OPTIONS: OptionSchemas<StoreOptions> = {
  store: withMethods<HistoryStore>("find", "add"),
  bookmarks: withMethods<Bookmarks>("get", "set"),
  random: RandomOption,
  now: callback(),
};
const { difficulty, maxGuesses, anyGuess, length } = wordle.optionSchemas;
const RULE_OPTIONS = { difficulty, maxGuesses, anyGuess };

/** Separates the options that say where games are kept from the rest. */
function splitOptions<Options extends StoreOptions>(
  options: Options,
): [SessionContext, Omit<Options, keyof StoreOptions>] {
  const { store = new MemoryHistory(), bookmarks, random, now, ...rest } = options;
  return [createContext(store, { bookmarks, random, now }), rest];
}

export type DailySession<Name extends GameName> = Session<Name> & { readonly daily: DailyPuzzle };

/** Today's puzzle, or with `date` an earlier one, as far as `store` says that it has been played. */
export function openDaily(options: OpenDailyOptions & { readonly boards: number }): Promise<DailySession<"boards">>;
export function openDaily(options?: OpenDailyOptions): Promise<DailySession<"wordle">>;
export async function openDaily(options: OpenDailyOptions = {}): Promise<Session> {
  checkOptions("openDaily", options, {
    ...STORE_OPTIONS,
    ...LANGUAGE_OPTIONS,
    ...RULE_OPTIONS,
    length,
    boards: boards.optionSchemas.boards,
    date: text,
    fresh: flag,
  });
  if (options.boards && options.difficulty) {
    throw new WordwrightError("bad-option", 'A daily of several boards takes no "difficulty".');
  }
  const game = options.boards ? "boards" : "wordle";
  const [context, { lang, letters, ...daily }] = splitOptions(options);
  return Session.open(dailySeries(context, languageOf({ lang, letters }), game, daily), context);
}

/** The game of a challenge code or link, as far as `store` says that it has been played. */
export async function openChallenge(code: string, options: OpenChallengeOptions = {}): Promise<Session<"wordle">> {
  const [context, rules] = splitOptions(checkOptions("openChallenge", options, { ...STORE_OPTIONS, ...RULE_OPTIONS }));
  return Session.open(challengeSeries(context, checkValue("The code", code, text), rules), context);
}

/** Games on random words, one after another. */
export async function openSession<Name extends GameName>(
  game: Name,
  options: OpenSessionOptions & OptionsOf<Name> = {},
): Promise<Session<Name>> {
  const { optionSchemas } = kindOf(checkValue("The game", game, oneOf(GAME_NAMES)));
  const schemas = { ...STORE_OPTIONS, ...LANGUAGE_OPTIONS, ...optionSchemas, list: ListOption, name: text };
  const checked = checkOptions<OpenSessionOptions>("openSession", options, schemas);
  if (checked.name !== undefined && !(checked.store && checked.bookmarks)) {
    throw new WordwrightError("bad-option", 'The option "name" of openSession needs "store" and "bookmarks" too.');
  }
  const [context, { lang, letters, list, name, ...rules }] = splitOptions(checked);
  const entries = list && checkEntries("openSession", list);
  const words = new WordSource(languageOf({ lang, letters }), entries && { entries });
  const listsVersion = hash(new TextEncoder().encode(entries?.map(({ word }) => word).join()));
  const request = { game, words, options: rules as OptionsOf<Name>, name: name && `${game}-${name}`, listsVersion };
  return Session.open(randomSeries(context, request), context);
}

/** A session as plain data that is safe to send to the player: the answer is in it only once the game is over. */
export function viewSession<Name extends GameName>(
  session: Session<Name>,
  options: Pick<ShareOptions, "palette"> = {},
): view.SessionView<Name> {
  checkValue(
    "The session",
    session,
    rule("a session", (value) => value instanceof Session),
  );
  return view.viewSession(session, checkOptions("viewSession", options, { palette: PaletteOption }).palette);
}
