/** Reads the bytes from `start` up to `end` of a file, so that a large file need not be read whole. */
export type ReadRange = (start: number, end: number) => Uint8Array;

export function rangesOf(bytes: Uint8Array): ReadRange {
  return (start, end) => bytes.subarray(start, end);
}
