// How a typed list is laid out. Each function below knows one layout, and the first that fits the sampled items wins.
import { namesGroup, readColumnName, showsPattern } from "../names.ts";
import { ARTICLE, COMMA, countWords, isCapitalised, isSentence, isTitleCase, startsWithCapital } from "../patterns.ts";
import type { Note, Role } from "../reading.ts";
import { atLeastHalf, few, hardlyAny, most, nearlyAll, SAMPLE_SIZE, share } from "../shares.ts";
import { BOUNDARIES } from "./boundaries.ts";
import { isAnswered, isExampleOf, type Style, splitList, splitPair } from "./typed.ts";

type Items = readonly string[];

interface Guess {
  readonly style: Style;
  readonly doubt?: Note;
}

const WORD_AND_HINT = ["word", "hint"] as const;
const ONE_ENTRY = "Each line was read as one entry.";

/** Words that phrases are full of, and lists of separate words are not. */
const SMALL_WORD =
  /^(?:an?|the|of|in|on|at|to|for|with|and|or|is|be|it|no|not|up|off|out|as|my|your|you|i|de|du|la|le|les|el|en|et|y|un|une|der|die|das|und|zu|im|ist|sich)$/i;

/** `items` are lines without their bullets and numbers, and `columns` the roles that the user gave. */
export function findStyle(items: Items, columns?: readonly Role[]): Guess | "prose" | "cut at spaces" {
  if (columns) return styleOfColumns(items, columns);
  return (
    cutAtBoundary(items) ??
    cluesAmongQuestions(items) ??
    pairsOrLabels(items) ??
    hintsBelow(items) ??
    listsWithCommas(items) ??
    (isProse(items) ? "prose" : undefined) ??
    rowsOfWords(items) ?? { style: {}, doubt: doubtOfWholeLines(items) }
  );
}

function doubting(style: Style, message: string, otherwise: Note["otherwise"]): Guess {
  return { style, doubt: { message, otherwise } };
}

/** The user has said what the columns are, so it remains to find what divides them. */
function styleOfColumns(items: Items, columns: readonly Role[]): Guess | "cut at spaces" {
  const pairs = { style: { pairs: true, labels: columns[0] === "skip", slashes: areCutAtSlashes(items) } };
  const clues = columns[0] === "hint" ? cluesAmongQuestions(items) : undefined;
  const found = cutAtBoundary(items) ?? clues ?? (pairsOrLabels(items) && pairs) ?? hintsBelow(items);
  if (found) return { style: found.style };
  if (columns.length === 1) return { style: listsWithCommas(items)?.style ?? {} };
  if (columns.every((role) => role === "word")) return { style: { spaces: true, commas: true } };
  if (items.some((item) => splitPair(item))) return pairs;
  const phrases = items.filter((item) => /[ /-]/.test(item));
  const boundary = BOUNDARIES.find(({ pattern }) => most(phrases, (item) => pattern.test(item)));
  return boundary ? { style: { boundary: boundary.pattern } } : "cut at spaces";
}

/** `QI the life force`: no punctuation stands before the hint, but it looks unlike the word. */
function cutAtBoundary(items: Items): Guess | undefined {
  const isFirstCut = (item: string, pattern: RegExp): boolean => {
    const word = pattern.exec(item)?.[1];
    return word !== undefined && word.length < (splitPair(item)?.[0] ?? item).length - 1;
  };
  const boundary = BOUNDARIES.find(
    ({ pattern, isWeak }) => !isWeak && items.length > 1 && nearlyAll(items, (item) => isFirstCut(item, pattern)),
  );
  if (!boundary) return undefined;
  const otherwise = { when: "If each is one entry", asIs: true };
  return doubting({ boundary: boundary.pattern }, "Each line was read as a word and its hint.", otherwise);
}

