import fc from "fast-check";
import { expect, it } from "vitest";
import { Lines } from "./lines.ts";

it("finds the few repeats of a long list, and nothing else", () => {
  const lines = Array.from({ length: 100_000 }, (_, at) => at.toString(36));
  const repeats = Lines.of([...lines, lines[70_000], lines[3], lines[3]]).repeats();
  expect(Object.fromEntries(repeats)).toEqual({ 100000: 70_000, 100001: 3, 100002: 3 });
});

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
