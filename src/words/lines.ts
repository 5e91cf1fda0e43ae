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
  readonly #starts: Uint32Array;

  /** Every line of `text` ends in a line feed. */
  constructor(readonly text: string) {
    let starts = new Uint32Array(2 + (text.length >> 3));
    let size = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) {
      if (++size === starts.length) {
        const longer = new Uint32Array(2 * size);
        longer.set(starts);
        starts = longer;
      }
      starts[size] = end + 1;
    }
    this.size = size;
    this.#starts = starts;
  }

  static of(lines: readonly string[]): Lines {
    return new Lines(lines.length > 0 ? `${lines.join("\n")}\n` : "");
  }

  at(index: number): string {
    return this.text.slice(this.#starts[index], this.#starts[index + 1] - 1);
  }

  /** For each line that equals an earlier one, the index of the first. A `Set` of strings is five times as slow. */
  repeats(): Map<number, number> {
    const { text, size } = this;
    const repeats = new Map<number, number>();
    const shift = Math.clz32(size) - 1;
    const slots = new Int32Array(2 ** (32 - shift));
    const hashes = new Int32Array(size);
    for (let index = 0, at = 0; index < size; index++) {
      let hash = 0;
      for (let unit = text.charCodeAt(at++); unit !== LINE_FEED; unit = text.charCodeAt(at++)) {
        hash = Math.imul(hash ^ unit ^ (hash >>> 15), 0x9e3779b1);
      }
      hashes[index] = hash;
      let slot = hash >>> shift;
      // Slots hold an index plus one, so that 0 is free.
      while (slots[slot] !== 0 && (hashes[slots[slot] - 1] !== hash || this.at(slots[slot] - 1) !== this.at(index))) {
        slot = (slot + 1) & (slots.length - 1);
      }
      if (slots[slot] === 0) slots[slot] = index + 1;
      else repeats.set(index, slots[slot] - 1);
    }
    return repeats;
  }
}
