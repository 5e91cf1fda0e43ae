// A cell that gives several forms of one word, as vocabulary lists do: `rex, regis`, `el niño / la niña`.
import { ARTICLE, countWords, startsWithCapital } from "./patterns.ts";

export interface Forms {
  readonly first: string;
  readonly others: string;
  /** They look unlike the first, so the cell could also be a phrase: `yes, please`. */
  readonly areDoubtful: boolean;
}

/** A comma or a slash outside brackets and tags. */
const BETWEEN = /(?:[,،] | ?(?<!<)\/ ?)(?![^()]*\))/;
/** `el/la estudiante`. Of `a/an`, the first need not fit the noun. */
const TWO_ARTICLES = /^(?!a\b)(\S+?) ?\/ ?(\S+) (\S.*)$/;
/** A Latin verb has four principal parts, and an adjective in French up to five forms. */
const MAX_FORMS = 5;

/** A hint, or articles around a slash, show that the cell is one word. Otherwise the forms must share their stem. */
export function splitForms(text: string, hasHint: boolean): Forms | undefined {
  if (!BETWEEN.test(text)) return undefined;
  const [, one, other, noun] = TWO_ARTICLES.exec(text) ?? [];
  if (noun && [one, other].every((each) => bare(`${each} x`) === "x")) {
    return { first: `${one} ${noun}`, others: `${other} ${noun}`, areDoubtful: false };
  }
  const forms = text.split(BETWEEN);
  const [first, ...rest] = forms;
  const isShort = (form: string): boolean => countWords(bare(form)) <= 2 && /\p{L}\p{M}*\p{L}/u.test(form);
  if (rest.length === 0 || forms.length > MAX_FORMS || !forms.every(isShort) || rest.every((form) => form === first)) {
    return undefined;
  }
  const others = text.slice(first.length).replace(BETWEEN, "");
  const stem = lastWord(first);
  const share = (start: string): boolean => rest.some((form) => lastWord(form).startsWith(start));
  const haveArticles = forms.every((form) => ARTICLE.test(form));
  const isInflected = stem.length > 3 && share(stem.slice(0, -1));
  if (!hasHint && !(haveArticles && text.includes("/"))) {
    const isSure = isInflected && forms.length === 2 && text.includes(", ");
    return isSure ? { first, others, areDoubtful: false } : undefined;
  }
  // `Paris, Texas` is a name.
  const areWords = haveArticles || !rest.some(startsWithCapital);
  if (isInflected || (areWords && share(stem.slice(0, 2)))) return { first, others, areDoubtful: false };
  const isSingle = (form: string): boolean => countWords(bare(form)) === 1;
  return areWords && isSingle(first) && isSingle(rest[0]) ? { first, others, areDoubtful: true } : undefined;
}

/** The form without its article and notes. */
function bare(form: string): string {
  const text = form.replace(/\([^()]*\)/g, "").trim();
  const article = ARTICLE.exec(text) ?? /^(?:unos|unas|des|i) \S/i.exec(text);
  return article ? text.slice(article[0].length - 1) : text;
}

/** In lower case and without accents, since a plural may add an umlaut. */
function lastWord(form: string): string {
  const word = bare(form).split(" ").at(-1) ?? "";
  return word
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
}
