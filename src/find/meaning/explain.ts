// Says in words why an entry suits a clue.
import type { Keyword } from "./clue.ts";
import { keyOf } from "./key.ts";
import { linkStrength, type Relation } from "./links.ts";
import { quoted } from "./own-definitions.ts";
import type { QuickFeatures } from "./quick-features.ts";
import type { Explanation } from "./ratings.ts";
import type { Similarity } from "./similarity.ts";

/** The least cosine of two vectors whose words are said to be close in meaning. */
const CLOSE = 0.55;
const MIN_PAIR_STRENGTH = 0.5;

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

function describeTies(id: number, headword: number, { knowledge, clue, ties }: QuickFeatures): string {
  const isOwnSense = (keyword: Keyword): boolean =>
    (knowledge.headwords.stemRank(keyword.headword) || keyword.headword) ===
    (knowledge.headwords.stemRank(headword) || headword);
  let unsaid = ties.direct(id);
  const say = (tie: string, mask: number): string[] => {
    const fresh = mask & unsaid;
    unsaid &= ~mask;
    const phrase = clue.phrases.find(
      (each) => each.mask === fresh && knowledge.headwords.sensesOf(each.headword).length > 0,
    );
    const words =
      phrase && tie !== "its definition has" ? [phrase] : clue.keywords.filter((keyword) => keyword.mask & fresh);
    if (words.length === 0) return [];
    return [
      `${words.every(isOwnSense) && tie === "a synonym of" ? "a form of" : tie} ${quoted(words.map(({ text }) => text))}`,
    ];
  };
  return [
    ...say("a synonym of", ties.same[id]),
    ...say("a kind of", ties.narrower[id]),
    ...say("the opposite of", ties.opposite[id]),
    ...say("its definition has", ties.mentioned(id)),
    ...say("close in meaning to", ties.near[id]),
  ].join("; ");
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
