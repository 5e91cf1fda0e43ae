import { execSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { binary, run, runJson, tempFile } from "../support/cli.ts";

describe("equation", () => {
  const dict = ["--dict", tempFile("takeover;60\novertake;50\nhangover;30\noverhang;70\nover;90\n")];
  const halves = ["equation", "AB;BA;B=(over)", ...dict];

  it("prints a solution a line, the commonest first", async () => {
    expect((await run(halves)).lines).toEqual(["takeover\tovertake", "hangover\toverhang"]);
    expect((await run([...halves, "--count"])).lines).toEqual(["2"]);
    expect((await run([...halves, "--min-score", "40"])).lines).toEqual(["takeover\tovertake"]);
  });

  it("prints JSON", async () => {
    expect(await runJson([...halves, "--limit", "1"])).toEqual({
      count: 1,
      solutions: [{ words: ["takeover", "overtake"], variables: { A: "take", B: "over" } }],
    });
  });

  it("exits with 1 for no solution, and with 2 and a caret for a malformed equation", async () => {
    expect(await run(["equation", "A~A", ...dict])).toMatchObject({ status: 1, stdout: "" });
    expect(await run(["equation", "AB;|A|=", ...dict])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("\n  AB;|A|=\n         ^"),
    });
  });

  it("stops when the pipe closes", () => {
    const output = execSync(`"${process.execPath}" "${binary()}" equation 'A;B;C;D' | head -n 2`, { encoding: "utf8" });
    expect(output).toMatch(/^(([^\t]+\t){3}[^\t]+\n){2}$/);
  });
});

describe("find by sound", () => {
  const dict = ["--dict", tempFile("through\nrough\nblue\ntrue blue\nto-do\nice cream\nI scream\nred\nreed\nride\n")];
  const found = async (...args) => (await run(["find", ...args, ...dict])).lines;

  it("finds rhymes by sound and not by spelling, without the word itself", async () => {
    expect(await found("--rhymes", "Blue")).toEqual(["through", "to-do"]);
    expect(await found("????", "--rhymes", "blue")).toEqual(["to-do"]);
  });

  it("finds homophones of each pronunciation, and across word breaks", async () => {
    expect(await found("--sounds-like", "read")).toEqual(["red", "reed"]);
    expect(await found("--sounds-like", "I scream")).toEqual(["ice cream"]);
  });

  it.each([
    [["--rhymes", "zzqx"], 'The pronunciation of "zzqx" is not known'],
    [["--rhymes", "koira", "--lang", "fi"], "no built-in pronunciations for Finnish"],
  ])("refuses %j", async (args, message) => {
    expect(await run(["find", ...args, ...dict])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
