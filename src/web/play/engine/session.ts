// The session of the page that is showing, in a worker.
import type { LessonProgress } from "../../../app/session/bookmarks.ts";
import { challengeSeries } from "../../../app/session/challenge.ts";
import { type DailyOptions, dailySeries } from "../../../app/session/daily.ts";
import type { LessonSeries } from "../../../app/session/lesson.ts";
import { randomSeries } from "../../../app/session/random-words.ts";
import type { Series } from "../../../app/session/series.ts";
import { Session } from "../../../app/session/session.ts";
import { type SessionView, viewSession } from "../../../app/session/view.ts";
import { WordSource } from "../../../app/word-source.ts";
import { memoize } from "../../../base/memoize.ts";
import type { MoveResult } from "../../../games/game.ts";
import type { GameName, OptionsOf } from "../../../games/registry.ts";
import { PALETTES } from "../../../games/share.ts";
import { USUAL_LENGTH } from "../../../games/vocabulary.ts";
import { createContext } from "../../../library/context.ts";
import { languageOf } from "../../../library/platform.ts";
import type { ClassroomSet } from "../../../make/class-set.ts";
import type { Expansion } from "../../../words/read/options.ts";
import { type Collection, type WordChoice, wordsFor } from "../../lists/source.ts";
import { bookmarks, hasUnsaved, history } from "./storage.ts";

export type PlayRequest =
  | { readonly mode: "daily"; readonly game: GameName; readonly options: DailyOptions }
  | { readonly mode: "challenge"; readonly code: string; readonly options: OptionsOf<"wordle"> }
  | { readonly mode: "lesson"; readonly code: string }
  | {
      readonly mode: "random";
      readonly game: GameName;
      readonly options: OptionsOf<GameName>;
      readonly words: WordChoice;
      readonly name?: string;
    };

/** A request, as a page opened it. Each call carries it, so that a worker that has been replaced can open it again. */
export interface SessionHandle {
  readonly number: number;
  readonly request: PlayRequest;
  readonly collection: Collection;
  /** The language of the built-in words. */
  readonly lang: string;
}

export type Move =
  | { readonly kind: "guess"; readonly text: string }
  | { readonly kind: "hint"; readonly offer: string }
  | { readonly kind: "restart"; readonly words: "all" | "missed" }
  | { readonly kind: "refresh" | "give-up" | "next" | "undo-restart" };

export interface Reply<Name extends GameName = GameName> {
  readonly view: SessionView<Name>;
  /** The options that the game was dealt with, apart from its answer. */
  readonly options: OptionsOf<Name>;
  readonly ownWords: boolean;
  readonly lesson?: LessonProgress & { readonly set: ClassroomSet };
  readonly result?: MoveResult;
  /** Whether another tab has changed the game since the last reply. */
  readonly movedElsewhere?: boolean;
  readonly unsaved: boolean;
}

interface OpenSession {
  readonly session: Session;
  readonly lesson?: LessonSeries;
}

/** The page's time at its last call. */
let pageTime: Date;
const context = createContext(history, { bookmarks, now: () => pageTime });
let current: { readonly number: number; readonly opened: Promise<OpenSession> } | undefined;

export async function play(handle: SessionHandle, move: Move, now: Date): Promise<Reply> {
  pageTime = now;
  const { session, lesson } = await open(handle);
  const outcome = await apply(move, session, lesson);
  const { answer: _, ...options } = session.deal.options;
  return {
    // This palette's squares are the colours of the board.
    view: viewSession(session, PALETTES.contrast),
    options,
    ownWords: session.deal.words.isOwn,
    lesson: lesson && { ...lesson.progress, set: lesson.set },
    ...outcome,
    unsaved: hasUnsaved(),
  };
}

export async function explain(handle: SessionHandle, now: Date): Promise<string | undefined> {
  pageTime = now;
  return (await open(handle)).session.explain();
}

async function apply(
  move: Move,
  session: Session,
  lesson?: LessonSeries,
): Promise<Pick<Reply, "result" | "movedElsewhere">> {
  if (move.kind === "guess") return { result: await session.guess(move.text) };
  if (move.kind === "hint") return { result: await session.hint(move.offer) };
  if (move.kind === "give-up") await session.giveUp();
  if (move.kind === "next") await session.next();
  if (move.kind === "restart") await session.changeSeries(() => lesson?.restart(move.words));
  if (move.kind === "undo-restart") await session.changeSeries(() => lesson?.undoRestart());
  return { movedElsewhere: await session.refresh() };
}

function open(handle: SessionHandle): Promise<OpenSession> {
  if (current?.number !== handle.number) current = { number: handle.number, opened: openSession(handle) };
  return current.opened;
}

async function openSession({ request, ...handle }: SessionHandle): Promise<OpenSession> {
  if (request.mode !== "lesson") return { session: await Session.open(await seriesFor(request, handle), context) };
  const lesson = await (await import("../../../app/session/lesson.ts")).LessonSeries.open(context, request.code);
  return { session: await Session.open(lesson, context), lesson };
}

async function seriesFor(
  request: Exclude<PlayRequest, { mode: "lesson" }>,
  { collection, lang }: Omit<SessionHandle, "request">,
): Promise<Series> {
  if (request.mode === "daily") return dailySeries(context, languageOf({ lang }), request.game, request.options);
  if (request.mode === "challenge") return challengeSeries(context, request.code, request.options);
  const { game, options, name = game } = request;
  const isOwn = wordsFor(request.words, collection, lang).choice;
  const words = await (isOwn ? ownWords(collection, expansionFor(options)) : builtInWords(lang));
  return randomSeries(context, { game, options, words, name, listsVersion: collection.version });
}

// A source is kept from one opening to the next, so that its words do not repeat.
const builtInWords = memoize(async (lang: string) => new WordSource(languageOf({ lang })));
let own: { readonly key: string; readonly words: WordSource } | undefined;

async function ownWords(collection: Collection, expansion: Expansion): Promise<WordSource> {
  const { version, lang } = collection;
  const key = JSON.stringify([version, expansion]);
  if (own?.key !== key) {
    const list = await (await import("../../lists/reading.ts")).readCollection(collection, expansion);
    own = { key, words: new WordSource(languageOf({ lang }), { entries: [...list] }) };
  }
  return own.words;
}

/** A game of one length needs only the short forms of a Hunspell dictionary, and any other only its stems. */
function expansionFor(options: OptionsOf<GameName>): Expansion {
  return "length" in options ? { maxLength: options.length ?? USUAL_LENGTH } : { stemsOnly: true };
}
