// Named typed arrays, which are used as they stand: parsing the data would take far longer than a search.

export type Table = Uint8Array | Uint16Array | Int32Array | Float32Array;
export type Tables = Readonly<Record<string, Table>>;

/** Tables that are each read only when they are asked for. */
export interface TableFile {
  read<Items extends Table>(name: string): Items;
}

export function linesToTable(lines: readonly string[]): Uint8Array {
  return new TextEncoder().encode(lines.join("\n"));
}

export function readLines(file: TableFile, name: string): string[] {
  return new TextDecoder().decode(file.read(name)).split("\n");
}

/** Ascending numbers as the gaps between them, which compress better. */
export function toGaps(numbers: ArrayLike<number>): number[] {
  return Array.from(numbers, (number, at) => number - (numbers[at - 1] ?? 0));
}
