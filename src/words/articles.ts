// Vocabulary lists give a noun with its article, which shows its gender but is not part of the word.

/** English has none here: its lists do not give articles, and `a lot` is a phrase. */
const ARTICLES: Readonly<Record<string, RegExp>> = {
  de: /^(?:der|die|das|eine?) /i,
  es: /^(?:el|la|los|las|una?|el\/la) /i,
  fr: /^(?:(?:le|la|les|une?|des|le\/la) |l['’] ?)/i,
  it: /^(?:(?:il|lo|la|i|gli|le|un[oa]?) |(?:l|un)['’] ?)/i,
  nl: /^(?:de|het|een) /i,
  pt: /^(?:[oa]s?|uma?) /i,
  sv: /^(?:en|ett) /i,
};

/** A list whose language was not named is taken for one of these if this share of it has that one's articles. */
const MIN_SHARE = 0.25;
const GUESSED = ["de", "es", "fr"];

export interface Noun {
  /** Empty where the entry has none. */
  readonly article: string;
  readonly noun: string;
}

/** Gives the function that splits `la maison`, for the entries of one list. */
export function articleSplitter(entries: readonly { readonly word: string }[], lang: string): (word: string) => Noun {
  const head = entries.slice(0, 200);
  const countWith = (pattern: RegExp): number => head.filter(({ word }) => split(word, pattern).article).length;
  const guessed = GUESSED.map((code) => ARTICLES[code]).sort((a, b) => countWith(b) - countWith(a))[0];
  const pattern = ARTICLES[lang.split("-")[0]] ?? (countWith(guessed) >= MIN_SHARE * head.length ? guessed : undefined);
  return (word) => (pattern ? split(word, pattern) : { article: "", noun: word });
}

/** Splits one entry whose language is known. */
export function splitArticle(word: string, lang: string): Noun {
  const pattern = ARTICLES[lang.split("-")[0]];
  return pattern ? split(word, pattern) : { article: "", noun: word };
}

function split(word: string, pattern: RegExp): Noun {
  const article = pattern.exec(word)?.[0] ?? "";
  const noun = word.slice(article.length);
  // `La Paz` and `LES MISERABLES` are names, but German nouns all have a capital.
  const isName = /^\p{Lu}/u.test(article) && /^\p{Lu}/u.test(noun) && pattern !== ARTICLES.de;
  return isName || !/^\p{L}{2}/u.test(noun) ? { article: "", noun: word } : { article: article.trim(), noun };
}
