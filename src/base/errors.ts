/** Stable names for what went wrong. The message is for people and may change. */
export type ErrorCode =
  | "bad-clue"
  | "bad-code"
  | "bad-encoding"
  | "bad-grid"
  | "bad-history"
  | "bad-option"
  | "bad-query"
  | "bad-word"
  | "no-fit"
  | "no-words"
  | "not-text"
  | "too-large"
  | "unreadable"
  | "unwritable";

/** What the user could supply to get past an error. Each face says how, in its own terms. */
export type Need = "answers" | "encoding" | "length" | "utf-16" | "words";

/** The one error that bad input causes. Its message is a sentence that the user can act on. */
export class WordwrightError extends Error {
  override readonly name = "WordwrightError";
  readonly needs: Need | undefined;

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions & { readonly needs?: Need },
  ) {
    super(message, options);
    this.needs = options?.needs;
  }
}
