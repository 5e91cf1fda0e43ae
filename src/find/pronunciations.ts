import { WordwrightError } from "../base/errors.ts";
import { groupBy } from "../base/groups.ts";
import { checkValue, text } from "../base/options.ts";
import { printable } from "../base/printable.ts";

const MAX_WORDS = 20;
/** No word that has a pronunciation is longer. */
const MAX_LETTERS = 40;
/** A long phrase can be said in very many ways. Only this many are tried. */
const MAX_READINGS = 64;

/** A word and one way to say it, in ARPAbet. A space precedes each phoneme, and a digit marks a vowel's stress. */
interface Pronunciation {
  readonly word: string;
  readonly sounds: string;
}

/** How words are said. Each method gives a test of an entry's text, for the option `where` of `find`. */
export class Pronunciations {
  readonly #lines: readonly string[];

  /** @internal A line has a word and one of its pronunciations, as in `cat K AE1 T`. */
  constructor(lines: readonly string[]) {
    this.#lines = lines;
  }

  /** Entries that end in another word with the same sounds from its last stressed vowel on. */
  rhymesWith(phrase: string): (entry: string) => boolean {
    const word = checkPhrase(phrase).at(-1) as string;
    const rhymes = this.#soundsOf(word).map(rhymeOf);
    const ending = new RegExp(`(?:${rhymes.map(withAnyStress).join("|")})$`);
    const found = this.#matching(ending).filter(({ sounds }) => rhymes.includes(rhymeOf(sounds)));
    const words = new Set(found.map((each) => each.word));
    words.delete(word);
    return (entry) => words.has(wordsOf(entry).at(-1) ?? "");
  }

  /** Other entries with the same sounds, whatever their stress and wherever their words break. */
  soundsLike(phrase: string): (entry: string) => boolean {
    const words = checkPhrase(phrase);
    let readings = [""];
    for (const word of words) {
      const tails = this.#soundsOf(word).map(withoutStress);
      readings = readings.flatMap((head) => tails.map((tail) => head + tail)).slice(0, MAX_READINGS);
    }
    // Only a word that has no other phonemes can be a part of the sound.
    const phonemes = [...new Set(readings.join("").match(/ \w+/g))];
    const parts = this.#matching(new RegExp(`^\\S+(?:${phonemes.map(withAnyStress).join("|")})+$`));
    const byWord = groupBy(parts, ({ word }) => word);
    const says = (entry: readonly string[], sounds: string): boolean => {
      if (entry.length === 0) return sounds === "";
      const heads = byWord.get(entry[0])?.map((each) => withoutStress(each.sounds)) ?? [];
      return heads.some((head) => sounds.startsWith(head) && says(entry.slice(1), sounds.slice(head.length)));
    };
    return (entry) => {
      const its = wordsOf(entry);
      return byWord.has(its[0]) && readings.some((sounds) => says(its, sounds)) && String(its) !== String(words);
    };
  }

  /** A scan of the lines takes a few milliseconds, and filing them all by word would take a hundred times as long. */
  #matching(line: RegExp): Pronunciation[] {
    return this.#lines
      .filter((each) => line.test(each))
      .map((each) => ({ word: each.slice(0, each.indexOf(" ")), sounds: each.slice(each.indexOf(" ")) }));
  }

  /** `word` is from `wordsOf`, so it has no character that is special in a RegExp. */
  #soundsOf(word: string): string[] {
    const found = this.#matching(new RegExp(`^${word} `));
    return found.length > 0 ? found.map(({ sounds }) => sounds) : refuseUnknown(word);
  }
}

function checkPhrase(phrase: string): string[] {
  const words = wordsOf(checkValue("The word", phrase, text));
  if (words.length > MAX_WORDS) throw new WordwrightError("too-large", `A sound can have at most ${MAX_WORDS} words.`);
  return words.length === 0 || words.some(({ length }) => length > MAX_LETTERS) ? refuseUnknown(phrase) : words;
}

function refuseUnknown(word: string): never {
  const problem = `The pronunciation of "${printable(word.slice(0, MAX_LETTERS))}" is not known.`;
  throw new WordwrightError("bad-word", `${problem} Try a word that sounds the same.`);
}

function wordsOf(phrase: string): string[] {
  if (/^[a-z]+$/.test(phrase)) return [phrase];
  if (/^[a-z]+(?: [a-z]+)*$/i.test(phrase)) return phrase.toLowerCase().split(" ");
  const plain = phrase
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{M}.]/gu, "")
    .replaceAll("’", "'");
  return plain.match(/[\p{L}\p{N}']+/gu) ?? [];
}

function withoutStress(sounds: string): string {
  return sounds.replace(/\d/g, "");
}

/** The source of a RegExp for phonemes that have no digits. */
function withAnyStress(sounds: string): string {
  return sounds.replace(/\w+/g, "$&\\d?");
}

/** A word with no stressed vowel rhymes from its last vowel. */
function rhymeOf(sounds: string): string {
  const stressed = Math.max(sounds.lastIndexOf("1"), sounds.lastIndexOf("2"));
  return withoutStress(sounds.slice(sounds.lastIndexOf(" ", stressed < 0 ? sounds.lastIndexOf("0") : stressed)));
}
