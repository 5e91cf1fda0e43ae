// What the wording of a clue hints at.
import type { Ending } from "./inflection.ts";

/** What setters write to hint at the kind of answer. */
const SIGNS = {
  abbreviation: /\babbr\b|for short|briefly|in brief|\binit(?:s|ials)\b|\bletters\b/i,
  shortened: /(?<!\b(?:e\.g|Mrs?|Dr|St|[A-Z]))\.(?!\.)|\b[A-Z]{2,}\b|\b[A-Z]\.[A-Z]\./,
  prefix:
    /\b(?:prefix|lead-in|preceder|before)\b|\b(?:start(?:er)?|beginning|open(?:er|ing)|intro(?:duction)?|leader)(?:\??$| for| to| with)/i,
  suffix:
    /\b(?:suffix|follower|after)\b|\b(?:end(?:er|ing)?|finish|conclusion|closer|add-on|attachment)(?:\??$| for| to| with)/i,
  foreign: /\b(?:French|Spanish|German|Italian|Latin|Fr|Sp|Ger|Lat|in (?:Paris|France|Spain|Madrid|Mexico))\b/,
  spoken: /^["“].*["”]$/,
  title: /.["“].+["”]|["“].+["”]./,
  pun: /\?$/,
  example: /\be\.g\.|for one|, (?:say|perhaps|maybe)$/,
  negation: /^(?:not|hardly|far from|(?:opposite|antonym) of|no longer)\b|n't\b/i,
  several: /\b(?:and|some|they|these|others)\b/i,
};

/** Wording that asks for an ending which the clue's own words need not have. */
export const ENDING_SIGNS: Partial<Record<Ending, RegExp>> = {
  s: /and others|et al\b|^(?:they|those|these)\b/i,
  er: /^(?:more|less|comparatively|not (?:so|as))\b/i,
  est: /^(?:most|least|superlatively)\b/i,
};

/** 1 for each sign that a clue has, and 0 for the others. The fitted weights depend on their order. */
export type Signs = Readonly<Record<keyof typeof SIGNS, number>>;

export function signsIn(clue: string): Signs {
  return Object.fromEntries(Object.entries(SIGNS).map(([name, sign]) => [name, Number(sign.test(clue))])) as Signs;
}
