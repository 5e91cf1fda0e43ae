// The classroom's work, in a worker.

import { selectForClass } from "../../app/class-words.ts";
import { languageOf } from "../../library/platform.ts";
import { MAX_HINT_LENGTH, type SetWord } from "../../make/class-set.ts";
import type { Entry } from "../../words/entry.ts";
import { readSource, type Sample, sample } from "../lists/reading.ts";
import type { Omission } from "../lists/skipped.tsx";
import type { Source } from "../lists/source.ts";

export { makeSetCode } from "../../make/class-set.ts";
export { suggestHints } from "./hints.ts";

export interface SetReading {
  readonly prose: boolean;
  /** How the reader settled its doubts about the columns. */
  readonly note: string;
  readonly taken: readonly SetWord[];
  readonly spare: Sample<SetWord>;
  readonly skipped: Sample<Omission>;
}

const toSetWord = ({ word, definition = "" }: Entry): SetWord => ({ word, hint: definition.slice(0, MAX_HINT_LENGTH) });

export async function readSet(source: Source, lang: string): Promise<SetReading> {
  const { list, format, skipped, notes } = await readSource(source, { stemsOnly: true });
  const prose = format === "prose";
  const { taken, spare, refused } = await selectForClass(list, prose, languageOf({ lang }));
  const { count, first } = sample(spare);
  return {
    prose,
    note: notes.map(({ message }) => message).join(" "),
    taken: taken.map(toSetWord),
    spare: { count, first: first.map(toSetWord) },
    skipped: sample([...refused, ...skipped]),
  };
}
