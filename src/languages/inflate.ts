import { inflateSync, strToU8 } from "fflate";
import type { Inflate } from "./data-file.ts";

/** For browsers, whose own decompression is asynchronous, while a search reads its tables as it goes. */
export const inflate: Inflate = (block, size) =>
  inflateSync(strToU8(atob(block), true), { out: size === undefined ? undefined : new Uint8Array(size) });
