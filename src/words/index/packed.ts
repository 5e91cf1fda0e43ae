// A list and its index as files that need no parsing, so that a query reads only the bitsets of its own letters.
// The files are a build product, and change with the code.

import type { Bits } from "../../base/bits.ts";
import { Lines, type Strings } from "../lines.ts";
import { WordList } from "../word-list.ts";
import { Alphabet, type Fold, NO_LETTER } from "./alphabet.ts";
import { LengthIndex } from "./length-index.ts";
import { WordIndex } from "./word-index.ts";

interface Contents {
  readonly letters: readonly string[];
  /** The number of words of each length. */
  readonly sizes: readonly number[];
  readonly offensive: readonly number[];
}

const bytesOf = (array: Int32Array): Uint8Array => new Uint8Array(array.buffer);
const numbersOf = ({ buffer, byteOffset, length }: Uint8Array): Int32Array =>
  new Int32Array(buffer, byteOffset, length / 4);

/** The files, by name, for a list with under 150 different letters and whole scores below 256. */
export function packIndex(list: WordList, fold: Fold): Map<string, Uint8Array> {
  const index = WordIndex.of(Lines.from(list.strings), fold);
  const encoder = new TextEncoder();
  const text = encoder.encode(list.strings.text);
  const starts = new Int32Array(list.size + 1);
  for (let id = 0; id < list.size; id++) starts[id + 1] = text.indexOf("\n".charCodeAt(0), starts[id]) + 1;
  const offensive = [...(list.details.offensive ?? [])];
  const indexes = index.ofLengths(1, Infinity);
  const sizes = Array.from({ length: Math.max(...index.lengths) + 1 }, () => 0);
  for (const { length, size } of indexes) sizes[length] = size;
  const contents: Contents = { letters: index.alphabet.letters, sizes, offensive };
  const files = new Map<string, Uint8Array>([
    ["contents", encoder.encode(JSON.stringify(contents))],
    ["words", text],
    ["starts", bytesOf(starts)],
    ["kinds", Uint8Array.from(list.details.kinds ?? [])],
    ["scores", Uint8Array.from(list, ({ score }) => score)],
  ]);
  files.set("ids", bytesOf(Int32Array.from(indexes.flatMap(({ ids }) => [...ids]))));
  for (const { length, codes } of indexes) files.set(`length-${length}`, Uint8Array.from(codes));
  for (const letter of index.alphabet.letters.map((each) => index.alphabet.code(each))) {
    const columns = indexes.flatMap((words) =>
      Array.from({ length: words.length }, (_, at) => [...words.at(at, letter)]),
    );
    files.set(`letter-${letter}`, bytesOf(Int32Array.from(columns.flat())));
  }
  return files;
}

export function unpackIndex(read: (name: string) => Uint8Array): { list: WordList; index: WordIndex } {
  const decoder = new TextDecoder();
  const { letters, sizes, offensive }: Contents = JSON.parse(decoder.decode(read("contents")));
  const [words, starts, ids] = [read("words"), numbersOf(read("starts")), numbersOf(read("ids"))];
  const strings: Strings = {
    size: starts.length - 1,
    at: (id) => decoder.decode(words.subarray(starts[id], starts[id + 1] - 1)),
    get text() {
      return decoder.decode(words);
    },
  };

  const letterFiles: Bits[] = [];
  const blocksOf = (size: number): number => Math.ceil(size / 32);
  const open = (length: number): LengthIndex => {
    const shorter = sizes.slice(0, length);
    const firstRow = shorter.reduce((sum, size) => sum + size, 0);
    const firstBlock = shorter.reduce((sum, size, itsLength) => sum + itsLength * blocksOf(size), 0);
    const blocks = blocksOf(sizes[length]);
    return new LengthIndex(length, ids.subarray(firstRow, firstRow + sizes[length]), {
      codes: () => read(`length-${length}`),
      at(position, letter) {
        if (letter === NO_LETTER) return undefined;
        letterFiles[letter] ??= numbersOf(read(`letter-${letter}`));
        return letterFiles[letter].subarray(firstBlock + position * blocks, firstBlock + (position + 1) * blocks);
      },
    });
  };
  const lengths = [...sizes.keys()].filter((length) => sizes[length] > 0);
  return {
    list: new WordList(strings, { scores: read("scores"), kinds: read("kinds"), offensive: new Set(offensive) }),
    index: new WordIndex(new Alphabet(letters), lengths, open),
  };
}
