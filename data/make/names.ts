// Names, abbreviations and foreign words. Their sources are in lower case, so the capitals are restored by rule.
import { kindBySpelling } from "../../src/words/entry.ts";
import { LATIN } from "../../src/words/letters.ts";
import type { Corpus } from "./corpus.ts";
import type { Entries, ScoredEntry } from "./entries.ts";
import { type LargeSources, readSubtitleWords } from "./large-sources.ts";
import { useAtRank } from "./words.ts";

/** How many of each language's commonest words are taken. */
const FOREIGN_WORDS = { fr: 1200, "es-es": 1200, it: 400, de: 400 };
/** How far down the ranks of news a name of each length is taken. Puzzles use rarer names the shorter they are. */
const MAX_NEWS_RANKS: Readonly<Record<number, number>> = { 3: 130_000, 4: 110_000, 5: 85_000, 6: 60_000 };
const MAX_NEWS_RANK = 40_000;
/** A word of news that Wikipedia seldom has is more often a misprint than a name. */
const MAX_WIKIPEDIA_RANK = 130_000;
const TITLE_SCORE = 30;
/** A title of ordinary words may be the name of a film, but is as often a technical term. */
const PLAIN_TITLE_SCORE = 20;
const LOWER_IN_TITLES = /^(?:a|an|and|at|by|de|del|du|for|from|in|of|on|or|the|to|van|von|with)$/;
/** Articles about a subject, which nobody would call a name. */
const DESCRIPTIVE_TITLE =
  /^(?:lists?|history|timeline|culture|geography|economy|demographics|flag|death|murder) of |ography$|\bteam$| in the united /;

const capitalise = (word: string): string => word[0].toUpperCase() + word.slice(1);

export function foreignWords(corpus: Corpus, { spokenRanks, firstNames }: LargeSources): ScoredEntry[] {
  // Subtitles are full of the characters' names, which English ones have too.
  const isName = (word: string, rank: number): boolean =>
    firstNames.has(word) ||
    (rank > 300 && (spokenRanks.get(word) ?? Infinity) < 12_000) ||
    corpus.scowl.has(capitalise(word));
  return Object.entries(FOREIGN_WORDS).flatMap(([language, count]) =>
    readSubtitleWords(language)
      .slice(0, count)
      .flatMap((word, rank): ScoredEntry[] =>
        /^\p{L}{3,7}$/u.test(word) && !isName(word, rank)
          ? [{ word, score: 22 - (14 * rank) / count, kind: "foreign" }]
          : [],
      ),
  );
}

/** Gives the function that writes a lower-case word as a name or, if it cannot be pronounced, as an abbreviation. */
export function spellAsName(corpus: Corpus): (word: string, score: number) => ScoredEntry[] {
  const known = [...corpus.scowl].filter(
    ([word, { tier, abbreviation }]) => tier <= 70 && !abbreviation && /^.[a-z]{4,}$/.test(word),
  );
  const clusters = (pattern: RegExp): Set<string> =>
    new Set(known.map(([word]) => pattern.exec(word.toLowerCase())?.[0] ?? ""));
  const [ONSET, CODA] = [/^[^aeiouy]*/, /[^aeiouy]*$/];
  const [onsets, codas] = [clusters(ONSET), clusters(CODA)];
  return (word, score) => {
    // `didnt` and `goin` are misspellings, and `ohhh` is a noise.
    const isMisspelled = [word.replace(/(?=(?:t|s|re|ve|ll)$)/, "'"), `${word}g`].some(
      (right) => right !== word && corpus.tier(right) <= 40,
    );
    if (isMisspelled || /(.)\1\1|^ii/.test(word)) return [];
    const speakable =
      /[aeiouy]/.test(word) && onsets.has(ONSET.exec(word)?.[0] ?? "") && codas.has(CODA.exec(word)?.[0] ?? "");
    if (speakable)
      return [
        {
          word: capitalise(word).replace(/^Mc./, (start) => `Mc${start[2].toUpperCase()}`),
          score: Math.min(score, 24),
          kind: "name",
        },
      ];
    return word.length <= 5 ? [{ word: word.toUpperCase(), score: Math.min(score, 16), kind: "abbreviation" }] : [];
  };
}

