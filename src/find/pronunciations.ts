import { WordwrightError } from "../base/errors.ts";
import { checkValue, text } from "../base/options.ts";
import { printable } from "../base/printable.ts";

/** How words are said. Each method gives a test of an entry's text, for the option `where` of `find`. */
export class Pronunciations {
  /** Each word's pronunciations in ARPAbet. A space precedes each phoneme, and a digit marks a vowel's stress. */
  readonly #sounds = new Map<string, string[]>();

  /** @internal A line has a word and one of its pronunciations, as in `cat K AE1 T`. */
  constructor(lines: readonly string[]) {
    for (const line of lines) {
      const gap = line.indexOf(" ");
      const word = line.slice(0, gap);
      this.#sounds.set(word, [...(this.#sounds.get(word) ?? []), line.slice(gap)]);
    }
  }

  /** Entries that end in another word with the same sounds from its last stressed vowel on. */
  rhymesWith(phrase: string): (entry: string) => boolean {
    const [word] = this.#checkKnown(phrase, -1);
    const rhymesOf = (each: string): string[] => this.#sounds.get(each)?.map(rhymeOf) ?? [];
    const wanted = new Set(rhymesOf(word));
    return (entry) => {
      const last = wordsOf(entry).at(-1) ?? "";
      return last !== word && rhymesOf(last).some((rhyme) => wanted.has(rhyme));
    };
  }

  /** Other entries with the same sounds, whatever their stress and wherever their words break. */
  soundsLike(phrase: string): (entry: string) => boolean {
    const words = this.#checkKnown(phrase, 0);
    const wanted = words.reduce(
      (heads, word) =>
        heads.flatMap((head) => this.#unstressed(word).map((sounds) => head + sounds)).slice(0, MAX_READINGS),
      [""],
    );
    // Few words can be part of the sound, and setting those apart makes most entries fail at once.
    const pieces = new Map<string, string[]>();
    for (const word of this.#sounds.keys()) {
      const parts = this.#unstressed(word).filter((part) => wanted.some((sounds) => sounds.includes(part)));
      if (parts.length > 0) pieces.set(word, parts);
    }
    const says = (its: readonly string[], sounds: string): boolean =>
      its.length === 0
        ? sounds === ""
        : (pieces
            .get(its[0])
            ?.some((head) => sounds.startsWith(head) && says(its.slice(1), sounds.slice(head.length))) ?? false);
    return (entry) => {
      const its = wordsOf(entry);
      return wanted.some((sounds) => says(its, sounds)) && its.join(" ") !== words.join(" ");
    };
  }

  #unstressed(word: string): string[] {
    return this.#sounds.get(word)?.map(withoutStress) ?? [];
  }

  /** The words of the phrase from `first` on. Throws unless each has a pronunciation. */
  #checkKnown(phrase: string, first: number): string[] {
    const words = wordsOf(checkValue("The word", phrase, text)).slice(first);
    const unknown = words.length > 0 ? words.find((word) => !this.#sounds.has(word)) : phrase;
    if (unknown === undefined) return words;
    const shown = printable(unknown.slice(0, 40));
    throw new WordwrightError(
      "bad-word",
      `The pronunciation of "${shown}" is not known. Try a word that sounds the same.`,
    );
  }
}

/** A long phrase can be said in very many ways. Only this many are tried. */
const MAX_READINGS = 64;

function wordsOf(phrase: string): string[] {
  if (/^[a-z]+$/.test(phrase)) return [phrase];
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

/** A word with no stressed vowel rhymes from its last vowel. */
function rhymeOf(sounds: string): string {
  const stressed = Math.max(sounds.lastIndexOf("1"), sounds.lastIndexOf("2"));
  return withoutStress(sounds.slice(sounds.lastIndexOf(" ", stressed < 0 ? sounds.lastIndexOf("0") : stressed)));
}
