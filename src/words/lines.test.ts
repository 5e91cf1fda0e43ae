import fc from "fast-check";
import { expect, it } from "vitest";
import { Lines } from "./lines.ts";

it("finds the repeats that a search of the earlier lines does", () => {
  fc.assert(
    fc.property(
      fc.array(fc.string({ unit: fc.constantFrom(..."abé😀"), maxLength: 3 }), { maxLength: 200, size: "max" }),
      (lines) => {
        const repeats = lines.map((line, at) => [at, lines.indexOf(line)]).filter(([at, first]) => first < at);
        expect([...Lines.of(lines).repeats()]).toEqual(repeats);
      },
    ),
  );
});
