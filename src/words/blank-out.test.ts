import fc from "fast-check";
import { expect, test } from "vitest";
import { blankOut } from "./blank-out.ts";

test.each([
  ["garden", "The Garden's gardeners were gardening.", "The ____'s ____ were ____."],
  ["baker", "Baking is what a baker does: she bakes.", "____ is what a ____ does: she ____."],
  ["run", "He runs, running past the runner in Runcorn.", "He ____, ____ past the ____ in Runcorn."],
  ["try", "She tried the tray.", "She ____ the tray."],
  ["happy", "Unhappy with his happiness", "____ with his ____"],
  ["sailing", "Riding in a sailboat", "Riding in a ____"],
  ["cat", "Cats scatter from the cathedral.", "____ scatter from the cathedral."],
  ["football", "A ball for the foot", "A ____ for the ____"],
  ["ice cream", "Icecream is cream with ice.", "____ is ____ with ____."],
  ["break the ice", "The ice is the thing.", "The ____ is the thing."],
  ["mere", "Ma me\u0300re et les MÈRES", "Ma ____ et les ____"],
  ["straße", "Die STRASSE, die Straßen", "Die ____, die ____"],
  ["ışık", "IŞIK ve ışıklar", "____ ve ____"],
  ["кошка", "Кошки любят кошку.", "____ любят ____."],
  ["λόγος", "Ο ΛΟΓΟΣ του λόγου", "Ο ____ του ____"],
  ["학교", "학교에서 공부한다", "____ 공부한다"],
  ["猫", "私は猫が好きです", "私は____が好きです"],
  ["c++", "I like C++ (a lot).", "I like ____++ (a lot)."],
  ["", "Nothing to hide.", "Nothing to hide."],
])("blanks %s in %s", (word, text, blanked) => {
  expect(blankOut(text, word)).toBe(blanked);
});

test("a word never survives in a sentence, whatever its case", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abeéßñıжя"), minLength: 1 });
  fc.assert(
    fc.property(word, (secret) => {
      expect(blankOut(`“${secret}”, ${secret.toUpperCase()}!`, secret)).toBe("“____”, ____!");
    }),
  );
});
