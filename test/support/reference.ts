import { join } from "node:path";
import { describe } from "vitest";

const folder = process.env.WORDWRIGHT_REFERENCE_DATA;

/** The path of one of other people's word lists or published results, which the repository does not hold. */
export const reference = (path) => join(folder ?? "", path);

export function describeWithReference(name, tests) {
  if (!folder) console.warn(`Skipped "${name}": WORDWRIGHT_REFERENCE_DATA is not set.`);
  describe.skipIf(!folder)(name, tests);
}
