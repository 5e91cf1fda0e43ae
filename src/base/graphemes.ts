/** Characters that can merge with a neighbour: marks, joiners, Hangul parts, flags and all else outside the BMP. */
const JOINING = /\u200d|[\p{Grapheme_Extend}\p{M}\u0e33\u0eb3\u1100-\u11ff\p{Cs}\u{10000}-\u{10ffff}]/u;

/** `Intl.Segmenter` takes quadratic time on Node 20, so long text goes through it a window at a time. */
const WINDOW = 256;

let segmenter: Intl.Segmenter | undefined;

/** Whether each UTF-16 unit of `text` is one character as a reader sees it. */
export function isUnitPerGrapheme(text: string): boolean {
  // Compiling the Unicode classes takes longer than a whole search, so Latin text does without.
  return !/[\u0300-\uffff]/.test(text) || !JOINING.test(text);
}

/** The characters of `text` as a reader sees them, in composed form. */
export function graphemes(text: string): string[] {
  const composed = text.normalize();
  if (isUnitPerGrapheme(composed)) return composed.split("");
  segmenter ??= new Intl.Segmenter();
  const found: string[] = [];
  for (let start = 0; start < composed.length; ) {
    const pieces = Array.from(segmenter.segment(composed.slice(start, start + WINDOW)), ({ segment }) => segment);
    // The window's edge may have cut a character and the surrogate pair that continues it.
    if (start + WINDOW < composed.length && pieces.length > 2) pieces.length -= 2;
    found.push(...pieces);
    start += pieces.join("").length;
  }
  return found;
}
