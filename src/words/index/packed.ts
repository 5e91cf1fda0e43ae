// A list and its index as one file of tables, so that a query reads only its own bitsets and the words that it shows.

import type { Bits } from "../../base/bits.ts";
import { packTables, type Table, type TableFile } from "../../base/tables.ts";
import { Lines, type Strings } from "../lines.ts";
import { WordList } from "../word-list.ts";
import { Alphabet, type Fold, NO_LETTER } from "./alphabet.ts";
import { LengthIndex } from "./length-index.ts";
import { WordIndex } from "./word-index.ts";

/** Words are read from the file this many at a time. */
const PAGE = 4096;

/** The file, for a list with under 150 different letters and whole scores below 256. */
export function packIndex(list: WordList, fold: Fold): Uint8Array {
  const index = WordIndex.of(Lines.from(list.strings), fold);
  const { alphabet } = index;
  const encoder = new TextEncoder();
  const text = encoder.encode(list.strings.text);
  const starts = new Int32Array(list.size + 1);
  for (let id = 0; id < list.size; id++) starts[id + 1] = text.indexOf("\n".charCodeAt(0), starts[id]) + 1;
  const tables: Record<string, Table> = {
    letters: encoder.encode(alphabet.letters.join("\n")),
    lengths: Int32Array.from(index.lengths),
    offensive: Int32Array.from(list.details.offensive ?? []),
    scores: Uint8Array.from(list, ({ score }) => score),
    kinds: Uint8Array.from(list.details.kinds ?? []),
    text,
    starts,
  };
  for (const words of index.ofLengths(1, Infinity)) {
    const { length, size, ids, codes } = words;
    const blocks = blocksOf(size);
    const columns = new Int32Array(alphabet.letters.length * length * blocks);
    for (const [place, letter] of alphabet.letters.entries()) {
      for (let at = 0; at < length; at++)
        columns.set(words.at(at, alphabet.code(letter)), (place * length + at) * blocks);
    }
    Object.assign(tables, {
      [`ids${length}`]: ids,
      [`codes${length}`]: Uint8Array.from(codes),
      [`columns${length}`]: columns,
    });
  }
  return packTables(tables);
}

export function unpackIndex(file: TableFile): { list: WordList; index: WordIndex } {
  const alphabet = new Alphabet(new TextDecoder().decode(file.read("letters")).split("\n"));
  const firstCode = alphabet.code(alphabet.letters[0]);
  const open = (length: number): LengthIndex => {
    const ids = file.read<Int32Array>(`ids${length}`);
    const blocks = blocksOf(ids.length);
    const byLetter: Bits[] = [];
    return new LengthIndex(length, ids, {
      codes: () => file.read(`codes${length}`),
      at(position, letter) {
        if (letter === NO_LETTER) return undefined;
        const start = (letter - firstCode) * length * blocks;
        byLetter[letter] ??= file.read(`columns${length}`, start, start + length * blocks);
        return byLetter[letter].subarray(position * blocks, (position + 1) * blocks);
      },
    });
  };
  const [scores, kinds] = [file.read("scores"), file.read<Uint8Array>("kinds")];
  return {
    list: new WordList(pagedStrings(file, scores.length), {
      scores,
      kinds,
      offensive: new Set(file.read("offensive")),
    }),
    index: new WordIndex(alphabet, [...file.read("lengths")], open),
  };
}

function blocksOf(size: number): number {
  return Math.ceil(size / 32);
}

function pagedStrings(file: TableFile, size: number): Strings {
  const decoder = new TextDecoder();
  const pages: { starts: Table; text: Table }[] = [];
  const readPage = (first: number): (typeof pages)[number] => {
    const starts = file.read("starts", first, Math.min(first + PAGE, size) + 1);
    return { starts, text: file.read("text", starts[0], starts[starts.length - 1]) };
  };
  return {
    size,
    at(id) {
      const place = id % PAGE;
      pages[(id - place) / PAGE] ??= readPage(id - place);
      const { starts, text } = pages[(id - place) / PAGE];
      return decoder.decode(text.subarray(starts[place] - starts[0], starts[place + 1] - starts[0] - 1));
    },
    get text() {
      return decoder.decode(file.read("text"));
    },
  };
}
