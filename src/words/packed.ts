// A list and its index as files that need no parsing, so that a query reads only the shelves that it asks for.
// The files are a build product, and change with the code.
import { Alphabet, type Fold } from "./alphabet.ts";
import type { Strings } from "./lines.ts";
import { Shelf } from "./shelf.ts";
import { WordIndex } from "./word-index.ts";
import { WordList } from "./word-list.ts";

interface Contents {
  readonly letters: readonly string[];
  readonly lengths: readonly number[];
  readonly offensive: readonly number[];
}

const bytesOf = (array: Uint32Array): Uint8Array => new Uint8Array(array.buffer);
/** Copies, since a file's bytes need not be aligned. */
const numbersOf = (bytes: Uint8Array): Uint32Array => new Uint32Array(Uint8Array.prototype.slice.call(bytes).buffer);

/** The files, by name, for a list with at most 256 different letters and whole scores below 256. */
export function packIndex(list: WordList, fold: Fold): Map<string, Uint8Array> {
  const index = WordIndex.of(list.strings, fold);
  const encoder = new TextEncoder();
  const text = encoder.encode(list.strings.text);
  const starts = new Uint32Array(list.size + 1);
  for (let id = 0; id < list.size; id++) starts[id + 1] = text.indexOf("\n".charCodeAt(0), starts[id]) + 1;
  const offensive = [...(list.details.offensive ?? [])];
  const contents: Contents = { letters: index.alphabet.letters, lengths: index.lengths, offensive };
  const files = new Map<string, Uint8Array>([
    ["contents", encoder.encode(JSON.stringify(contents))],
    ["words", text],
    ["starts", bytesOf(starts)],
    ["scores", Uint8Array.from(list, ({ score }) => score)],
  ]);
  for (const { length, ids, codes } of index.shelves(1, Infinity)) {
    files.set(`${length}.ids`, bytesOf(ids)).set(`${length}.letters`, Uint8Array.from(codes));
  }
  return files;
}

export function unpackIndex(read: (name: string) => Uint8Array): { list: WordList; index: WordIndex } {
  const decoder = new TextDecoder();
  const { letters, lengths, offensive }: Contents = JSON.parse(decoder.decode(read("contents")));
  const [words, starts] = [read("words"), numbersOf(read("starts"))];
  const strings: Strings = {
    size: starts.length - 1,
    at: (id) => decoder.decode(words.subarray(starts[id], starts[id + 1] - 1)),
    get text() {
      return decoder.decode(words);
    },
  };
  const shelf = (length: number): Shelf =>
    new Shelf(length, numbersOf(read(`${length}.ids`)), read(`${length}.letters`));
  return {
    list: new WordList(strings, { scores: read("scores"), offensive: new Set(offensive) }),
    index: new WordIndex(new Alphabet(letters), lengths, shelf),
  };
}
