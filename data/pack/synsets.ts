// Puts WordNet and the model-written definitions in the form that src/find/meaning/synsets.ts describes.
import { groupBy } from "../../src/base/groups.ts";
import { packPair } from "../../src/find/meaning/headwords.ts";
import { keyOf } from "../../src/find/meaning/key.ts";
import { BLOCKED_MARK, ID_RADIX, Trait, WORD_TYPES, type WordType } from "../../src/find/meaning/synsets.ts";
import { CONCRETE, type Member, PEOPLE, type Synset } from "../wordnet.ts";
import type { WrittenEntry } from "./written.ts";

const SLUR =
  /ethnic slur|(?:offensive|derogatory|disparaging) (?:term|name|slang|reference|word)|\(offensive|used disparagingly/i;
const COARSE =
  /obscene|pejorative|terms for an? .*woman|defecat|excrement|copulat|vulgar (?:slang|term)|slang for|street names?|sexual|\bgenital|\bbreasts\b|\bbuttocks\b|show one's body|undress/i;

const NEGATIVE = /\b(?:not|no|never|without|lacking|opposite|free from|little)\b/;
const MAIN = 9;

export interface PackedSynset {
  readonly words: readonly string[];
  readonly gloss: string;
  readonly text: string;
  readonly depth: number;
  readonly traits: number;
}

/** The synsets in order, and for each key its senses as pairs of a synset and a use, the most used first. */
export function packSynsets(
  wordNet: readonly Synset[],
  written: readonly WrittenEntry[],
  blocked: ReadonlySet<string>,
): { synsets: PackedSynset[]; senses: Map<string, number[]> } {
  const isBlocked = (text: string): boolean =>
    (text.toLowerCase().match(/[a-z]+/g) ?? []).some((word) => blocked.has(word));
  const synsets: PackedSynset[] = [];
  const add = (
    type: WordType,
    words: readonly string[],
    gloss: string,
    links: string,
    depth: number,
    origin = 0,
  ): number => {
    const marked = words.map((word) => (isBlocked(word) ? BLOCKED_MARK + word : word));
    const isCoarse =
      words.filter(isBlocked).length > words.length / 2 ||
      isBlocked(gloss) ||
      SLUR.test(gloss) ||
      (!origin && COARSE.test(gloss));
    const traits =
      WORD_TYPES.indexOf(type) | origin | (isCoarse ? 0 : Trait.Mild) | (NEGATIVE.test(gloss) ? Trait.Negative : 0);
    return synsets.push({ words, gloss, depth, traits, text: `${marked}|${gloss}|${links}` }) - 1;
  };

  // A sense that is a slur is kept only for words that are themselves blocked.
  const membersOf = ({ members, gloss }: Synset): Member[] =>
    members.filter(({ word }) => !word.includes(",") && keyOf(word) && (!SLUR.test(gloss) || isBlocked(word)));
  const tree = inTreeOrder(wordNet.filter((synset) => membersOf(synset).length > 0));
  const ids = new Map(tree.map(({ synset }, id) => [synset, id.toString(ID_RADIX)]));
  const weighed = tree.flatMap(({ synset, depth }) => {
    const members = membersOf(synset);
    const links = [...new Set(linksOf(synset, ids))].join(" ");
    const id = add(
      synset.partOfSpeech,
      members.map(({ word }) => word),
      synset.gloss.replaceAll("`", "'"),
      links,
      depth,
    );
    return members.map((member) => ({ id, word: member.word, weight: weigh(synset, member) }));
  });

  const senses = new Map<string, number[]>();
  const addSense = (key: string, id: number, use: number): void => {
    if (!senses.get(key)?.push(packPair(id, use))) senses.set(key, [packPair(id, use)]);
  };
  for (const { word, type, senses: glosses } of written) {
    for (const [place, gloss] of glosses.entries()) {
      addSense(
        keyOf(word),
        add(place === 0 ? type : typeOfLater(gloss, type), [word.replace(/[!,]/g, "")], gloss, "", 0, Trait.Written),
        MAIN - place,
      );
    }
  }
  for (const [key, group] of groupBy(weighed, ({ word }) => keyOf(word))) {
    group.sort((a, b) => b.weight - a.weight);
    for (const [place, { id, word, weight }] of group.entries()) {
      if (group.findIndex((other) => other.id === id) < place) continue;
      const main = group.find((other) => other.word === word)?.weight ?? weight;
      addSense(key, id, Math.max(1, Math.round(MAIN + 1.5 * Math.log2(weight / main))));
    }
  }
  return { synsets, senses };
}

/** An entry's type is that of its first sense. A later sense shows its own only by how it starts. */
function typeOfLater(gloss: string, first: WordType): WordType {
  if (first === "phrase" || first === "abbreviation" || first === "affix") return first;
  if (gloss.startsWith("to ")) return "verb";
  if (first === "name") return /^[a-z][^A-Z"]*$/.test(gloss) ? "other" : first;
  return /^(?:an?|the) /.test(gloss) && first !== "foreign" ? "noun" : "other";
}

/**
 * How much a word is used in one meaning. WordNet's counts come from a small corpus, so where they are few, other
 * signs decide: the meaning is concrete, has many links, or lists the word first.
 */
function weigh(synset: Synset, member: Member): number {
  const named = synset.members[0] === member;
  const concrete = CONCRETE.has(synset.subject) && named ? 2 : 1;
  const links = synset.pointers.filter(({ symbol }) => symbol !== "+").length;
  const prior = (named ? 1.5 : 1) * Math.log2(2 + links) * (synset.partOfSpeech === "verb" ? 0.5 : 1);
  const figurative = synset.subject === PEOPLE ? 0.8 : 1;
  return (member.tagged ** 0.7 + prior * concrete * (0.25 + 0.25 / member.order)) * figurative;
}

/** Opposites, "see also", verbs of a group, and narrower meanings that the tree has under another parent. */
function linksOf(synset: Synset, ids: ReadonlyMap<Synset, string>): string[] {
  return synset.pointers.flatMap(({ symbol, target }) => {
    const id = ids.get(target);
    if (id && symbol === "!") return `-${id}`;
    return id && ("^$".includes(symbol) || (symbol[0] === "~" && parentOf(target) !== synset)) ? id : [];
  });
}

/** The next wider meaning. For an adjective, that is the head of its cluster of similar ones. */
function parentOf({ pointers, satellite }: Synset): Synset | undefined {
  return pointers.find(({ symbol }) => symbol[0] === "@" || (satellite && symbol === "&"))?.target;
}

/** Each synset followed by its narrower ones. */
function inTreeOrder(synsets: readonly Synset[]): { synset: Synset; depth: number }[] {
  const children = new Map<Synset | undefined, Synset[]>([undefined, ...synsets].map((synset) => [synset, []]));
  for (const synset of synsets) (children.get(parentOf(synset)) ?? children.get(undefined))?.push(synset);
  const tree: { synset: Synset; depth: number }[] = [];
  const add = (parent: Synset | undefined, depth: number): void => {
    for (const synset of children.get(parent) ?? []) {
      tree.push({ synset, depth });
      add(synset, depth + 1);
    }
  };
  add(undefined, 0);
  return tree;
}
