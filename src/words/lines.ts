/** A sequence of strings, each created only when it is asked for. */
export interface Strings {
  readonly size: number;
  at(index: number): string;
  /** All of them, each followed by a line feed. */
  readonly text: string;
}

const LINE_FEED = 10;
const PIECE = 1 << 16;

/** The lines of a text. Splitting a long list into strings would take longer than searching it does. */
export class Lines implements Strings {
  readonly size: number;
  /** Where each line starts, and where the text ends. */
  readonly starts: Int32Array;
  #bytes: Uint8Array | undefined;
  #plain: boolean | undefined;
  #lowered: Lines | undefined;

  /** Every line of `text` ends in a line feed. */
  constructor(
    readonly text: string,
    starts = findStarts(text),
  ) {
    this.starts = starts;
    this.size = this.starts.length - 1;
  }

  static of(lines: readonly string[]): Lines {
    return new Lines(lines.length > 0 ? `${lines.join("\n")}\n` : "");
  }

  static from(strings: Strings): Lines {
    return strings instanceof Lines ? strings : new Lines(strings.text);
  }

  /** Whether the lines hold only the letters a to z. If so, later steps can skip case and accent folding. */
  get isPlain(): boolean {
    // Matching one long run is faster than searching for the first other character.
    this.#plain ??= /^[a-z\n]*/.exec(this.text)?.[0].length === this.text.length;
    return this.#plain;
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

  inLowerCase(lang = ""): Lines {
    if (this.isPlain) return this;
    // Only these languages have case rules of their own, and the general method is much faster.
    if (/^(tr|az|lt)\b/.test(lang)) return new Lines(this.text.toLocaleLowerCase(lang));
    if (!this.#lowered) {
      const text = this.text.toLowerCase();
      // No character gets shorter, so in a text of the same length every line is where it was.
      this.#lowered = text.length === this.text.length ? new Lines(text, this.starts) : new Lines(text);
    }
    return this.#lowered;
  }

  /** These lines with some replaced, and those that map to `undefined` removed. */
  with(changes: ReadonlyMap<number, string | undefined>): Lines {
    const pieces: string[] = [];
    let copied = 0;
    for (const index of Int32Array.from(changes.keys()).sort()) {
      const line = changes.get(index);
      pieces.push(this.text.slice(copied, this.starts[index]), line === undefined ? "" : `${line}\n`);
      copied = this.starts[index + 1];
    }
    return new Lines(pieces.join("") + this.text.slice(copied));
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

/** Rewrites `text` some thousand whole lines at a time, so that millions of lines are never held as strings at once. */
export function rewriteInPieces(text: string, rewrite: (piece: string) => string): string {
  const pieces: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = text.indexOf("\n", start + PIECE) + 1 || text.length;
    pieces.push(rewrite(text.slice(start, end)));
  }
  return pieces.join("");
}

function findStarts(text: string): Int32Array {
  // Allocated for the worst case. The system only commits the pages that are written.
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

/**
 * The indexes of the hashes that occur more than once, in order, and of a few others. A Bloom filter finds them: it is
 * small enough for the processor's cache, which a table of all the hashes is not.
 */
function sharedHashes(hashes: Int32Array): Int32Array {
  const filter = new Int32Array(2 ** (32 - Math.clz32((hashes.length >> 2) + 1)));
  const found = new Int32Array(hashes.length + 1);
  const later = found.slice(0, sift(hashes, filter, ADD, found)).map((index) => hashes[index]);
  // With only the later ones in it, the filter also finds the first of each.
  sift(later, filter.fill(0), ADD, found);
  return found.subarray(0, sift(hashes, filter, LOOK_UP, found));
}

/** Masks for the bits that `sift` adds to its filter. */
const [ADD, LOOK_UP] = [-1, 0];

/** Lists in `found` the indexes of the hashes whose three bits the filter has already, and gives their number. */
function sift(hashes: Int32Array, filter: Int32Array, mode: number, found: Int32Array): number {
  const shift = Math.clz32(filter.length) + 1;
  let size = 0;
  for (let index = 0; index < hashes.length; index++) {
    const hash = hashes[index];
    const bits = (1 << hash) | (1 << (hash >> 5)) | (1 << (hash >> 10));
    // Branch-free: a branch first taken at a rare repeat would make V8 deoptimise the loop.
    found[size] = index;
    size += Math.clz32(bits & ~filter[hash >>> shift]) >> 5;
    filter[hash >>> shift] |= bits & mode;
  }
  return size;
}
