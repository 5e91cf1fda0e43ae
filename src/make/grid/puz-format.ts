// Across Lite's binary format: a header, the solution, the player's letters, then strings that end in NUL.

export const SIGNATURE = "ACROSS&DOWN";

/** Where each field of the header starts. Numbers have 16 bits, the low byte first. */
export const Field = {
  Checksum: 0x00,
  Signature: 0x02,
  ShapeChecksum: 0x0e,
  PartChecksums: 0x10,
  Version: 0x18,
  Shape: 0x2c,
  ClueCount: 0x2e,
  Kind: 0x30,
  SolutionState: 0x32,
  End: 0x34,
} as const;

export const NO_SOLUTION = 2;

/** Rotates the sum right by one of its 16 bits before adding each byte. */
export function checksum(bytes: readonly number[]): number {
  return bytes.reduce((sum, byte) => (((sum >> 1) | ((sum & 1) << 15)) + byte) & 0xffff, 0);
}

/** The header's checksums of the shape, the solution, the player's letters and the text: low bytes, then high. */
export function partChecksums(parts: readonly (readonly number[])[]): number[] {
  const sums = parts.map(checksum);
  const bytes = [...sums.map((sum) => sum & 0xff), ...sums.map((sum) => sum >> 8)];
  return bytes.map((byte, at) => byte ^ "ICHEATED".charCodeAt(at));
}

/** The text as checksums take it. `strings` are the title, author, copyright, clues and notes, without their NULs. */
export function summedText(strings: readonly Uint8Array[]): number[] {
  const isClue = (at: number): boolean => at >= 3 && at < strings.length - 1;
  return strings.flatMap((bytes, at) => (isClue(at) || bytes.length === 0 ? [...bytes] : [...bytes, 0]));
}
