/** Control characters, and the overrides that make text read in another order than it is stored. */
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** `text` with whatever a terminal would obey replaced by U+FFFD. Line feeds and tabs stay. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\ufffd");
}
