/** What Wordwright knows of one language. */
export interface LanguagePack {
  /** Its name in English. */
  readonly name: string;
  /** The rows of its usual keyboard, with a space between them. Without one, the words' script decides. */
  readonly keyboard?: string;
  /** Whether every noun has a capital, so that a capital does not mark a name. */
  readonly capitalisesNouns?: boolean;
  /** Its built-in words, if it has any. docs/languages.md lists the files of the folder. */
  readonly words?: {
    readonly folder: string;
    /** The characters that those words are spelled with, once case and accents are folded. */
    readonly spelling: RegExp;
    readonly hasDictionary?: boolean;
    readonly hasPronunciations?: boolean;
  };
}

export const QWERTY = "qwertyuiop asdfghjkl zxcvbnm";
const NORDIC = "qwertyuiopå asdfghjklöä zxcvbnm";
const A_TO_Z = /^[a-z]+$/;

/** The languages by their codes. Any other language works with a list of the user's and the rules of its locale. */
export const PACKS: Readonly<Record<string, LanguagePack>> = {
  en: {
    name: "English",
    keyboard: QWERTY,
    words: { folder: "english", spelling: /^[a-z\d]+$/, hasDictionary: true, hasPronunciations: true },
  },
  cs: { name: "Czech", keyboard: "qwertzuiop asdfghjkl yxcvbnm čřšž" },
  da: { name: "Danish", keyboard: "qwertyuiopå asdfghjklæø zxcvbnm" },
  nl: { name: "Dutch", keyboard: QWERTY },
  fi: { name: "Finnish", keyboard: NORDIC },
  fr: { name: "French", keyboard: "azertyuiop qsdfghjklm wxcvbn", words: { folder: "french", spelling: A_TO_Z } },
  de: {
    name: "German",
    keyboard: "qwertzuiopü asdfghjklöä yxcvbnm",
    capitalisesNouns: true,
    words: { folder: "german", spelling: /^[a-zäöü]+$/ },
  },
  el: { name: "Greek", keyboard: "ερτυθιοπ ασδφγηξκλ ζχψωβνμ" },
  it: { name: "Italian", keyboard: QWERTY },
  nb: { name: "Norwegian", keyboard: "qwertyuiopå asdfghjkløæ zxcvbnm" },
  pl: { name: "Polish", keyboard: "qwertyuiop asdfghjkl zxcvbnm ąćęłńóśźż" },
  pt: { name: "Portuguese", keyboard: QWERTY, words: { folder: "portuguese", spelling: A_TO_Z } },
  ru: { name: "Russian", keyboard: "йцукенгшщзхъ фывапролджэ ячсмитьбюё" },
  es: {
    name: "Spanish",
    keyboard: "qwertyuiop asdfghjklñ zxcvbnm",
    words: { folder: "spanish", spelling: /^[a-zñ]+$/ },
  },
  sv: { name: "Swedish", keyboard: NORDIC },
  tr: { name: "Turkish", keyboard: "qwertyuıopğü asdfghjklşi zxcvbnmöç" },
  uk: { name: "Ukrainian", keyboard: "йцукенгшщзхї фівапролджє ячсмитьбюґ" },
};

/** The codes of the languages that have built-in words. */
export const BUILT_IN_LANGUAGES: readonly string[] = Object.keys(PACKS).filter((lang) => PACKS[lang].words);

/** The pack for a code such as `fr` or `fr-CA`. A language that has none gets one with only its name. */
export function packOf(lang: string): LanguagePack {
  const [code] = lang.split("-");
  return PACKS[code] ?? { name: new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code };
}
