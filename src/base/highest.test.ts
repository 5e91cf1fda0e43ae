import fc from "fast-check";
import { expect, test } from "vitest";
import { highest } from "./highest.ts";

test("gives the places that a stable sort does", () => {
  const value = fc.oneof(fc.integer({ min: -3, max: 6 }), fc.constant(-Infinity));
  fc.assert(
    fc.property(fc.array(value, { size: "large" }), fc.oneof(fc.nat(9), fc.constant(Infinity)), (values, count) => {
      const places = [...values.keys()].filter((at) => values[at] > -Infinity).sort((a, b) => values[b] - values[a]);
      expect(highest(Float64Array.from(values), count)).toEqual(places.slice(0, count));
    }),
  );
});
