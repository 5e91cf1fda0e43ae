import { readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { tempFile, tempFolder } from "../../test/support/cli.ts";
import { cached } from "./cache.ts";

test("makes the bytes once, and again if the kept file was cut short", () => {
  const folder = join(tempFolder(), "tables");
  const make = vi.fn(() => Uint8Array.of(1, 2, 3));
  const read = () => [...cached(join(folder, "a"), 3, make)];
  expect([read(), read(), make.mock.calls.length]).toEqual([[1, 2, 3], [1, 2, 3], 1]);
  truncateSync(join(folder, "a"), 1);
  expect([read(), readdirSync(folder)]).toEqual([[1, 2, 3], ["a"]]);
});

test("gives the bytes where nothing can be written", () => {
  expect([...cached(join(tempFile("not a folder"), "a"), 1, () => Uint8Array.of(7))]).toEqual([7]);
});