/** `Largest bird: ostrich` among lines such as `Which bird hoots? owl` has its clue first, as they do. */
function cluesAmongQuestions(items: Items): Guess | undefined {
  const others = items.filter((item) => !isAnswered(item));
  if (others.length === items.length) return undefined;
  const pairs = others.map((item) => splitPair(item)).filter((pair) => pair !== undefined);
  const areClues = most(pairs, ([head, tail]) => countWords(head) > countWords(tail));
  if (!areClues || !atLeastHalf(items, (item) => splitPair(item))) return undefined;
  const otherwise = { when: "If they start with the word", columns: WORD_AND_HINT };
  return doubting({ pairs: true, cluesFirst: true }, "The lines were read as a hint and then its word.", otherwise);
}

/** `owl: a night bird` is a word and its hint, while `Birds: owl, hen` is a label and its words. */
function pairsOrLabels(items: Items): Guess | undefined {
  const isShort = ([head, tail]: [string, string]): boolean => countWords(head) <= 5 || countWords(tail) <= 2;
  const found = items.map((item) => splitPair(item)).map((pair) => (pair && isShort(pair) ? pair : undefined));
  if (!atLeastHalf(found, Boolean)) return undefined;
  const pairs = found.filter((pair) => pair !== undefined);
  if (most(pairs, ([head, tail]) => showsPattern(head, tail))) {
    return { style: { labels: true, spaces: few(pairs, ([, tail]) => COMMA.test(tail)) } };
  }
  if (!most(pairs, ([, tail]) => splitList(tail, { commas: true }))) {
    const areTitles = most(items, (item) => /: [A-ZÀ-Þ]/.test(item) && isTitleCase(item));
    if (!areTitles) return { style: { pairs: true, slashes: areCutAtSlashes(items) } };
    const otherwise = { when: "If it is part of the entry", asIs: true };
    return doubting({ pairs: true }, "The text after each colon was read as a hint.", otherwise);
  }
  if (most(pairs, ([head]) => namesGroup(head))) return { style: { labels: true } };
  if (most(pairs, ([head, tail]) => isCapitalised(head) && !isCapitalised(tail) && !ARTICLE.test(tail))) {
    const otherwise = { when: "If it is a word with its hint", columns: WORD_AND_HINT };
    return doubting({ labels: true }, "The start of each line was read as a label.", otherwise);
  }
  const otherwise = { when: "If they are the words", columns: ["skip", "word"] } as const;
  return doubting({ pairs: true }, "The lists after the words were read as hints.", otherwise);
}

/** Whether more lines have a spaced slash than any other separator. */
function areCutAtSlashes(items: Items): boolean {
  const hasOther = (item: string): unknown => splitPair(item.replaceAll(" / ", " "));
  return share(items, (item) => item.includes(" / ")) > share(items, hasOther);
}

/** A short line, and under it a sentence that uses the word or a longer line that defines it. */
function hintsBelow(sample: Items): Guess | undefined {
  const isHeader = (item: string, at: number): boolean => at < 2 && isCapitalised(item) && !!readColumnName(item);
  const items = sample.slice(0, SAMPLE_SIZE).filter((item, at) => !isHeader(item, at));
  const isShort = (at: number): boolean => at >= 0 && countWords(items[at]) <= 2 && !splitPair(items[at]);
  const isOverLonger = (at: number): boolean =>
    countWords(items[at + 1]) > countWords(items[at]) && !splitPair(items[at + 1]);
  const heads = [...items.keys()].slice(0, -1).filter(isShort);
  if (!few(heads, (at) => isExampleOf(items[at], items[at + 1]))) {
    const alternate = nearlyAll(heads, (at) => isSentence(items[at + 1]));
    return { style: { below: alternate ? "definitions" : "examples" } };
  }
  // A definition of two words is short too, but follows a shorter line.
  const words = heads.filter((at) => !(isShort(at - 1) && isOverLonger(at - 1)));
  const alternate = nearlyAll(items, (_, at) => words.includes(at) || words.includes(at - 1));
  const areDefined = nearlyAll(words, isOverLonger) && most(words, (at) => countWords(items[at + 1]) >= 3);
  return words.length > 1 && alternate && areDefined ? { style: { below: "definitions" } } : undefined;
}

