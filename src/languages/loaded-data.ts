import { inflateSync, strToU8 } from "fflate";
import { dataSource } from "./data-file.ts";
import type { DataSource } from "./language.ts";

/**
 * The data in a browser, where `load` gives a file's whole string. A browser's own decompression is asynchronous, and so
 * is no use to a search that reads its tables as it goes.
 */
export function loadedData(load: (path: string) => Promise<string>): DataSource {
  return dataSource(async (path) => {
    const text = await load(path);
    return {
      length: text.length,
      slice: (start, end) => text.slice(start, end),
      inflate: (start, end, size) =>
        inflateSync(strToU8(atob(text.slice(start, end)), true), { out: size ? new Uint8Array(size) : undefined }),
    };
  });
}
