// The classroom's work, in a worker.

import { seededRandom } from "../../base/random.ts";
import { Hangman } from "../../games/hangman/hangman.ts";
import { flagSlurs, isEnglish } from "../../library/games.ts";
import { hangmanHint } from "../../library/hints.ts";
import { loadBlockList } from "../../library/words.ts";
import { type ClassroomSet, MAX_HINT_LENGTH, type SetWord } from "../../make/class-set.ts";
import { selectWords } from "../../make/select-words.ts";
import { makeWorksheet, type Question } from "../../make/worksheet.ts";
import type { Entry } from "../../words/entry.ts";
import { Letters } from "../../words/letters.ts";
import { readSource, type Sample, sample } from "../lists/reading.ts";
import type { Omission } from "../lists/skipped.tsx";
import type { Source } from "../lists/source.ts";

export { makeSetCode, parseSetCode } from "../../make/class-set.ts";

export interface SetReading {
  readonly prose: boolean;
  readonly taken: readonly SetWord[];
  readonly spare: Sample<SetWord>;
  readonly skipped: Sample<Omission>;
}

const toSetWord = ({ word, definition = "" }: Entry): SetWord => ({ word, hint: definition.slice(0, MAX_HINT_LENGTH) });

export async function readSet(source: Source, lang: string): Promise<SetReading> {
  const { list, format, skipped } = await readSource(source);
  const prose = format === "prose";
  const letters = new Letters(lang);
  const blocked = isEnglish(letters) ? await loadBlockList() : undefined;
  const { taken, spare, refused } = selectWords(await flagSlurs(list, letters), { prose, blocked });
  const { count, first } = sample(spare);
  return {
    prose,
    taken: taken.map(toSetWord),
    spare: { count, first: first.map(toSetWord) },
    skipped: sample([...refused, ...skipped]),
  };
}

/** For each word, the clue that a game would give: its own with the word blanked, or else the dictionary's. */
export function suggestHints(words: readonly SetWord[], lang: string): Promise<string[]> {
  const letters = new Letters(lang);
  return Promise.all(
    words.map(async ({ word, hint }) => {
      const game = new Hangman({ answer: word, letters });
      const { ok, message } = await hangmanHint(game, hint);
      // Where there is no clue, the game shows a letter and takes a life.
      return ok && game.livesLeft === game.lives ? message.slice(0, MAX_HINT_LENGTH) : "";
    }),
  );
}

export function worksheetFor(set: ClassroomSet, seed: string): Question[] {
  return makeWorksheet(set, seededRandom(seed));
}
