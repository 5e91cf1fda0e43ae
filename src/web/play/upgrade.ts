// Version 1 of the browser's storage kept each mode's game and the pupil's place in `localStorage`, for one tab only.
// This moves them into the history and the bookmarks, which all tabs share.

import * as v from "valibot";
import {
  type DealBookmark,
  dealBookmark,
  type LessonProgress,
  lessonBookmark,
  lessonGameId,
} from "../../app/session/bookmarks.ts";
import { memoize } from "../../base/memoize.ts";
import { GameStatus } from "../../games/game.ts";
import { SAVED_FIELDS } from "../../games/saved.ts";
import { challengeIdOf } from "../../games/wordle/challenge.ts";
import { games } from "../workers/clients.ts";
import type { Upgrade } from "./engine/upgrade.ts";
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

/** Runs once a visit. The old values are removed only after the new ones have been saved. */
export const upgradeStorage: () => Promise<void> = memoize(async () => {
  const parts = [convertShared(), convertRandomWord("wordle"), convertRandomWord("hangman"), convertLesson()];
  const upgrade = { bookmarks: parts.flatMap((part) => part.bookmarks), games: parts.flatMap((part) => part.games) };
  if (upgrade.bookmarks.length + upgrade.games.length === 0) return;
  if (!(await games.call((api) => api.saveUpgrade(upgrade, new Date())))) return;
  for (const name of NAMES) localStorage.removeItem(`wordwright-${name}`);
});

const NOTHING: Upgrade = { bookmarks: [], games: [] };

function convertShared(): Upgrade {
  const [daily, challenge] = [read("game-daily", GameSchema), read("game-challenge", ChallengeSchema)];
  return { bookmarks: [], games: [...convertGame(daily), ...convertGame(challenge, challenge?.round)] };
}

function convertRandomWord(name: "wordle" | "hangman"): Upgrade {
  const old = read(`game-${name}`, GameSchema);
  if (!old) return NOTHING;
  const { id, settings, lists, game } = old.bookmark;
  const { options, words } = FACES[name].request(settings);
  const start = { ...game, moves: [], status: GameStatus.Playing };
  const deal: DealBookmark = { id, start, options, lists: words ? lists : undefined };
  return { bookmarks: [[dealBookmark(name), deal]], games: convertGame(old) };
}

function convertLesson(): Upgrade {
  const [old, game] = [read("lesson", LessonSchema), read("game-lesson", GameSchema)];
  if (!old) return NOTHING;
  const progress: LessonProgress = { pass: { id: String(old.pass).replace(".", ""), ...old.lesson } };
  const isCurrent = game?.round === `${old.pass} ${old.lesson.solved.length}`;
  return {
    bookmarks: [[lessonBookmark(old.set), progress]],
    games: isCurrent ? convertGame(game, lessonGameId(progress.pass)) : [],
  };
}

function convertGame(old: OldGame | undefined, newId?: string): Upgrade["games"] {
  if (!old || (old.bookmark.game.moves.length === 0 && old.bookmark.game.status === GameStatus.Playing)) return [];
  const { id, game, hints } = old.bookmark;
  return [{ id: newId ?? id, formerId: id, state: { ...game, hints } }];
}

function read<Value>(name: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
  try {
    return v.parse(schema, JSON.parse(localStorage.getItem(`wordwright-${name}`) ?? ""));
  } catch {
    return undefined;
  }
}
