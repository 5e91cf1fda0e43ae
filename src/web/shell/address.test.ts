import fc from "fast-check";
import { expect, test } from "vitest";
import { makeAddress, parseAddress, SCREENS } from "./address.ts";

test("any parameters survive an address, and a browser's handling of it", () => {
  const text = fc.string({ unit: "grapheme", minLength: 1 });
  const routes = fc.record({
    screen: fc.constantFrom(...SCREENS),
    view: fc.stringMatching(/^[a-z]*$/),
    params: fc.dictionary(text, text),
  });
  const property = fc.property(routes, (route) => {
    const { hash } = new URL(makeAddress(route.screen, route.view, route.params), "http://127.0.0.1/");
    expect(parseAddress(hash)).toEqual(route);
  });
  fc.assert(property);
});

test("any text leads to a screen", () => {
  const pieces = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom(...SCREENS, ..."#/?&=%\n", "__proto__"));
  fc.assert(fc.property(fc.array(pieces), (parts) => SCREENS.includes(parseAddress(parts.join("")).screen)));
});
