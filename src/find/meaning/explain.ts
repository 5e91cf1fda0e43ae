// Says in words why an entry suits a clue.
import type { Keyword } from "./clue.ts";
import { keyOf } from "./key.ts";
import { linkStrength, type Relation } from "./links.ts";
import { quoted } from "./own-definitions.ts";
import type { QuickFeatures } from "./quick-features.ts";
import type { Explanation } from "./ratings.ts";
import type { Similarity } from "./similarity.ts";
import type { WordType } from "./synsets.ts";
import { keyOfToken, TOKEN } from "./words.ts";

/** The least cosine of two vectors whose words are said to be close in meaning. */
const CLOSE = 0.55;
const MIN_PAIR_STRENGTH = 0.5;
/** What a narrower meaning is to a wider one, where that is no noun. */
const NARROWER: Partial<Record<WordType, string>> = { verb: "a way to", adjective: "close in meaning to" };

export function explain(word: string, quick: QuickFeatures, similarity: Similarity): Explanation {
  const { headwords, synsets } = quick.knowledge;
  const headword = headwords.find(keyOf(word));
  const fits = similarity.fitSenses(headword).map(({ id }) => ({ id, reason: describeTies(id, headword, quick) }));
  const best = fits.find(({ reason }) => reason) ?? fits[0];
  const completion = quick.completions.recall(keyOf(word));
  const completes = completion && `as in "${completion.entry}"`;
  return {
    reason: completes || describeBlank(headword, quick) || best?.reason || describeLinks(headword, quick),
    sense: best && synsets.at(best.id).gloss,
  };
}

/** Says each keyword's closest tie to one sense, in the dictionary's own words where the clue has another form. */
function describeTies(id: number, headword: number, { knowledge, clue, ties }: QuickFeatures): string {
  const { headwords, synsets } = knowledge;
  const { type, words, mildWords, gloss } = synsets.at(id);
  const headwordOf = (word: string): number => headwords.find(keyOfToken(word));
  const isFormOf = (a: number, b: number): boolean => (headwords.lemmaOf(a) || a) === (headwords.lemmaOf(b) || b);
  let unsaid = ties.direct(id);
  /** Whether a mask has keywords that nothing has been said of. They count as said from then on. */
  const claim = (mask: number): boolean => {
    const isFresh = (mask & unsaid) !== 0;
    unsaid &= ~mask;
    return isFresh;
  };
  const keywordsIn = (mask: number): Keyword[] =>
    [
      ...clue.phrases.filter((each) => each.mask === (mask & unsaid) && headwords.sensesOf(each.headword).length > 0),
      ...clue.keywords,
    ].filter((each) => claim(each.mask & mask));
  const textsOf = (keywords: readonly Keyword[]): string[] => keywords.map(({ text }) => text);
  const claimWords = (text: string): string[] =>
    (text.match(TOKEN) ?? []).filter((word) =>
      claim(ties.stems[headwords.stemRank(headwordOf(word))] & ties.mentioned(id)),
    );

  const same = keywordsIn(ties.same[id]);
  const wider: string[] = [];
  for (let above = synsets.parent(id); above >= 0; above = synsets.parent(above)) {
    for (const keyword of keywordsIn(ties.narrower[id] & ties.sameMain[above])) {
      wider.push(synsets.at(above).words.find((word) => isFormOf(headwordOf(word), keyword.headword)) ?? keyword.text);
    }
  }
  const opposite = keywordsIn(ties.opposite[id]);
  const inGloss = claimWords(gloss);
  const phrases = mildWords.filter((word) => word.includes(" ") && claimWords(word).length > 0);
  const isOwn = (word: string): boolean => isFormOf(headwordOf(word), headword);
  const reasons: [string, string[]][] = [
    ["a form of", textsOf(same).filter(isOwn)],
    ["as in", phrases.filter(isOwn)],
    ["a synonym of", [...textsOf(same), ...phrases].filter((word) => !isOwn(word))],
    [NARROWER[type] ?? (/^\p{Lu}/u.test(words[0]) ? "an example of" : "a kind of"), wider],
    ["the opposite of", textsOf(opposite)],
    ["its definition has", inGloss],
    ["close in meaning to", textsOf(keywordsIn(ties.near[id]))],
  ];
  return reasons.flatMap(([tie, tied]) => (tied.length > 0 ? `${tie} ${quoted(tied)}` : [])).join("; ");
}

function describeBlank(headword: number, { knowledge, clue: { blank } }: QuickFeatures): string | undefined {
  const linked = (relation: Relation, words: readonly Keyword[] = []): string | undefined =>
    words.findLast((each) => linkStrength(knowledge.headwords, relation, each.headword, headword) > 0)?.text;
  const [before, after] = [linked(knowledge.follows, blank?.before), linked(knowledge.precedes, blank?.after)];
  const sides = [before && `after "${before}"`, after && `before "${after}"`].filter(Boolean);
  return sides.length > 0 ? `often comes ${sides.join(" and ")}` : undefined;
}

function describeLinks(headword: number, { knowledge, clue }: QuickFeatures): string | undefined {
  const { headwords, vectors, thesaurus, precedes, follows } = knowledge;
  const forms = (each: number): number[] => [each, headwords.lemmaOf(each)];
  const those = (test: (keyword: number) => boolean): string[] =>
    [...clue.phrases, ...clue.keywords]
      .filter(({ mask, headword }) => mask & ~clue.vague && test(headword))
      .map(({ text }) => text);
  const listed = those((keyword) =>
    forms(keyword).some((a) => forms(headword).some((b) => linkStrength(headwords, thesaurus, a, b) > 0)),
  );
  if (listed.length > 0) return `the thesaurus lists it with ${quoted(listed)}`;
  const [after] = those((keyword) => linkStrength(headwords, precedes, keyword, headword) >= MIN_PAIR_STRENGTH);
  if (after) return `often comes before "${after}"`;
  const [before] = those((keyword) => linkStrength(headwords, follows, keyword, headword) >= MIN_PAIR_STRENGTH);
  if (before) return `often comes after "${before}"`;
  const vector = vectors.at(headwords.vectorRank(headword));
  const close = those((keyword) => vectors.dot(headwords.vectorRank(keyword), vector) >= CLOSE);
  return close.length > 0 ? `used in the same contexts as ${quoted(close)}` : undefined;
}
