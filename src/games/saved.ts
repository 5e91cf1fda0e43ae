// What the saved forms of all games have in common. A saved game is its rules and its moves, and is restored by replay.
import * as v from "valibot";
import { WordwrightError } from "../base/errors.ts";
import { GameStatus } from "./game.ts";

export const SavedLimit = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

/** The schemas for the fields of `SavedGame`, apart from `game`. */
export const SAVED_FIELDS = {
  answer: v.string(),
  lang: v.string(),
  adversary: v.boolean(),
  moves: v.array(v.string()),
  status: v.enum(GameStatus),
};

/** Throws unless `saved` has these fields. `title` names the game for the message. */
export function checkSaved(title: string, fields: v.ObjectEntries, saved: unknown): void {
  const { issues } = v.safeParse(v.object(fields), saved, { abortEarly: true });
  if (!issues) return;
  const field = v.getDotPath(issues[0]);
  const fault = field ? `its "${field}" is ${issues[0].received}` : "pass the object that toJSON gave";
  throw new WordwrightError("bad-history", `This is not a saved game of ${title}: ${fault}.`);
}
