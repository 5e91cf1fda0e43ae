export type PartOfSpeech = "noun" | "verb" | "adjective" | "adverb";

/** An inflection, named by its regular ending: `mice` is an `s` form and `went` an `ed` form. */
export const ENDINGS = ["s", "ed", "ing", "er", "est"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Base {
  readonly lemma: string;
  readonly ending: Ending;
}

export const INFLECTS: Readonly<Record<Ending, readonly PartOfSpeech[]>> = {
  s: ["noun", "verb"],
  ed: ["verb"],
  ing: ["verb"],
  er: ["adjective"],
  est: ["adjective"],
};

/** Whether a word of some type, such as `noun` or `name`, can take an ending. */
export function canInflect(type: string, ending: Ending): boolean {
  if (type === "phrase") return ending !== "er" && ending !== "est";
  return (
    (INFLECTS[ending] as readonly string[]).includes(type) ||
    (ending === "s" && /^(?:name|abbreviation|foreign)$/.test(type))
  );
}

/** One syllable that ends in a short vowel and a consonant, which doubles: `rated` is not from `rat`. */
const DOUBLES = /^(?:qu|[^aeiou])*[aeiou][^aeiouwxy]$/;
const ENDING = /(?:[^s]s|ed|ing|er|est|men)$/;

/** The lemmas that a lower-case word could come from by regular spelling. Only a word list can say which exist. */
export function regularBases(word: string): Base[] {
  const found = ENDING.exec(word)?.[0];
  if (!found) return [];
  if (found === "men") return [{ lemma: `${word.slice(0, -2)}an`, ending: "s" }];
  const ending = (found.endsWith("s") ? "s" : found) as Ending;
  const stem = word.slice(0, -ending.length);
  const lemmas = ending === "s" ? singulars(stem) : stems(stem, ending);
  return lemmas.filter((lemma) => lemma.length > 1).map((lemma) => ({ lemma, ending }));
}

function singulars(stem: string): string[] {
  if (stem.endsWith("ie")) return [stem, `${stem.slice(0, -2)}y`];
  // `axes` is from `axe`, `ax` and `axis`.
  if (/[sx]e$/.test(stem)) return [stem, stem.slice(0, -1), `${stem.slice(0, -1)}is`];
  return /(?:[zo]|[cs]h)e$/.test(stem) ? [stem, stem.slice(0, -1)] : [stem];
}

function stems(stem: string, ending: Ending): string[] {
  if (!/[aeiouy]/.test(stem)) return ending === "ed" && stem.length > 1 ? [`${stem}e`] : [];
  const lemmas = DOUBLES.test(stem) || (stem.endsWith("e") && ending !== "ing") ? [] : [stem];
  lemmas.push(`${stem}e`);
  if (stem.at(-1) === stem.at(-2)) lemmas.push(stem.slice(0, -1));
  if (stem.endsWith("i") && ending !== "ing") lemmas.push(`${stem.slice(0, -1)}y`);
  return lemmas;
}