/** What news and speech use although no dictionary has it. Most of that is names, brands and abbreviations. */
export function rareNames(
  corpus: Corpus,
  entries: Entries,
  { newsRanks, spokenRanks, speech }: LargeSources,
): ScoredEntry[] {
  const spell = spellAsName(corpus);
  return [...newsRanks].flatMap(([word, rank]) => {
    if (/^(?!a-)[a-z]+(?:-[a-z]+)+$/.test(word)) {
      const isPlain = word.split("-").every((part) => (entries.get(part)?.score ?? 0) >= 45);
      return isPlain && word.length <= 13 ? [{ word, score: useAtRank(rank) / 2, kind: kindBySpelling(word) }] : [];
    }
    const isHeard = spokenRanks.has(word) || speech.has(word);
    const isRead = rank <= (MAX_NEWS_RANKS[word.length] ?? MAX_NEWS_RANK) && corpus.rank(word) <= MAX_WIKIPEDIA_RANK;
    const isUsed = (isHeard || isRead) && !isRunTogether(word, speech);
    return /^[a-z]{3,}$/.test(word) && isUsed && !entries.has(word)
      ? spell(word, useAtRank(rank) / (isHeard ? 2 : 3))
      : [];
  });
}

/** Whether it is two common words without their space, as `inthe` is. */
function isRunTogether(word: string, speech: ReadonlyMap<string, number>): boolean {
  return [...word].some((_, at) => (speech.get(`${word.slice(0, at)} ${word.slice(at)}`) ?? -Infinity) > -4.5);
}

/** Full names, places, brands and works. */
export function titles(entries: Entries, all: readonly string[]): ScoredEntry[] {
  const spell = (word: string, at: number): string => {
    if (at > 0 && LOWER_IN_TITLES.test(word)) return word;
    const known = entries.best(word);
    if (/^[ivx]+$/.test(word) && word.length < 5) return word.toUpperCase();
    const hasOwnCapitals =
      known?.word.toLowerCase() === word && known.word !== word && (known.kind === "name" || word.length > 2);
    return hasOwnCapitals ? known.word : word.replace(/(?<=^|-|^o'|^mc|\.)\p{L}/gu, (letter) => letter.toUpperCase());
  };
  return all
    .filter((title) => /^\p{L}[\p{L} '.-]{2,24}$/u.test(title) && !DESCRIPTIVE_TITLE.test(title))
    .map((title) => {
      const words = title.split(/ +/);
      // A title is as well known as its rarest word allows.
      const rarest = Math.min(...words.map((word) => entries.best(word)?.score ?? 10));
      const hasName = words.some((word) => entries.best(word)?.kind !== "word");
      return {
        word: words.map(spell).join(" "),
        score: Math.min(hasName ? TITLE_SCORE : PLAIN_TITLE_SCORE, 10 + rarest / 2),
        kind: "name",
      };
    });
}

/** Roman numerals, and runs of the alphabet such as `RST`, which setters fall back on. */
export function letterRuns(): ScoredEntry[] {
  const digit = (value: number, [one, five, ten]: string): string =>
    value === 9 ? one + ten : value === 4 ? one + five : (value > 4 ? five : "") + one.repeat(value % 5);
  const numerals = Array.from({ length: 2100 }, (_, number) =>
    ["M", "CDM", "XLC", "IVX"]
      .map((signs, place) => digit(Math.floor(number / 10 ** (3 - place)) % 10, signs))
      .join(""),
  );
  const runs = [...LATIN].flatMap((_, at) => [3, 4, 5].map((length) => LATIN.slice(at, at + length).toUpperCase()));
  return [...numerals, ...runs]
    .filter(({ length }) => length >= 3 && length <= 5)
    .map((word) => ({ word, score: 5, kind: "abbreviation" }));
}
