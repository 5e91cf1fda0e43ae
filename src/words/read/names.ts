// The words that people use for titles and for the names of columns, in the commoner languages of the lists.
import { isNumber } from "./numbers.ts";
import { ARTICLE, countWords, isSentence, MARKER, startsWithCapital } from "./patterns.ts";
import type { Role } from "./reading.ts";
import { most, nearlyAll } from "./shares.ts";

/** Matches any of the space-separated patterns as a whole word. */
function anyOf(patterns: string): RegExp {
  return new RegExp(`(?:^|[ (/-])(?:${patterns.replaceAll(" ", "|")})(?:$|[ )/:,.-])`);
}

const WORD =
  "words?|headwords?|spellings?|vocab(?:ulary|ulaire|ulario)?|mots?|wort|wörter|vokabeln?|palabras?|palavras?|parol[ae]|woord(?:en)?|ord|sanat?|kelime|słowo|λέξη|слов[оа]|单词|單字|単語|語句|단어";

/**
 * The names of columns. The first that fits counts, so `word count` is a score, `word class` is skipped and
 * `word group` holds words.
 */
const COLUMN_NAMES: readonly (ColumnName & { readonly names: RegExp })[] = [
  {
    role: "skip",
    rank: 0,
    names: anyOf(
      "^#$ ^no[.]?$ nr n° id index rank rang number pos class type speech length letters syllables ipa pronunciation phonetics? audio image url",
    ),
  },
  {
    role: "score",
    rank: 0,
    names: anyOf("scores? fr[eé][qc]\\S* counts? occur\\S* weight zipf points rating prob\\S* anzahl häufigkeit"),
  },
  {
    role: "hint",
    rank: 0,
    names: anyOf(
      "d[eé]fini\\S* def meanings? hints? clues? descri\\S* translations? gloss back question bedeutung übersetzung traduc\\S* significado significato betekenis vertaling indice pista перевод значение 意味 释义 意思 뜻 nghĩa",
    ),
  },
  {
    role: "hint",
    rank: 1,
    names: anyOf("sentences? examples? ^ex[.]?$ ^e[.]?g[.]?$ context usage beispiel\\S* satz exemple ejemplo"),
  },
  { role: "word", rank: 0, names: anyOf(WORD) },
  {
    role: "word",
    rank: 1,
    names: anyOf(
      "terms?|terme|término|begriff|entry|entries|lemma|lemme|token|n-?gram|answers?|solution|front|ortho|expression|idiom",
    ),
  },
  {
    role: "skip",
    rank: 0,
    names: anyOf(
      "date day week year chapter page unit lesson level cefr grade category topic theme group tags? source gender plural notes? remarks? comments? synonyms? antonyms? difficulty look say cover write check kategorie thema catégorie categoría",
    ),
  },
];
/** A language's name claims the words less surely than any of those. */
const LANGUAGE_RANK = 2;

const LANGUAGE_NAMES = Object.entries({
  en: "english eng englisch anglais inglés inglese inglês engels",
  fr: "french français französisch francés francese",
  de: "german deutsch allemand alemán tedesco",
  es: "spanish español spanisch espagnol",
  it: "italian italiano italienisch italien",
  pt: "portuguese português",
  nl: "dutch nederlands",
  la: "latin latein",
  pl: "polish polski",
  ru: "russian русский",
  tr: "turkish türkçe",
  sv: "swedish svenska",
  fi: "finnish suomi",
  el: "greek ελληνικά",
  cy: "welsh cymraeg",
  ja: "japanese 日本語",
  zh: "chinese 中文",
  ar: "arabic",
  ko: "korean 한국어",
  da: "danish dansk",
  nb: "norwegian norsk",
  cs: "czech čeština",
  hu: "hungarian magyar",
  uk: "ukrainian українська",
  he: "hebrew",
  hi: "hindi",
  vi: "vietnamese",
});

/** What a column's name says of it. A lower `rank` wins where several names claim one role. */
export interface ColumnName {
  readonly role: Role;
  readonly rank: number;
  /** Set where the name is that of a language. */
  readonly lang?: string;
}

