export type { Entry } from "./entry.ts";
export { type ErrorCode, WordwrightError } from "./errors.ts";
export { Letters } from "./letters.ts";
