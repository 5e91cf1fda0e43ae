import { WordwrightError } from "../../base/errors.ts";
import type { GameRecord } from "../../games/history/record.ts";
import { FileHistory } from "../../node/history.ts";

/** The history as a game uses it. A failure to save does not end the game, and is kept for the player to be told. */
export class GameHistory extends FileHistory {
  /** Why the last save failed, if it did. */
  saveError: string | undefined;

  override async add(records: readonly GameRecord[]): Promise<void> {
    try {
      await super.add(records);
      this.saveError = undefined;
    } catch (error) {
      if (!(error instanceof WordwrightError)) throw error;
      this.saveError = `This game is not saved. ${error.message}`;
    }
  }
}
