// The letters that fill a word search's empty squares. They must look like the words' own, or the words stand out.

/** For each script, letters that nearly all of its languages have. A short list has too few of its own. */
const COMMON_LETTERS = [
  "abdeghiklmnoprstu",
  "абвгдежзклмнопрстухчш",
  "αβγδεζηθικλμνξοπρστυφχω",
  "אבגדהוזחטילסעקרשת",
  "ابتجحدرسشعفقلمنهو",
  "あいうえおかきくけこさしすたつてとなのはまみもらりるん",
];

/** The letters to draw from, each as often as it should come. `sample` is the letters of words of the language. */
export function fillerLetters(own: readonly string[], sample: readonly string[]): string[] {
  const common = COMMON_LETTERS.filter((script) => own.some((letter) => script.includes(letter)));
  const rest = sample.length > 0 ? sample : [...common.join("")];
  // About half of the filler comes from the list, so that a rare letter does not point to its word.
  const copies = Math.ceil(rest.length / own.length);
  return [...rest, ...Array.from({ length: Math.max(copies, 1) }, () => own).flat()];
}
