import { WordwrightError } from "../base/errors.ts";
import { graphemes } from "../base/graphemes.ts";

const PLAIN = /^[a-z]*$/;
/** Modifier letters, such as the ʼ of `donʼt`, count as punctuation. */
const LETTER_OR_DIGIT = /^(?![\u02b0-\u02ff])[\p{L}\p{N}]/u;
/** Kana voicing marks are excluded: collation ranks them as accents, but they make a different letter. */
const ACCENT = /(?![\u3099\u309a])[\p{M}\p{Cf}]/gu;
const VOWEL = /^[aeiouıæøœəαεηιουωаеиіоуыэюяє]/;
/** Used where no language is named. Stored formats omit this code, so it must not change. */
export const DEFAULT_LANGUAGE = "en";
/** These codes are taken on trust, since asking `Intl` about one adds a fifth to the time that a game takes to start. */
const COMMON_LANGUAGES = [DEFAULT_LANGUAGE, "de", "es", "fr", "pt"];
export const LATIN = "abcdefghijklmnopqrstuvwxyz";

/** Letters that a language's puzzles keep apart although its dictionaries file them together. */
const OWN_LETTERS: Readonly<Record<string, string>> = { de: "äöü" };

/** The forms that Greek and Hebrew letters take at the end of a word. */
const FINAL_FORMS: Readonly<Record<string, string>> = { ς: "σ", ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" };

/** A tone folds, while the mark that makes `ê` or `ơ` a vowel of its own stays. */
const VIETNAMESE_TONE = /[\u0300\u0301\u0303\u0309\u0323]/;

/**
 * What counts as a letter in one language. Everything else in Wordwright works on the result of `of`.
 *
 * An accent is dropped where the language's collation files the letter with the bare one (French `è`) and kept where
 * it does not (Finnish `ä`). `ß`, `œ` and their like are two letters everywhere, as crossword grids write them.
 */
export class Letters {
  /** A BCP 47 language code. */
  readonly lang: string;
  readonly #folded = new Map<string, readonly string[]>();
  #collator: Intl.Collator | undefined;

  constructor(lang = DEFAULT_LANGUAGE) {
    this.lang = COMMON_LANGUAGES.includes(lang) ? lang : checkLanguage(lang);
  }

  /** The letters and digits of `text`, one for each tile or square: `Ice-crème` gives i, c, e, c, r, e, m, e. */
  of(text: string): string[] {
    if (PLAIN.test(checkText(text))) return text.split("");
    // `flatMap` is several times slower.
    const letters: string[] = [];
    for (const character of graphemes(text)) for (const letter of this.fold(character)) letters.push(letter);
    return letters;
  }

  /** The letters of `text` as one string: equal for two texts that fill a grid in the same way. */
  key(text: string): string {
    return PLAIN.test(checkText(text)) ? text : this.of(text).join("");
  }

  /** The letters that one character stands for: none for a space or punctuation, two for `ß`. */
  fold(character: string): readonly string[] {
    let letters = this.#folded.get(character);
    if (!letters) {
      letters =
        PLAIN.test(checkText(character)) || LETTER_OR_DIGIT.test(character)
          ? this.#simplify(this.#lower(character.normalize()))
          : [];
      this.#folded.set(character, letters);
    }
    return letters;
  }

  /** A letter as a tile shows it. */
  upper(letter: string): string {
    return checkText(letter).toLocaleUpperCase(this.lang);
  }

  /** Whether a letter is a vowel. `y` and `й` are not. */
  isVowel(letter: string): boolean {
    return letter !== "й" && VOWEL.test(checkText(letter).normalize("NFD"));
  }

  #lower(character: string): string {
    return character.toLocaleLowerCase(this.lang).replace(/[ςךםןףץ]/, (final) => FINAL_FORMS[final]);
  }

  #simplify(letter: string): string[] {
    if (letter < "\x80" && letter.length === 1) return [letter];
    const language = this.lang.split("-")[0];
    if (language === "vi" && VIETNAMESE_TONE.test(letter.normalize("NFD"))) {
      return this.#simplify(letter.normalize("NFD").replace(VIETNAMESE_TONE, "").normalize());
    }
    if (OWN_LETTERS[language]?.includes(letter)) return [letter];
    const bare = letter.normalize("NFKD").replace(ACCENT, "").normalize();
    // ø, ł, ß and œ have no decomposition, so only the collator knows their plain spelling.
    const latin = bare === letter && /\p{Script=Latin}/u.test(letter);
    const spellings = latin ? [...LATIN].flatMap((a) => ["", ...LATIN].map((b) => a + b)) : [bare];
    this.#collator ??= new Intl.Collator(this.lang, { sensitivity: "base" });
    const { compare } = this.#collator;
    const plain = spellings.find((spelling) => compare(letter, spelling) === 0);
    return plain ? graphemes(this.#lower(plain)).filter((part) => LETTER_OR_DIGIT.test(part)) : [letter];
  }
}

/** Names the language of a call's words: by its code, or by a `Letters`, which also has a `lang`. */
export interface LanguageOptions {
  /** A language code, such as `fr`. The default is English. */
  readonly lang?: string;
  readonly letters?: Letters;
}

export function lettersOf(options: LanguageOptions): Letters {
  return options instanceof Letters ? options : (options.letters ?? new Letters(options.lang));
}

/** The schema library is not used here, because it would double the size of a bundle that only scores guesses. */
function checkText(text: string, subject = "The text given to Letters"): string {
  if (typeof text === "string") return text;
  throw new WordwrightError("bad-option", `${subject} must be a string, not ${text === null ? text : typeof text}.`);
}

function checkLanguage(lang: string): string {
  checkText(lang, 'A language code, such as "fr",');
  try {
    const [code] = Intl.getCanonicalLocales(lang.replaceAll("_", "-"));
    if (new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(code.split("-")[0])) return code;
  } catch {
    // A malformed code gets the same message as an unknown one.
  }
  throw new WordwrightError("bad-option", `"${lang}" is not a language code. Use one such as en, fr, de or tr.`);
}
