import { hasBit, noBits } from "./bits.ts";

/** A sequence of strings that need not exist as such until one is asked for. */
export interface Strings {
  readonly size: number;
  at(index: number): string;
  /** All of them, each followed by a line feed. */
  readonly text: string;
}

const LINE_FEED = 10;

/** The lines of a text. Splitting a long list into strings would take longer than searching it does. */
export class Lines implements Strings {
  readonly size: number;
  /** Where each line starts, and where the text ends. */
  readonly starts: Int32Array;
  #bytes: Uint8Array | undefined;

  /** Every line of `text` ends in a line feed. */
  constructor(readonly text: string) {
    this.starts = findStarts(text);
    this.size = this.starts.length - 1;
  }

  static of(lines: readonly string[]): Lines {
    return new Lines(lines.length > 0 ? `${lines.join("\n")}\n` : "");
  }

  static from(strings: Strings): Lines {
    return strings instanceof Lines ? strings : new Lines(strings.text);
  }

  /** The text as UTF-8, which loops read faster than a string. */
  get bytes(): Uint8Array {
    this.#bytes ??= new TextEncoder().encode(this.text);
    return this.#bytes;
  }

  at(index: number): string {
    return this.text.slice(this.starts[index], this.starts[index + 1] - 1);
  }

  /** The index of the line that starts at `offset`. */
  indexAt(offset: number): number {
    let [low, high] = [0, this.size];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.starts[middle] < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  inLowerCase(): Lines {
    const lowered = this.text.toLowerCase();
    return lowered === this.text ? this : new Lines(lowered);
  }

  /** For each line that equals an earlier one, the index of the first. A `Set` of strings is several times as slow. */
  repeats(): Map<number, number> {
    const repeats = new Map<number, number>();
    const firsts = new Map<string, number>();
    for (const index of sharedHashes(hashLines(this.bytes, this.size))) {
      const first = firsts.get(this.at(index));
      if (first === undefined) firsts.set(this.at(index), index);
      else repeats.set(index, first);
    }
    return repeats;
  }
}

function findStarts(text: string): Int32Array {
  // Room for the most that there could be costs nothing until it is touched.
  const starts = new Int32Array(text.length + 1);
  let size = 0;
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) starts[++size] = end + 1;
  return starts.slice(0, size + 1);
}

function hashLines(bytes: Uint8Array, size: number): Int32Array {
  const hashes = new Int32Array(size);
  for (let at = 0, index = 0, hash = 0; at < bytes.length; at++) {
    // Free of branches, since where a line ends cannot be predicted.
    const ends = ((bytes[at] ^ LINE_FEED) - 1) >>> 31;
    hash = Math.imul(hash ^ bytes[at], 0x9e3779b1);
    hashes[index] = hash;
    index += ends;
    hash &= ends - 1;
  }
  return hashes;
}

/** The indexes, ascending, whose hash may occur twice: all that do, and a few per cent of the others. */
function sharedHashes(hashes: Int32Array): number[] {
  const shift = Math.max(2, Math.clz32(hashes.length) - 4);
  const once = noBits(2 ** (32 - shift));
  const twice = noBits(2 ** (32 - shift));
  for (let index = 0; index < hashes.length; index++) {
    const slot = hashes[index] >>> shift;
    twice[slot >>> 5] |= once[slot >>> 5] & (1 << slot);
    once[slot >>> 5] |= 1 << slot;
  }
  const shared: number[] = [];
  for (let index = 0; index < hashes.length; index++) if (hasBit(twice, hashes[index] >>> shift)) shared.push(index);
  return shared;
}
