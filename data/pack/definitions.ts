// Packs WordNet in the form that src/find/meaning/synsets.ts describes.
import { regularBases } from "../../src/find/meaning/inflection.ts";
import { ID_RADIX, keyOf, PART_CODES, TOP_DEPTH } from "../../src/find/meaning/synsets.ts";
import { CONCRETE, type Member, PEOPLE, readIrregulars, type Synset } from "../wordnet.ts";

const SLUR =
  /ethnic slur|(?:offensive|derogatory|disparaging) (?:term|name|slang|reference|word)|\(offensive|used disparagingly/i;
const COARSE =
  /obscene|pejorative|terms for an? .*woman|defecat|excrement|copulat|vulgar (?:slang|term)|slang for|street names?|sexual|\bgenital|\bbreasts\b|\bbuttocks\b|show one's body|undress/i;

export function packDefinitions(synsets: readonly Synset[], blocked: ReadonlySet<string>): string {
  const isBlocked = (text: string): boolean =>
    text
      .toLowerCase()
      .split(/[^a-z]+/)
      .some((word) => blocked.has(word));
  // A sense that is a slur is kept only for words that are themselves blocked.
  const membersOf = (synset: Synset): Member[] =>
    synset.members.filter(
      ({ word }) => !word.includes(",") && keyOf(word) && (!SLUR.test(synset.gloss) || isBlocked(word)),
    );
  const tree = inTreeOrder(synsets.filter((synset) => membersOf(synset).length > 0));
  const ids = new Map(tree.map(({ synset }, id) => [synset, id.toString(ID_RADIX)]));

  const senses = new Map<string, { synset: Synset; member: Member; weight: number }[]>();
  for (const { synset } of tree) {
    for (const member of membersOf(synset)) {
      const [key, sense] = [keyOf(member.word), { synset, member, weight: weigh(synset, member) }];
      if (!senses.get(key)?.push(sense)) senses.set(key, [sense]);
    }
  }
  const uses = new Map<Member, number>();
  const words = [...senses.keys()].sort().map((key) => {
    const ranked = (senses.get(key) ?? []).sort((a, b) => b.weight - a.weight);
    for (const { member, weight } of ranked) {
      const main = ranked.find((other) => other.member.word === member.word)?.weight ?? weight;
      uses.set(member, isBlocked(member.word) ? 0 : Math.max(1, Math.round(9 + 1.5 * Math.log2(weight / main))));
    }
    return `${key}|${[...new Set(ranked.map(({ synset }) => ids.get(synset)))].join(" ")}`;
  });

  const lines = tree.map(({ synset, depth }) => {
    const { gloss, partOfSpeech } = synset;
    const members = membersOf(synset);
    const coarse = members.filter(({ word }) => isBlocked(word)).length > members.length / 2;
    const unfit = coarse || isBlocked(gloss) || SLUR.test(gloss) || COARSE.test(gloss);
    const code = unfit ? PART_CODES[partOfSpeech].toUpperCase() : PART_CODES[partOfSpeech];
    return [
      String.fromCharCode(TOP_DEPTH + depth) + code + members.map((member) => uses.get(member) + member.word).join(),
      gloss.replaceAll("`", "'"),
      [...new Set(linksOf(synset, ids))].join(" "),
    ].join("|");
  });

  const irregulars = [...readIrregulars()].flatMap(([form, bases]) =>
    bases
      .filter(({ lemma }) => senses.has(lemma) && !regularBases(form).some((base) => base.lemma === lemma))
      .map(({ lemma, ending }) => `${form} ${lemma} ${ending}`),
  );
  return `${[irregulars, words, lines].map((block) => block.join("\n")).join("\n\n")}\n`;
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
