// Loads the programs' bundles together with the bytecode that the build made of them. Compiling them afresh would take
// as long as Node's own start-up. Another version of Node rejects the bytecode, and compiles the source as usual.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const loaded = new Map<string, { exports: unknown }>();

/** The script of a CommonJS file. The build makes its bytecode from the same script. */
export function scriptOf(filename: string, cachedData?: Buffer): Script {
  const source = readFileSync(filename, "utf8");
  return new Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, {
    filename,
    cachedData,
  });
}

/** Like `require`, for the bundles in `folder`. Any other name goes to `requireOther`. */
export function launch(folder: string, name: string, requireOther: (name: string) => unknown): unknown {
  if (!name.startsWith("./")) return requireOther(name);
  let module = loaded.get(name);
  if (!module) {
    module = { exports: {} };
    loaded.set(name, module);
    const filename = join(folder, name);
    const run = scriptOf(filename, readFileSync(`${filename}.bytecode`)).runInThisContext();
    run(module.exports, (other: string) => launch(folder, other, requireOther), module, filename, folder);
  }
  return module.exports;
}
