import { expect, test } from "vitest";
import { run, runJson } from "../support/cli.ts";

test("prints a sense a line, the most used first", async () => {
  const { status, lines, stderr } = await run(["define", "tiger"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(lines).toEqual([
    expect.stringMatching(/^tiger \(noun\): .*cat/),
    expect.stringMatching(/^tiger \(noun\): large feline/),
    "tiger (noun): a fierce or audacious person",
  ]);
});

test("piped output has every sense", async () => {
  const [{ lines }, { senses }] = await Promise.all([run(["define", "run"]), runJson(["define", "run"])]);
  expect(senses.length).toBeGreaterThan(50);
  expect(lines).toHaveLength(senses.length);
});

test("takes an inflected phrase without quotes, and prints JSON", async () => {
  const { word, senses } = await runJson(["define", "polar", "bears"]);
  expect(word).toBe("polar bears");
  expect(senses[0]).toMatchObject({
    partOfSpeech: "noun",
    lemma: "polar bear",
    text: expect.stringContaining("Arctic"),
  });
});

test("an unknown word exits with 1, and its escapes stay out of the terminal", async () => {
  const { status, stdout, stderr } = await run(["define", "qzxv\x1b[2J"]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^"qzxv.*" is not in the dictionary\.\n$/);
  expect(stderr).not.toContain("\x1b");
  expect(await run(["define", "qzxv", "--json"])).toMatchObject({ status: 1, stdout: '{"word":"qzxv","senses":[]}\n' });
});

test.each([[[]], [[" "]]])("no word (%j) is bad input", async (args) => {
  expect(await run(["define", ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining("word") });
});
