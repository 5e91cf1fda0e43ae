// Makes a game's hint from a definition.
import { BLANK, blankOut } from "../../words/blank-out.ts";
import type { Knowledge } from "./knowledge.ts";
import { basesOf, lookUp } from "./senses.ts";
import { tellingKeysOf } from "./words.ts";

/** A hint from a rarer meaning than this would mislead. */
const MIN_HINT_USE = 5;
const MAX_HINT_LENGTH = 110;

export function hintFor(knowledge: Knowledge, word: string): string | undefined {
  const all = lookUp(knowledge, word);
  const lead = (all.find(({ synset, lemma }) => synset.written && lemma === word) ?? all[0])?.synset;
  if (lead?.written && lead.mild && blankOut(lead.gloss, word) === lead.gloss) return lead.gloss;
  // `use` compares the senses of one spelling only, so `turkey` and `Turkey` must not be mixed.
  const senses = all.filter(({ synset, lemma, use }) => lemma === all[0].lemma && synset.mild && use >= MIN_HINT_USE);
  const hints = senses.map(({ synset, lemma, use }) => {
    const text = conceal(knowledge, blankOut(synset.written ? synset.gloss : shorten(synset.gloss), word), lemma);
    const said = tellingKeysOf(text).length;
    const blanked = text.includes(BLANK);
    // Prefer a slightly rarer sense to a hint that has a blank, or that is as short as "have".
    const merit = use - (blanked ? 1.5 : 0) + Math.min(said, 3) + (synset.type === "noun" ? 0.5 : 0);
    return { text, merit: said < (blanked ? 2 : 1) ? 0 : merit };
  });
  return hints.filter(({ merit }) => merit > 0).sort((a, b) => b.merit - a.merit)[0]?.text;
}

/** Blanks the lemma's irregular forms too, which spelling does not show: `mice` for `mouse`. */
function conceal(knowledge: Knowledge, text: string, lemma: string): string {
  const isForm = (token: string): boolean => basesOf(knowledge, token).some((base) => base.lemma === lemma);
  return blankOut(text, lemma).replace(/[a-z]+/g, (token) => (isForm(token) ? BLANK : token));
}

/** A gloss's first clause, or two if that says little, without asides and cut at a pause if it is long. */
function shorten(gloss: string): string {
  const clauses = gloss
    .replace(/ ?\([^()]*\)/g, "")
    .trim()
    .split(/[;:] */, 2);
  const text = tellingKeysOf(clauses[0]).length < 4 ? clauses.filter(Boolean).join("; ") : clauses[0];
  if (text.length <= MAX_HINT_LENGTH) return text;
  const start = text.slice(0, MAX_HINT_LENGTH);
  const toPause = /^.{40,}[^,](?=[,;] | (?:that|which|with|especially|usually|having) )/.exec(start)?.[0];
  return toPause ?? `${start.replace(/,? \S*$/, "")}…`;
}
