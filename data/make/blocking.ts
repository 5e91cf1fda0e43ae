// Spreads the model-labelled lists of slurs and obscenities to their inflections, compounds and phrases.
import { regularBases } from "../../src/find/meaning/inflection.ts";
import type { Corpus } from "./corpus.ts";
import { readList } from "./sources.ts";

/** Any word that contains one of these is offensive. */
const SLUR_ROOTS = /(?<!s)nigg(?:er|a(?!rd))|^faggot(?!ing|ed)|jigaboo|pic+k?anin/;
const SWEAR_ROOTS =
  /fuck|(?<!s)cunt|(?<!mi|[ck]u|[ymw]a|pe)shit(?!t?a|tim|e?ic|su|zu|her|tle)|whore|^slut(?!ch|h)|^wank(?!l)|^bitch|^piss(?:$|[ehio])/;
const SEXUAL_ROOTS =
  /porn(?:o|$)|masturbat|orgasm|sodom[iy]|fellat|cunnilin|^clitor|^(?:auto|homo)?erot[io]|^fornicat|^copulat(?!iv)|^p(?:a?e)d(?:ophil|erast)|^prostitut|nymphoman|^ejaculat|^sadomas|^incest|^vagin(?:a|al|ally|as|ae)$/;
const ALL_ROOTS = new RegExp([SLUR_ROOTS, SWEAR_ROOTS, SEXUAL_ROOTS].map(({ source }) => source).join("|"));

const listedSlurs = readList("slurs");
const listedSwearing = readList("swearing");
const innocent = readList("innocent");

/** Whether a word is listed or is a listed word's inflection. `spiced` is safe, as it also comes from `spice`. */
function matcher(corpus: Corpus, listed: ReadonlySet<string>, roots: RegExp): (word: string) => boolean {
  return (word) => {
    if (innocent.has(word)) return false;
    if (listed.has(word) || roots.test(word)) return true;
    const inflected = regularBases(word).some(
      ({ lemma, ending }) => listed.has(lemma) && (ending !== "er" || word.endsWith("ier")),
    );
    return inflected && corpus.bases(word).every(({ lemma }) => listed.has(lemma));
  };
}

/** The entries that the finder hides. A slur listed in lower case is one in any case. */
export function findSlurs(corpus: Corpus, entries: Iterable<string>): string[] {
  const isListed = matcher(corpus, listedSlurs, SLUR_ROOTS);
  const isSlur = (text: string): boolean => !innocent.has(text) && (isListed(text) || isListed(text.toLowerCase()));
  return [...entries].filter((entry) => !innocent.has(entry) && [entry, ...entry.split(/[ -]/)].some(isSlur));
}

/** Gives the test that an entry holds a swear word. A name such as `Wankel` is spared by its capital. */
export function swearingTest(corpus: Corpus): (entry: string) => boolean {
  const isSwearing = matcher(corpus, listedSwearing, SWEAR_ROOTS);
  return (entry) => entry.split(/[ -]/).some((word) => /^[a-z]/.test(word) && isSwearing(word));
}

/** The words that are never an answer, a hint or a suggestion. */
export function findBlocked(corpus: Corpus, entries: Iterable<string>, slurs: readonly string[]): Set<string> {
  const listed = new Set([...listedSlurs, ...listedSwearing, ...readList("obscene")]);
  const isBlocked = matcher(corpus, listed, ALL_ROOTS);
  const lower = (words: Iterable<string>): string[] => [...words].map((word) => word.toLowerCase());
  const words = [...listed, ...lower(slurs), ...lower(entries).filter(isBlocked)];
  return new Set(words.filter((word) => /^[a-z]+$/.test(word) && !innocent.has(word)));
}

/** Gives the test that an entry is no slur and holds no blocked word. */
export function fitnessTest(corpus: Corpus, blocked: ReadonlySet<string>): (entry: string) => boolean {
  const isBlocked = matcher(corpus, blocked, ALL_ROOTS);
  const known = new Map<string, boolean>();
  const isFit = (word: string): boolean => {
    if (!known.has(word)) known.set(word, !isBlocked(word));
    return known.get(word) as boolean;
  };
  return (entry) => {
    const lower = entry.toLowerCase();
    return (
      lower.split(/[^a-z]+/).every(isFit) &&
      !blocked.has(lower.replace(/[^a-z]/g, "")) &&
      findSlurs(corpus, [entry]).length === 0
    );
  };
}
