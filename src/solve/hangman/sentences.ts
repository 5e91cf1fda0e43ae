// The sentences of Hangman advice that the terminal and the web app share.

export const LETTER_PROOF = "Proven: no letter wins more.";

/** As in `73.5%`. It is rounded down, so that only all the words make 100%. */
export function shareOfWords(count: number, remaining: number): string {
  return `${Math.floor((1000 * count) / remaining) / 10}%`;
}