/** `cat, dog, hen`. With two on each line, the second could also be a translation. */
function listsWithCommas(items: Items): Guess | undefined {
  const style = { commas: true };
  const lists = items.map((item) => (COMMA.test(item) ? splitList(item, style) : undefined));
  if (!atLeastHalf(lists, Boolean)) return undefined;
  if (items.length === 1 || !most(lists, (list) => list?.length === 2)) return { style };
  const otherwise = { when: "If the second is a hint", columns: WORD_AND_HINT };
  return doubting(style, "Each line was read as two words.", otherwise);
}

/** Long lines in which sentences run on, or tell a story. A list of sayings has long lines too, but does neither. */
function isProse(lines: Items): boolean {
  const long = lines.filter((line) => countWords(line) >= 5);
  const isMostlyLong = 2 * long.join("").length > lines.join("").length;
  if (!isMostlyLong || !lines.some((line) => isSentence(line) || /[.!?] /.test(line))) return false;
  const runsOn = (line: string): boolean => /\p{Ll}{2}[.!?]["”’»]? +["“«¿¡]?\p{Lu}/u.test(line);
  const continues = (line: string): boolean =>
    /^(?:(?:He|She|They|We|I|It|Then|But|And|So|Once) |\p{Ll}.*[.,!?]$)/u.test(line);
  return !hardlyAny(long, runsOn) || !few(long, continues) || most(long, (line) => countWords(line) > 20);
}

const hasOnlyWords = (item: string): boolean => !/[^\p{L}\p{M}'’ -]/u.test(item);

/** `cat dog hen owl`: several words to a line, which do not make a phrase. */
function rowsOfWords(items: Items): Guess | undefined {
  const sizes = items.map(countWords);
  const small = share(items.join(" ").split(/ +/), (word) => SMALL_WORD.test(word));
  const areBare = items.every(hasOnlyWords) && !most(items, isCapitalised);
  const areLong = most(sizes, (size) => size >= 8) && !items.some((item) => /[,،.!?]/.test(item));
  const areRows = most(sizes, (size) => size >= 4) || (sizes.length > 1 && nearlyAll(sizes, (size) => size >= 3));
  // Small words make up a third to a half of a phrase. A list has hardly any, or if it is for beginners, little else.
  const arePhrases = small >= 0.1 && small <= 0.7;
  if (!(areLong ? areBare || !arePhrases : areRows && areBare && !arePhrases)) return undefined;
  const otherwise = { when: "If each line is one phrase", asIs: true };
  return doubting({ spaces: true }, "Each line was read as several words.", otherwise);
}

/** No layout fits, so each line is an entry. Where most lines have several parts, that may be wrong. */
function doubtOfWholeLines(items: Items): Note | undefined {
  const whole = (otherwise: Note["otherwise"]): Note => ({ message: ONE_ENTRY, otherwise });
  if (most(items, isSentence)) return whole({ when: "If it is running text", prose: true });
  const hasBoundary = BOUNDARIES.some(({ pattern }) => most(items, (item) => pattern.test(item)));
  if (items.length > 1 && hasBoundary && !most(items, (item) => item.includes("/"))) {
    return whole({ when: "If it is a word and then its hint", columns: WORD_AND_HINT });
  }
  if (items.length > 1 && hasBoundary) {
    const otherwise = { when: "If it is a hint", columns: WORD_AND_HINT };
    return { message: "The text after each slash was not read as a hint.", otherwise };
  }
  // The words of a list have capitals alike, unlike those of `Federal court`.
  const hasSeveral = (item: string): boolean => {
    const words = item.replace(ARTICLE, "x").split(" ");
    return words.length > 1 && new Set(words.map(startsWithCapital)).size === 1;
  };
  const couldBeWords = most(items, (item) => COMMA.test(item)) || (items.length > 1 && nearlyAll(items, hasSeveral));
  return couldBeWords ? whole({ when: "If it holds several words", columns: ["word", "word"] }) : undefined;
}
