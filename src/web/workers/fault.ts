import { type ErrorCode, type Need, WordwrightError } from "../../base/errors.ts";
import { capitalise } from "../../base/phrases.ts";

/** An error as plain data, which can pass from a worker to the page. */
export interface Fault {
  readonly message: string;
  readonly code?: ErrorCode;
  readonly needs?: Need;
  /** Where a query went wrong. */
  readonly offset?: number;
  /** A browser remembers a script that failed to load, so only a new worker can try again. */
  readonly needsNewWorker?: boolean;
}

export const LOAD_FAILED: Fault = {
  code: "unreadable",
  message: "Part of Wordwright could not be downloaded. Check your connection, and try again.",
  needsNewWorker: true,
};

export function toFault(error: unknown): Fault {
  if (!(error instanceof Error)) return error as Fault;
  if (!(error instanceof WordwrightError)) return { message: `Something went wrong: ${error.message}` };
  const { code, message, needs, offset, reason } = error as WordwrightError & { offset?: number; reason?: string };
  if (reason) return { code, offset, message: `${capitalise(reason)}.` };
  return { code, message, needs };
}