export function readColumnName(cell: string): ColumnName | undefined {
  if (cell.length > 40 || countWords(cell) > 4 || ARTICLE.test(cell) || isSentence(cell)) return undefined;
  const name = cell
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_*\s\d]+/g, " ")
    .trim()
    .toLowerCase();
  const [lang] = LANGUAGE_NAMES.find(([code, names]) => code === name || names.split(" ").includes(name)) ?? [];
  return lang ? { role: "word", rank: LANGUAGE_RANK, lang } : COLUMN_NAMES.find(({ names }) => names.test(name));
}

/** The label and the value of `Definition: a night bird` or `Q: Who hoots?`. */
export function splitField(text: string): { label: string; value: string } | undefined {
  const [, label, value] = /^([^:\d]{1,30}?) ?:\s+(.*)$/.exec(text.replace(MARKER, "")) ?? [];
  return label && (/^[QA]$/.test(label) || readColumnName(label)) ? { label, value } : undefined;
}

/** Whether the cell is `word`, `headword` or the like, which no column of other things is called. */
export function namesWords(cell: string): boolean {
  const name = readColumnName(cell);
  return name?.role === "word" && name.rank === 0 && !/ |[a-z][A-Z_]/.test(cell);
}

const KIND_OF_THING =
  /^(?:name|item|thing|title|text|value|key|kind|countr(?:y|ie)|capital|cit(?:y|ie)|state|language|animal|bird|baby|young|sound|food|drink|fruit|vegetable|colou?r|shape|sport|job|subject|element|symbol|author|singular|plural|masculine|feminine|male|female|noun|verb|adjective|adverb|infinitive|present|past|participle|opposite|root|prefix|suffix|correct|misspelling|british|american|target|original|pinyin|hanzi|kanji|kana|romaji|reading|article)s?$/i;

/** Whether the cell names a kind of thing, as people head a column or a group: `Country`, `Animals`, `plural`. */
export function isKindOfThing(cell: string): boolean {
  return KIND_OF_THING.test(cell);
}

/** Whether a row is a header by its names alone: two are known, and one of them can be the word's. */
export function namesColumns(cells: readonly string[]): boolean {
  const filled = cells.filter(Boolean);
  if (filled.length < 2 || filled.some(isNumber)) return false;
  const known = filled.flatMap((cell) => readColumnName(cell) ?? []);
  const enough = known.length >= 2 && (2 * known.length > filled.length || known.some(({ role }) => role !== "word"));
  return enough && known.some(({ role }) => role === "word");
}

const PERIOD =
  "week|wk|unit|lesson|list|part|group|chapter|day|set|level|stage|year|grade|term|page|woche|lektion|kapitel|semaine|leçon|unité|liste|semana|unidad|lección|tema";
const NUMBERED_SECTION = `(?:${PERIOD}) ?#?(?:\\d+[a-z]?|one|two|three|four|five|six|seven|eight|nine|ten)(?![a-z])`;
const SECTION = new RegExp(`^${NUMBERED_SECTION}$`, "i");
const TITLE = new RegExp(
  `(?:^| )${NUMBERED_SECTION}|spelling(?:s| (?:list|words|test|homework))|vocabul|vocab |glossary|word ?(?:list|bank)|list of | words(?:$|[:,]| are$| this week| (?:for|to|of the|with|that|ending) )|^words (?:for|to|of the) |exported|generated|wörter|wortliste|wortschatz|vokabeln|liste de|lista de|mots (?:à|de)|palabras de|dictée`,
  "i",
);
const TOPIC =
  /^(?:topic|theme|category|subject|title|unit|lesson|focus|class|teacher|date|spellings?|vocab\S*|thème|sujet|titre|catégorie|thema|titel|kategorie|wortschatz|vokabeln|tema|título|categor[ií]a|argomento|onderwerp|temat|тема)$/i;
const FORM_FIELD = /^(?:name|date|class|score|teacher|nom|prénom|nombre|fecha|datum|klasse) ?:? ?[_.…]{3}|: ?_{3}/i;
/** `[Fruit]` and `== Fruit ==`. */
const DECORATED = /^(?:\[[A-Z][a-z][^\]]*\]|([-=~])\1+ ?[^-=~]+\1{2,}|\*{3,} .*)$/;
const SUBLIST =
  /^(?:Challenge|Bonus|Extra|Extension|Review|Spelling|Sight|Tricky|Vocabulary|Topic|High[- ][Ff]requency) [Ww]ords$/;
