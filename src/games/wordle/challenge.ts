import { fromBase32crockford, toBase32crockford } from "@exodus/bytes/base32.js";
import { WordwrightError } from "../../base/errors.ts";
import { hash } from "../../base/hash.ts";
import { Letters } from "../../words/letters.ts";
import { checkWordleAnswer } from "../vocabulary.ts";

/** A word that one player sets for another. It can be passed to `new Wordle` as it is. */
export interface Challenge {
  readonly answer: string;
  readonly letters: Letters;
}

const CHECKSUM_BYTES = 4;

/**
 * `data` as letters and digits that survive a link, a chat and a change of case: a checksum, then the data scrambled by
 * it. This keeps a secret from a glance, not from a programmer.
 */
export function seal(data: Uint8Array): string {
  const checksum = checksumOf(data);
  return toBase32crockford(Uint8Array.from([...checksum, ...scramble(data, checksum)])).toLowerCase();
}

/** The data that `seal` was given. Throws if the code was changed or cut short. */
export function unseal(code: string): Uint8Array {
  const bytes = decode(String(code).replace(/\s/g, ""));
  const checksum = bytes.subarray(0, CHECKSUM_BYTES);
  const data = scramble(bytes.subarray(CHECKSUM_BYTES), checksum);
  if (checksumOf(data).every((byte, at) => byte === checksum[at])) return data;
  throw new WordwrightError("bad-code", "This code is damaged or cut short. Ask for it again, and copy all of it.");
}

export function makeChallenge(word: string, letters = new Letters()): string {
  const answer = String(word).trim().normalize();
  checkWordleAnswer(answer, letters);
  return seal(new TextEncoder().encode(letters.lang === "en" ? answer : `${answer}:${letters.lang}`));
}

/** Reads a code, or a link that ends in one. */
export function parseChallenge(codeOrLink: string): Challenge {
  const code = String(codeOrLink).split(/[/#=]/).at(-1) ?? "";
  const [answer, lang] = new TextDecoder().decode(unseal(code)).split(":");
  try {
    const letters = new Letters(lang);
    checkWordleAnswer(answer, letters);
    return { answer, letters };
  } catch (cause) {
    throw new WordwrightError("bad-code", "This code is not a Wordle challenge.", { cause });
  }
}

function decode(code: string): Uint8Array {
  try {
    return fromBase32crockford(code);
  } catch {
    // No bytes have no checksum, so a malformed code is reported as a damaged one.
    return new Uint8Array();
  }
}

function checksumOf(data: Uint8Array): Uint8Array {
  const value = hash(data);
  return Uint8Array.from({ length: CHECKSUM_BYTES }, (_, at) => value >>> (8 * at));
}

/** Doing this twice gives `data` back. */
function scramble(data: Uint8Array, key: Uint8Array): Uint8Array {
  return data.map((byte, at) => byte ^ hash([...key, at]));
}
