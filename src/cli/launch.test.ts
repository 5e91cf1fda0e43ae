import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { binary } from "../../test/support/cli.ts";
import { scriptOf } from "./launch.ts";

it("can use the bytecode that the build made, and does without bytecode that it cannot", () => {
  const bundle = binary("wordwright-main");
  expect(scriptOf(bundle, readFileSync(`${bundle}.bytecode`)).cachedDataRejected).toBe(false);
  expect(scriptOf(bundle, Buffer.from("from another version")).cachedDataRejected).toBe(true);
});
