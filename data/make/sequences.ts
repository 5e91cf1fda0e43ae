// Everyday phrases such as `on patrol` and `sue me`, picked from the word sequences of speech. Most sequences are
// junk ("it okay"), so only those with the shape of a phrase are kept, and they are ranked by a linear formula.
import { keyOf } from "../../src/find/meaning/key.ts";
import type { Corpus } from "./corpus.ts";
import type { Entries, ScoredEntry } from "./entries.ts";

/** A letter for each class of small words. The other classes are Noun, Verb, adJective, adveRb, First name and naMe. */
const SMALL_WORDS = {
  a: "a an",
  t: "the",
  d: "my your no",
  p: "about across after along apart around aside at away back by down for from in into off on onto out over past through to under up upon with",
  f: "of",
  o: "me us it you",
  s: "i we",
  c: "i'm it's that's you're we're",
  l: "i'll let's don't",
  n: "and or",
  i: "oh so too not how all",
  b: "am is are was as be do if",
  // No phrase here has one of these.
  x: `this that these those he she they him his her its our their them who whom whose which what when where why while
    than then but because nor been being were has have had having does did will would shall should
    can could may might must there here very also just some any each every such other another both either uh um ah yes yeah
    okay hi gonna wanna many much more most own same really even only like two three four five six seven eight nine
    eleven twelve twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million`,
};
const CLASS_OF = new Map(
  Object.entries(SMALL_WORDS).flatMap(([name, words]) => words.split(/\s+/).map((word) => [word, name])),
);
const PART_CLASSES = { noun: "N", verb: "V", adjective: "J", adverb: "R" };

/**
 * The shapes of phrases. Each starts from the log odds that a sequence of its shape is a crossword answer. These and
 * the weights in `meritOf` come from a logistic regression on puzzles of 2005 to 2012.
 */
const SHAPES: Readonly<Record<string, number>> = {
  ...{ NN: -4.5, JN: -4.9, FM: -5.1, NfN: -5.1, NpN: -4.8, NnN: -4.8, aN: -6.4, dN: -6.1 },
  ...{
    Vp: -4.5,
    VN: -4.7,
    VJ: -4.9,
    VR: -5.2,
    Vo: -6.1,
    Vpp: -4.8,
    Vpo: -4.6,
    Vop: -5.9,
    VaN: -5.3,
    VtN: -4.7,
    VpN: -4.6,
  },
  ...{ pN: -5.4, paN: -5.2, ptN: -5.2, po: -6, sV: -6.6, sVo: -4.8, cJ: -5.5, caN: -5.1, lV: -5.9, iJ: -6 },
};
/** Fill-in-the-blank clues take any common run of words of up to this many letters, such as `is to`. */
const MAX_PARTIAL_LETTERS = 5;
const MIN_PARTIAL_PROBABILITY = -6.3;
/** The shapes of runs that could fill a blank. Most others cross the end of a clause, as `it he` and `cat I` do. */
const PARTIAL = /^(?:[NVJ][pf]|Va|aJ|[pfb][atd]|[pf]N|[Vf]o|[pb][poJ]|[oin]p|b[sif]|n[btd]|[pfb]a[NJ])$/;
const WRONG_ARTICLE = /\ba (?:[aeio]|u[^s])|\ban [^aeiouh]/;
const PARTIAL_SCORE = 2;
const MIN_MERIT = -4.45;
/** Most rarer sequences of these shapes are only pieces of sentences, as `broke at` and `for top` are. */
const LOOSE = { shapes: /^(?:V(?:p|o|J|pp|po|op)|p[at]?N|po|aN|FM|iJ|sVo?)$/, minMerit: -3.45 };
const MAX_SCORE = 34;

/** `speech` has the decimal logarithm of the probability of each sequence. The best phrases come first. */
export function pickSequences(
  corpus: Corpus,
  entries: Entries,
  firstNames: ReadonlySet<string>,
  speech: ReadonlyMap<string, number>,
): ScoredEntry[] {
  const classes = new Map<string, string>(CLASS_OF);
  const classOf = (word: string): string => {
    const found = classes.get(word) ?? classify(corpus, entries, word, firstNames.has(word));
    classes.set(word, found);
    return found;
  };
  const spell = (word: string): string =>
    "FM".includes(classOf(word)) ? (entries.best(word)?.word ?? word) : word.replace(/^i\b/, "I");

  const phrases: (ScoredEntry & { merit: number })[] = [];
  for (const [text, probability] of speech) {
    if (!/^[a-z']+(?: [a-z']+)+$/.test(text) || WRONG_ARTICLE.test(text)) continue;
    const words = text.split(" ");
    const shape = words.map(classOf).join("").replace("FF", "FM");
    const merit = shape in SHAPES ? SHAPES[shape] + meritOf(words, speech) : -Infinity;
    const word = words.map(spell).join(" ");
    if (merit >= (LOOSE.shapes.test(shape) ? LOOSE.minMerit : MIN_MERIT) && new Set(words).size > 1) {
      const score = Math.min(MAX_SCORE, 4 + 6 * (merit - MIN_MERIT));
      phrases.push({ word, score, kind: shape === "FM" ? "name" : "phrase", merit });
    } else if (probability >= MIN_PARTIAL_PROBABILITY && keyOf(text).length <= MAX_PARTIAL_LETTERS) {
      const isPartial = PARTIAL.test(shape) && new Set(words).size === words.length;
      if (isPartial) phrases.push({ word, score: PARTIAL_SCORE, kind: "phrase", merit: MIN_MERIT + probability });
    }
  }
  return phrases.sort((a, b) => b.merit - a.merit);
}

/** A phrase is likelier if it is common, if its words attract each other, if it can end a sentence, and if it is short. */
function meritOf(words: readonly string[], speech: ReadonlyMap<string, number>): number {
  const text = words.join(" ");
  const own = speech.get(text) ?? -Infinity;
  const probability = (part: readonly string[]): number => speech.get(part.join(" ")) ?? own;
  const attraction = (at: number): number => own - probability(words.slice(0, at)) - probability(words.slice(at));
  const ending = 2 + (speech.get(`${text} </s>`) ?? own - 2) - own;
  const key = keyOf(text);
  const easyLetters = key.replace(/[^aeiostrnl]/g, "").length / key.length;
  return (
    0.97 * (own + 7) +
    0.89 * Math.min(attraction(1), attraction(words.length - 1)) +
    0.53 * ending +
    3 * (easyLetters - 0.7) -
    4.95 * Math.log(key.length / 8)
  );
}

/** A word's class by its most used part of speech. A word that few people know gets `x`. */
function classify(corpus: Corpus, entries: Entries, word: string, isFirstName: boolean): string {
  const entry = /^[a-z]{2,}$/.test(word) ? entries.best(word) : undefined;
  if (entry?.kind === "name") return isFirstName ? "F" : "M";
  const isKnown = entry?.kind === "word" && entry.score >= (word.length > 3 ? 35 : 45);
  const part = isKnown && corpus.mainPart(word);
  return part ? PART_CLASSES[part] : "x";
}
