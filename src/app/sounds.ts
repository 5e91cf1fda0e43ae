// Searches by sound. The data is large, so the finder imports this module only for those.
import { WordwrightError } from "../base/errors.ts";
import { memoize } from "../base/memoize.ts";
import { Pronunciations } from "../find/pronunciations.ts";
import type { Language } from "../languages/language.ts";

export const openPronunciations: (language: Language) => Promise<Pronunciations> = memoize(async (language) => {
  if (language.pack.words?.hasPronunciations) return new Pronunciations(await language.readLines("pronunciations"));
  throw new WordwrightError("no-words", `There are no built-in pronunciations for ${language.pack.name}.`);
});

/** A test that an entry has the rhyme and the sound, where each is given. */
export async function soundTest(
  language: Language,
  rhymes?: string,
  soundsLike?: string,
): Promise<(entry: string) => boolean> {
  const pronunciations = await openPronunciations(language);
  const hasRhyme = rhymes === undefined ? undefined : pronunciations.rhymesWith(rhymes);
  const hasSound = soundsLike === undefined ? undefined : pronunciations.soundsLike(soundsLike);
  return (entry) => (hasRhyme?.(entry) ?? true) && (hasSound?.(entry) ?? true);
}
