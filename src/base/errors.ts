/** Stable names for what went wrong. The message is for people and may change. */
export type ErrorCode =
  | "bad-clue"
  | "bad-code"
  | "bad-encoding"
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

/** The one error that bad input causes. Its message is a sentence that the user can act on. */
export class WordwrightError extends Error {
  override readonly name = "WordwrightError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
