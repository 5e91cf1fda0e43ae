import { fromBase32crockford, toBase32crockford } from "@exodus/bytes/base32.js";
import { WordwrightError } from "./errors.ts";
import { hash } from "./hash.ts";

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

function decode(code: string): Uint8Array {
  try {
    return fromBase32crockford(code);
  } catch {
    // An empty result fails the checksum test, so a malformed code gets the same message as a damaged one.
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
