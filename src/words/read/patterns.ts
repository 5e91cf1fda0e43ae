// What the pieces of a list look like. The parsers, the guesses and the tidying of words all use these.

/**
 * The letters of the commonest scripts, for a character class. It only selects text that needs no closer look.
 * Unicode's own classes take longer to compile than a large list takes to read.
 */
const LETTER = "a-zA-ZÀ-ÖØ-öø-ɏΆΈ-ώЀ-ҁҊ-ӿא-תء-يḀ-ỿぁ-ゖァ-ヺ一-鿿가-힣";

/** Letters with at most single spaces, hyphens and apostrophes between them, but not a heading such as `Week two`. */
const SIMPLE_LINES = new RegExp(
  `(?:[${LETTER}]+(?:\\n|(?! (?:one|two|three|four|five|six|seven|eight|nine|ten|[Ww]ords|[Gg]roup|[A-Z])\\n)(?:[ '’-][${LETTER}]+){1,9}\\n)){0,1000}`,
  "y",
);

/** Where the run of lines ends that starts at `start` and holds only simple words and phrases. */
export function endOfSimpleLines(text: string, start: number): number {
  SIMPLE_LINES.lastIndex = start;
  for (let end = -1; end < SIMPLE_LINES.lastIndex; SIMPLE_LINES.test(text)) end = SIMPLE_LINES.lastIndex;
  return SIMPLE_LINES.lastIndex;
}

/** `#`, `//` and `;;;` comments, Markdown's fences, and the line in which Excel names its separator. */
export const COMMENT = /^(#(?!\d+[.)]? \S|[,;|]|\t\S+\t|[A-Z/0]+[!?][,;\t]|N\/A)|\/\/|;;; |```|"?sep=.?"?$)/;

/** A line of dashes or the like, as under a title or a table's header. */
export const RULE = /^[|+]?[ :]*[-=_*~]{3}[-=_*~|+: ]*$/;

/** Whether a line is a comment or a rule, and so holds no entry. */
export function isComment(line: string): boolean {
  return COMMENT.test(line) || RULE.test(line);
}

/** `1.`, `2)`, `(3)`, `#4`, `a)`, `iv.`, a crossword's `17A` or a bullet before a word. Word's bullets paste as `o`, `§` or a private character. */
export const MARKER =
  /^(?:#\d+[.)]? +|\[\d+\] +|\d{1,3}(?:[AD]|[ -](?:[Aa]cross|[Dd]own))[.:)]? +(?=[A-Z]{2}|.* .* )|\d{1,3}(?: [-–] |[-:] (?=\D))|[o§Øüv]\t|\(?\d{1,7}(?:\.\)|[.)、](?!\d))\s*|\(?[a-zA-Z]\)\s+|\(?(?:[ivx]{2,5}|[IVX]{1,5})[.)]\s+(?![A-Z]\.)|[a-z]\.\s+(?![a-z]\.)|[A-Z][.)]\t|[-*+–—>]\s+|[•‣◦▪■●○·☐☑□✓✔➢➤►★❖\uf020-\uf0ff]\s*)(?:\[[ xX]\] +)?(?=\S)/;

/** A part of speech, as dictionaries and textbooks write it. */
export const PART_OF_SPEECH =
  "(?:n|v|vb|phr\\.? ?v|vt|vi|adj|adv|prep|pron|conj|interj|det|num|art|phr|pl|m|f|nm|nf|noun|verb|adjective|adverb|preposition|pronoun|conjunction|interjection|determiner|article|exclamation|phrase|phrasal verb|modal verb)";

/** A first word that shows a text to be a noun with its article, an infinitive or the start of a definition. */
export const ARTICLE =
  /^(?:(?:an?|the|to|el|la|los|las|una?|le|les|une|der|die|das|eine?|il|lo|gli|os?|uma?|de|het) |l['’])\S/i;

/** The commas and semicolons of Arabic, Chinese and Japanese. */
export const OTHER_COMMAS = "،؛、､，；";

/** A comma or a semicolon in any script. */
export const COMMA = new RegExp(`[,;${OTHER_COMMAS}]`);

export function filledOf(cells: readonly string[]): string[] {
  return cells.filter(Boolean);
}

/** Whether a row has several filled cells. */
export function isWide(cells: readonly string[]): boolean {
  return filledOf(cells).length > 1;
}

export function countWords(text: string): number {
  return text.trim().split(/\s+/, 100).length;
}

export function startsWithCapital(text: string): boolean {
  const first = text.charAt(0);
  return first !== first.toLowerCase();
}

/** Whether it has a capital first and small letters after it, unlike `owl` and `OWL`. */
export function isCapitalised(text: string): boolean {
  return startsWithCapital(text) && text !== text.toUpperCase();
}

export function isSentence(text: string): boolean {
  return /[.!?]["”’»]?$/.test(text) && countWords(text) >= 3;
}

/** Whether each word but the small ones has a capital, as in `Isle of Man`. */
export function isTitleCase(text: string): boolean {
  return isCapitalised(text) && text.split(" ").every((word) => startsWithCapital(word) || word.length <= 3);
}

/** Where each script's block of Unicode starts: Latin, Greek, Cyrillic, Hebrew, Arabic, Indic, Latin again, CJK, Korean. */
const SCRIPT_STARTS = [0x41, 0x370, 0x400, 0x590, 0x600, 0x900, 0x1e00, 0x3040, 0xac00];

/** A number that two texts share if their first letters are of one script. */
export function scriptOf(text: string): number {
  const unit = /[a-zA-ZÀ-\u1fff\u3040-\ud7ff]/.exec(text)?.[0].charCodeAt(0) ?? 0x41;
  const start = SCRIPT_STARTS.findLast((each) => each <= unit) ?? 0x41;
  return start === 0x1e00 ? 0x41 : start;
}

/** Titles and headers stand among this many lines at the top. */
export const TOP_LINES = 10;
