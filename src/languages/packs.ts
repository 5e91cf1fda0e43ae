/** What Wordwright knows of one language. */
export interface LanguagePack {
  /** Its name in English. */
  readonly name: string;
  /** The rows of its usual keyboard, with a space between them. The default is QWERTY. */
  readonly keyboard?: string;
  /** Whether every noun has a capital, so that a capital does not mark a name. */
  readonly capitalisesNouns?: boolean;
  /** Its built-in words, if it has any. docs/data.md lists the files of the folder. */
  readonly words?: {
    readonly folder: string;
    /** The characters that those words are spelled with, once case and accents are folded. */
    readonly spelling: RegExp;
    readonly hasDictionary: boolean;
    /** Whether the folder has `hints`, `children` and `themes`. */
    readonly hasHints?: boolean;
  };
}

const NORDIC = "qwertyuiopå asdfghjklöä zxcvbnm";

/** The languages by their codes. Any other language works with a list of the user's and the rules of its locale. */
export const PACKS: Readonly<Record<string, LanguagePack>> = {
  en: { name: "English", words: { folder: "english", spelling: /^[a-z\d]+$/, hasDictionary: true, hasHints: true } },
  cs: { name: "Czech" },
  da: { name: "Danish" },
  nl: { name: "Dutch" },
  fi: { name: "Finnish", keyboard: NORDIC },
  fr: { name: "French", keyboard: "azertyuiop qsdfghjklm wxcvbn" },
  de: { name: "German", keyboard: "qwertzuiopü asdfghjklöä yxcvbnm", capitalisesNouns: true },
  el: { name: "Greek" },
  it: { name: "Italian" },
  nb: { name: "Norwegian" },
  pl: { name: "Polish" },
  pt: { name: "Portuguese" },
  ru: { name: "Russian" },
  es: { name: "Spanish", keyboard: "qwertyuiop asdfghjklñ zxcvbnm" },
  sv: { name: "Swedish", keyboard: NORDIC },
  tr: { name: "Turkish", keyboard: "qwertyuıopğü asdfghjklşi zxcvbnmöç" },
  uk: { name: "Ukrainian" },
};

/** The pack for a code such as `fr` or `fr-CA`. A language that has none gets an empty one. */
export function packOf(lang: string): LanguagePack {
  return PACKS[lang.split("-")[0]] ?? { name: `"${lang}"` };
}