/** `Red group` and `Group B`, but not `Blood group`. */
const ABILITY_GROUP =
  /^(?:(?:Red|Orange|Yellow|Green|Blue|Purple|Gold|Silver|Bronze|Top|Middle|Lower|Higher) [Gg]roup|Group [A-Z])$/;
const INSTRUCTION = /^look,? (?:say,? )?cover,? write/i;
const MARGINAL =
  /^(?:page \d+ (?:of|\/) \d+$|(?:https?:\/\/|www\.)\S+$|(?:total|score|marks?):? *(?:\d+ words|_* ?\/ ?\d+)$|©|copyright (?:©|\(c\)|\d{4})|\*+ ?(?:=|denotes|indicates|means) )/i;
const SIGN_OFF =
  /^(?:(?:Many t|T)hanks|Thank you|(?:Kind r|Best r|R)egards|Best wishes|Good luck|(?:Yours s|S)incerely)\b/;
const WEEKDAY = /^(?:mon|tues|wednes|thurs|fri|satur|sun)day$/i;

/** Whether the text is a heading wherever it stands: `Week 3`, `Animals:`, `Name: ____`. */
export function isHeading(text: string): boolean {
  return (
    text.endsWith(":") ||
    [DECORATED, SECTION, SUBLIST, ABILITY_GROUP, FORM_FIELD, INSTRUCTION].some((form) => form.test(text))
  );
}

/** Whether the text belongs in a page's margin: its number, an address, a copyright, a mark, the key to an asterisk. */
export function isMarginal(text: string): boolean {
  return MARGINAL.test(text);
}

/** Whether the text ends a letter, as `Kind regards` does. */
export function isSignOff(text: string): boolean {
  return SIGN_OFF.test(text);
}

/** Whether the text opens or signs a letter, as `Dear parents` and `Mrs Patel` do. */
export function isFromLetter(text: string): boolean {
  return /^(?:Dear |(?:Mrs?|Ms|Miss|Dr)\.? [A-Z])/.test(text);
}

/** Whether a label announces what a list is about or whose it is, as `Topic` and `Class` do. */
export function namesTopic(label: string): boolean {
  return TOPIC.test(label);
}

/** Whether the text announces a list, as `Spelling words` and `Topic: Space` do. */
export function soundsLikeTitle(text: string): boolean {
  if (startsWithCapital(text) && namesTopic(/^(\S{1,20}) ?: [^,;\t]+$/.exec(text)?.[1] ?? "")) return true;
  return isHeading(text) || (startsWithCapital(text) && /^\S+wörter$| /.test(text) && TITLE.test(text));
}

/** Whether the text before a colon introduces more words, as `Bonus` does. */
export function introducesWords(label: string): boolean {
  return /^(?:bonus|challenge|extra)(?: word)?$|(?:^| )words$/i.test(label) && startsWithCapital(label);
}

/** Whether the text before a colon names a group, given that several words follow. */
export function namesGroup(label: string): boolean {
  return introducesWords(label) || soundsLikeTitle(label) || WEEKDAY.test(label);
}

/** Whether a label such as `ai`, `a-e` or `-tion words` is a spelling pattern, which is in most of the words after it. */
export function showsPattern(label: string, text: string): boolean {
  const words = text.toLowerCase().split(/[,;] *| +/);
  const isInWords = (piece: string): boolean => {
    const [start, end = ""] = piece.split(/[-_]/).filter(Boolean);
    const hasIt = (word: string): boolean => word.includes(start) && word.includes(end, word.indexOf(start));
    return start !== undefined && start.length <= 5 && (/[,;]/.test(text) ? most : nearlyAll)(words, hasIt);
  };
  const pieces = label.toLowerCase().split(/[ /]/);
  return words.length > 1 && !words.includes(label.toLowerCase()) && pieces.length <= 3 && pieces.some(isInWords);
}
