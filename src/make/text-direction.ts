export type TextDirection = "ltr" | "rtl";

const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** The way that a text is read. It goes by the first letter, since a list need not say what its language is. */
export function directionOf(text: string): TextDirection {
  return RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
}
