import { checkOptions, type OptionSchemas, rule, text } from "../base/options.ts";
import { type LanguageOptions, Letters, lettersOf } from "./letters.ts";

export const LANGUAGE_OPTIONS: OptionSchemas<LanguageOptions> = {
  lang: text,
  letters: rule("a Letters", (value) => value instanceof Letters),
};

/** The letter rules for a call whose only option is the language. It may be given a `Letters` instead. */
export function checkLetters(call: string, options: LanguageOptions): Letters {
  return options instanceof Letters ? options : lettersOf(checkOptions(call, options, LANGUAGE_OPTIONS));
}
