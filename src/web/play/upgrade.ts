// Version 1 of the browser's storage kept each mode's game and the pupil's place in `localStorage`, for one tab only.
// This moves them into the bookmarks that all tabs share.
import * as v from "valibot";
import {
  type DealBookmark,
  dealBookmark,
  type LessonProgress,
  lessonBookmark,
  lessonGameId,
  stateBookmark,
} from "../../app/session/bookmarks.ts";
import { memoize } from "../../base/memoize.ts";
import { GameStatus } from "../../games/game.ts";
import { SAVED_FIELDS } from "../../games/saved.ts";
import { challengeIdOf } from "../../games/wordle/challenge.ts";
import { games } from "../workers/clients.ts";
import { FACES } from "./faces.ts";
import { SettingsSchema } from "./settings.ts";

const NAMES = ["game-daily", "game-wordle", "game-hangman", "game-challenge", "game-lesson", "lesson"];

const GameSchema = v.object({
  round: v.string(),
  bookmark: v.object({
    id: v.string(),
    settings: SettingsSchema,
    lists: v.number(),
    game: v.looseObject({ ...SAVED_FIELDS, game: v.string() }),
    hints: v.array(v.string()),
  }),
});
/** A challenge's round was its code or link, which gives its id. */
const ChallengeSchema = v.object({ ...GameSchema.entries, round: v.pipe(v.string(), v.transform(challengeIdOf)) });
const LessonSchema = v.object({
  set: v.number(),
  pass: v.number(),
  lesson: v.object({ words: v.array(v.string()), solved: v.array(v.boolean()) }),
});

type OldGame = v.InferOutput<typeof GameSchema>;
type Bookmark = readonly [name: string, value: unknown];

/** Runs once a visit. The old values are removed only after the new ones have been saved. */
export const upgradeStorage: () => Promise<void> = memoize(async () => {
  const bookmarks = convert();
  if (bookmarks.length === 0 || !(await games.call((api) => api.addBookmarks(bookmarks)))) return;
  for (const name of NAMES) localStorage.removeItem(`wordwright-${name}`);
});

function convert(): Bookmark[] {
  const [daily, challenge] = [read("game-daily", GameSchema), read("game-challenge", ChallengeSchema)];
  return [
    ...(daily ? stateOf(daily, daily.bookmark.id) : []),
    ...(challenge ? stateOf(challenge, challenge.round) : []),
    ...convertRandomWord("wordle"),
    ...convertRandomWord("hangman"),
    ...convertLesson(),
  ];
}

function convertRandomWord(name: "wordle" | "hangman"): Bookmark[] {
  const old = read(`game-${name}`, GameSchema);
  if (!old) return [];
  const { id, settings, lists, game } = old.bookmark;
  const { options, words } = FACES[name].request(settings);
  const start = { ...game, moves: [], status: GameStatus.Playing };
  const deal: DealBookmark = { id, start, options, lists: words ? lists : undefined };
  return [[dealBookmark(name), deal], ...stateOf(old, id)];
}

function convertLesson(): Bookmark[] {
  const [old, game] = [read("lesson", LessonSchema), read("game-lesson", GameSchema)];
  if (!old) return [];
  const progress: LessonProgress = { pass: { id: String(old.pass).replace(".", ""), ...old.lesson } };
  const isCurrent = game?.round === `${old.pass} ${old.lesson.solved.length}`;
  return [[lessonBookmark(old.set), progress], ...(isCurrent ? stateOf(game, lessonGameId(progress.pass)) : [])];
}

/** The time was not kept. The earliest one makes this state, with its hints, count over the history's copy of it. */
function stateOf({ bookmark: { game, hints } }: OldGame, id: string): Bookmark[] {
  if (game.moves.length === 0 && game.status === GameStatus.Playing) return [];
  return [[stateBookmark(id), { version: 1, id, at: new Date(0).toISOString(), ...game, hints }]];
}

function read<Value>(name: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
  try {
    return v.parse(schema, JSON.parse(localStorage.getItem(`wordwright-${name}`) ?? ""));
  } catch {
    return undefined;
  }
}
