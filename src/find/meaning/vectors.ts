import type { TableFile } from "../../base/tables.ts";

export const DIMENSIONS = 100;
/** A component is a whole number of steps from -3 to 3, stored in half a byte as 0 to 6. */
export const MAX_STEPS = 3;
export const STEP = 0.065;
export const VECTOR_BYTES = DIMENSIONS / 2;

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

export function addScaled(sum: Float32Array, vector: Float32Array, factor: number): void {
  for (let at = 0; at < sum.length; at++) sum[at] += factor * vector[at];
}

/** Scales a vector to length 1, unless it is zero. */
export function normalise(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let at = 0; at < vector.length; at++) vector[at] /= length;
  return vector;
}

/** A vector of about length 1 for each ranked word, such that words of like meaning point the same way. */
export class Vectors {
  readonly #bytes: Uint8Array;

  constructor(file: TableFile) {
    this.#bytes = file.read("vectors");
  }

  /** It is zero for rank 0, and for a word that has no vector. */
  at(rank: number): Float32Array {
    return this.#addTo(new Float32Array(DIMENSIONS), rank, 1);
  }

  /** The direction of some words together. Common words, which have low ranks, count for less. */
  meanOf(ranks: readonly number[]): Float32Array {
    const sum = new Float32Array(DIMENSIONS);
    for (const rank of ranks) this.#addTo(sum, rank, Math.log(4 + rank / 25));
    return normalise(sum);
  }

  /** The dot product of a word's vector with `other`. */
  dot(rank: number, other: Float32Array): number {
    const bytes = this.#bytes;
    let sum = 0;
    for (let at = 0, place = rank * VECTOR_BYTES; at < DIMENSIONS; at += 2) {
      const byte = bytes[place++];
      sum += other[at] * ((byte >> 4) - MAX_STEPS) + other[at + 1] * ((byte & 15) - MAX_STEPS);
    }
    return STEP * sum;
  }

  #addTo(sum: Float32Array, rank: number, factor: number): Float32Array {
    for (let at = 0; at < VECTOR_BYTES; at++) {
      const byte = this.#bytes[rank * VECTOR_BYTES + at];
      sum[2 * at] += factor * STEP * ((byte >> 4) - MAX_STEPS);
      sum[2 * at + 1] += factor * STEP * ((byte & 15) - MAX_STEPS);
    }
    return sum;
  }
}
