// A list and its index as tables, so that a query reads only the words of its own lengths. The index already holds each
// word's letters, so the list adds only the word's shape: where its capitals, accents, spaces and punctuation go.

import { linesToTable, readLines, type Table, type TableFile, type Tables, toGaps } from "../../base/tables.ts";
import type { Letters } from "../letters.ts";
import { Lines, type Strings } from "../lines.ts";
import { WordList } from "../word-list.ts";
import { Alphabet } from "./alphabet.ts";
import { type Codes, LengthIndex } from "./length-index.ts";
import { WordIndex } from "./word-index.ts";

/**
 * In a shape, these stand for the next letter as it is, in upper case, and left out. Any other character stands for
 * itself, so `Café noir` has the shape `Aaaéx aaaa`.
 */
const [SMALL, CAPITAL, REPLACED] = new TextEncoder().encode("aAx");

const PIECE = 4096;

/** The tables, for a list with under 150 different letters, and whole scores and lengths from 1 to 255. */
export function packIndex(list: WordList, letters: Letters): Tables {
  const index = WordIndex.of(Lines.from(list.strings), (character) => letters.fold(character));
  const tables: Record<string, Table> = {
    letters: linesToTable(index.alphabet.letters),
    lengths: Int32Array.from(index.lengths),
    offensive: Int32Array.from(list.details.offensive ?? []),
    scores: Uint8Array.from(list, ({ score }) => score),
    kinds: Uint8Array.from(list.details.kinds ?? []),
  };
  for (const { length, ids, codes } of index.ofLengths(1, Infinity)) {
    const shapes = Array.from(ids, (id) => shapeOf(list.strings.at(id), letters));
    const numbers = new Map([...new Set(shapes)].map((shape, number) => [shape, number]));
    tables[`idGaps${length}`] = Int32Array.from(toGaps(ids));
    tables[`codes${length}`] = Uint8Array.from(codes);
    tables[`shapes${length}`] = linesToTable([...numbers.keys()]);
    tables[`shapeOfRow${length}`] = Uint16Array.from(shapes, (shape) => numbers.get(shape) ?? 0);
  }
  return tables;
}

function shapeOf(word: string, letters: Letters): string {
  return word.replace(/./gu, (character) => {
    const folded = letters.fold(character);
    if (folded.length === 1 && character === folded[0]) return String.fromCharCode(SMALL);
    if (folded.length === 1 && character === folded[0].toUpperCase()) return String.fromCharCode(CAPITAL);
    return character + String.fromCharCode(REPLACED).repeat(folded.length);
  });
}

export function unpackIndex(file: TableFile): { list: WordList; index: WordIndex } {
  const [scores, kinds] = [file.read("scores"), file.read<Uint8Array>("kinds")];
  const words = new PackedWords(scores.length, file);
  return {
    list: new WordList(words, { scores, kinds, offensive: new Set(file.read("offensive")) }),
    index: words.index,
  };
}

interface WordsOfLength {
  readonly codes: Codes;
  readonly shapeOfRow: Table;
  /** Each shape, with room for the UTF-16 units of a word. Adding to a string instead takes twice as long. */
  readonly shapes: readonly { readonly marks: string; readonly units: number[] }[];
}

/** The words as they are written, each made from its letters and its shape when it is asked for. */
class PackedWords implements Strings {
  readonly index: WordIndex;
  readonly #file: TableFile;
  /** By id, `row << 8 | length`, once the index of that length is open. */
  readonly #places: Int32Array;
  readonly #byLength: WordsOfLength[] = [];
  /** The UTF-16 unit of each letter code, in lower and in upper case. */
  readonly #small = new Uint16Array(256);
  readonly #capital = new Uint16Array(256);

  constructor(
    readonly size: number,
    file: TableFile,
  ) {
    const alphabet = new Alphabet(readLines(file, "letters"));
    this.index = new WordIndex(alphabet, [...file.read("lengths")], (length) => this.#openIndex(length));
    this.#file = file;
    this.#places = new Int32Array(size);
    for (const letter of alphabet.letters) {
      this.#small[alphabet.code(letter)] = letter.charCodeAt(0);
      this.#capital[alphabet.code(letter)] = letter.toUpperCase().charCodeAt(0);
    }
  }

  at(id: number): string {
    // An id almost always comes from a search of its length.
    if (this.#places[id] === 0) this.index.ofLengths(1, Infinity);
    const length = this.#places[id] & 0xff;
    const row = this.#places[id] >>> 8;
    const { codes, shapes, shapeOfRow } = this.#byLength[length] ?? this.#openWords(length);
    const { marks, units } = shapes[shapeOfRow[row]];
    for (let at = 0, next = row * length, end = 0; at < marks.length; at++) {
      const mark = marks.charCodeAt(at);
      if (mark === SMALL) units[end++] = this.#small[codes[next++]];
      else if (mark === CAPITAL) units[end++] = this.#capital[codes[next++]];
      else if (mark === REPLACED) next++;
      else units[end++] = mark;
    }
    return String.fromCharCode.apply(null, units);
  }

  get text(): string {
    let text = "";
    // In pieces, since half a million strings at once would keep the garbage collector busy.
    for (let first = 0; first < this.size; first += PIECE) {
      const words = Array.from({ length: Math.min(PIECE, this.size - first) }, (_, at) => this.at(first + at));
      text += `${words.join("\n")}\n`;
    }
    return text;
  }

  #openIndex(length: number): LengthIndex {
    const ids = this.#file.read<Int32Array>(`idGaps${length}`);
    placeIds(ids, length, this.#places);
    return new LengthIndex(length, ids, { codes: () => this.#file.read(`codes${length}`) });
  }

  #openWords(length: number): WordsOfLength {
    this.#byLength[length] = {
      codes: this.index.ofLengths(length, length)[0].codes,
      shapeOfRow: this.#file.read(`shapeOfRow${length}`),
      shapes: readLines(this.#file, `shapes${length}`).map((marks) => ({ marks, units: [] })),
    };
    return this.#byLength[length];
  }
}

/** Turns the gaps between the ids of one length into the ids, and notes each one's place. */
function placeIds(gaps: Int32Array, length: number, places: Int32Array): void {
  for (let row = 0, id = 0; row < gaps.length; row++) {
    id += gaps[row];
    gaps[row] = id;
    places[id] = (row << 8) | length;
  }
}
