// Ranks words by a clue. All the work is done once, from the clue outwards: its keywords lead to meanings, and those to
// a table of words. Scoring an entry is then a look-up or two.
import type { Entry } from "../../words/entry.ts";
import { type ParsedClue, parseClue, wordsOf } from "./clue.ts";
import { type Evidence, gatherEvidence, likelihood } from "./evidence.ts";
import { type Ending, INFLECTS, type PartOfSpeech } from "./inflection.ts";
import { keyOf, type Synsets } from "./synsets.ts";

/** How well an entry answers a clue: 0 if it is unrelated, and higher is better. */
export type Meaning = (entry: Entry) => number;

/** One meaning of a word that fits the clue. */
interface Answer {
  readonly fit: number;
  readonly partOfSpeech: PartOfSpeech;
  readonly isName: boolean;
}

/** A meaning with less than this share of the best one's fit is unrelated. */
const MIN_FIT = 0.2;
/** What an answer keeps of its fit for each of these faults. */
const PENALTIES = { partOfSpeech: 0.65, ending: 0.55, case: 0.5, inClue: 0.3 };

export function rankByMeaning(synsets: Synsets, text: string): Meaning {
  const clue = parseClue(synsets, text);
  const evidence = clue.keywords.map((keyword) => gatherEvidence(synsets, keyword));
  const total = evidence.reduce((sum, { weight }) => sum + weight, 0);
  const answers = findAnswers(synsets, clue, evidence, total);
  const clueKeys = new Set(clue.keywords.flatMap(({ keys }) => keys));

  const fitOfLemma = (word: string, lemma: string, ending?: Ending): number => {
    const found = answers.get(lemma);
    if (!found) return 0;
    let best = 0;
    for (const { fit, partOfSpeech, isName } of found) {
      if (ending && (isName || !INFLECTS[ending].includes(partOfSpeech))) continue;
      const caseAgrees = isName === hasCapital(word) || word === word.toUpperCase();
      best = Math.max(best, caseAgrees ? fit : fit * PENALTIES.case);
    }
    // A lemma that already has the ending, such as `elated` or `scissors`, agrees too.
    const agrees = clue.endings.some((wanted) => wanted === ending || (wanted && !ending && lemma.endsWith(wanted)));
    return best * (agrees ? 1 : PENALTIES.ending) * (clueKeys.has(lemma) ? PENALTIES.inClue : 1);
  };

  const fitOfDefinition = (definition: string): number => {
    const words = new Set(wordsOf(definition).flatMap((key) => [key, ...synsets.bases(key).map(({ lemma }) => lemma)]));
    const found = evidence.filter((_, place) => clue.keywords[place].keys.some((key) => words.has(key)));
    return found.reduce((sum, { weight }) => sum + weight, 0) / total;
  };

  return ({ word, score, definition }) => {
    const key = keyOf(word);
    let fit = Math.max(fitOfLemma(word, key), definition ? fitOfDefinition(definition) : 0);
    for (const { lemma, ending } of synsets.bases(key)) fit = Math.max(fit, fitOfLemma(word, lemma, ending));
    return fit * fit * commonness(score);
  };
}

function findAnswers(
  synsets: Synsets,
  clue: ParsedClue,
  evidence: readonly Evidence[],
  total: number,
): Map<string, Answer[]> {
  const fits = new Float32Array(synsets.size);
  const tied: number[] = [];
  let best = 0;
  for (const { ids, ties, weight } of evidence) {
    for (const id of ids) {
      if (fits[id] === 0) tied.push(id);
      fits[id] += (ties[id] * weight) / total;
      best = Math.max(best, fits[id]);
    }
  }
  const answers = new Map<string, Answer[]>();
  for (const id of tied) {
    if (fits[id] < MIN_FIT * best) continue;
    const { members, partOfSpeech } = synsets.at(id);
    const fit = fits[id] * (clue.parts.includes(partOfSpeech) ? 1 : PENALTIES.partOfSpeech);
    for (const { word, use } of members) {
      const key = keyOf(word);
      const answer = { fit: fit * Math.sqrt(likelihood(use)), partOfSpeech, isName: hasCapital(word) };
      if (!answers.get(key)?.push(answer)) answers.set(key, [answer]);
    }
  }
  return answers;
}

function hasCapital(word: string): boolean {
  return word !== word.toLowerCase();
}

/** Rises with the score but never reaches 1, so that no list's scale lets commonness outweigh the meaning. */
function commonness(score: number): number {
  const positive = Math.max(0, score);
  return (positive + 5) / (positive + 65);
}
