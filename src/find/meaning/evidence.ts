// How strongly each meaning in the dictionary is tied to one keyword of a clue.
import { type Keyword, MAIN_USE } from "./clue.ts";
import type { Synsets } from "./synsets.ts";

/** What each kind of tie is worth, where 1 is a synonym. */
const TIES = {
  narrower: 0.9,
  /** Kept at each further level down. */
  perLevel: 0.88,
  wider: 0.55,
  related: 0.6,
  sibling: 0.3,
  /** The keyword starts the gloss. Later places fall towards `lateInGloss`. */
  inGloss: 0.85,
  lateInGloss: 0.55,
  inPhrase: 0.6,
  /** Kept by the narrower meanings of one that mentions the keyword. */
  inherited: 0.5,
  synonymInGloss: 0.45,
};
const MAX_SYNONYMS = 8;
const SUFFIX = "(?:s|es|e?d|ing|ly|ers?|ness|al|ous|ful|ity|ion)?";

export interface Evidence {
  /** The synsets that have any tie. */
  readonly ids: readonly number[];
  /** From 0 to 1 for each synset. */
  readonly ties: Float32Array;
  /** How much the keyword narrows the search: its inverse document frequency. */
  readonly weight: number;
}

/** From 0 to 1: how likely a word is to be meant in a sense, given its `use`. */
export const likelihood = (use: number): number => 0.35 + (0.65 * use) / 9;

export function gatherEvidence(synsets: Synsets, keyword: Keyword): Evidence {
  const ties = new Float32Array(synsets.size);
  const ids: number[] = [];
  const tie = (id: number, strength: number): void => {
    if (ties[id] === 0) ids.push(id);
    if (strength > ties[id]) ties[id] = strength;
  };
  const tieNarrower = (id: number, levels: number, strength: number): void =>
    synsets.descend(id, levels, (narrower, level) => tie(narrower, strength * TIES.perLevel ** (level - 1)));

  for (const { synset, use } of keyword.senses) {
    const strength = likelihood(use);
    tie(synset.id, strength);
    tieNarrower(synset.id, 8, strength * TIES.narrower);
    for (const id of synset.related) {
      tie(id, strength * TIES.related);
      tieNarrower(id, 2, strength * TIES.related * TIES.perLevel);
    }
    const parent = synsets.parent(synset.id);
    if (parent < 0) continue;
    // An adjective's parent and siblings are near synonyms, but a noun's are only loosely related.
    const similar = synset.partOfSpeech === "adjective";
    tie(parent, strength * (similar ? TIES.narrower : TIES.wider));
    tieNarrower(parent, 1, strength * (similar ? TIES.related : TIES.sibling));
  }

  let mentions = 0;
  synsets.search(anyForm(keyword.spellings), (id, place) => {
    const strength =
      place < 0 ? TIES.inPhrase : TIES.lateInGloss + (TIES.inGloss - TIES.lateInGloss) / (1 + place / 40);
    mentions++;
    tie(id, strength);
    tieNarrower(id, 2, strength * TIES.inherited);
  });
  const synonyms = mainSynonyms(keyword);
  if (synonyms.length > 0) synsets.search(anyForm(synonyms), (id, place) => place >= 0 && tie(id, TIES.synonymInGloss));
  return { ids, ties, weight: Math.log(1 + synsets.size / (mentions + 100)) };
}

/** The words whose main meaning is one of the keyword's main meanings. */
function mainSynonyms({ senses, spellings }: Keyword): string[] {
  const members = senses.filter(({ use }) => use >= MAIN_USE).flatMap(({ synset }) => synset.members);
  const words = members.filter(({ word, use }) => use >= MAIN_USE && !spellings.includes(word)).map(({ word }) => word);
  return [...new Set(words)].slice(0, MAX_SYNONYMS);
}

/** Matches the words with any common suffix. A digit may come before one, as it does among a synset's words. */
function anyForm(words: readonly string[]): RegExp {
  const stems = words.map((word) =>
    word
      .replace(/[^\p{L}\p{N}]/gu, ".")
      .replace(/(?<=...)e$/, "(?:e|(?=i))")
      .replace(/(?<=..[^aeiou])y$/, "(?:y|i(?=[eln]))")
      .replace(/(?<=[aeiou])[bdglmnpt]$/, "$&(?:$&(?=[ei]))?"),
  );
  return new RegExp(
    `(?:${stems.map((stem) => `${stem.slice(0, 1)}(?<![a-zA-Z].)${stem.slice(1)}`).join("|")})${SUFFIX}\\b`,
    "g",
  );
}
