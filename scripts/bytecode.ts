// Gives each of the command line's bundles its bytecode, and each program a launcher that uses it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import type { Plugin } from "rolldown";
import { scriptOf } from "../src/cli/launch.ts";

/** `programs` are the names of the launchers. Each starts the bundle `NAME-main`. */
export function withBytecode(programs: readonly string[]): Plugin {
  return {
    name: "bytecode",
    writeBundle({ dir = "" }, bundle) {
      for (const name of programs) {
        const launcher = `#!/usr/bin/env node\nrequire("./launch.js").launch(__dirname, "./${name}-main.js", require);\n`;
        writeFileSync(join(dir, `${name}.js`), launcher, { mode: 0o755 });
      }
      for (const { type, fileName } of Object.values(bundle)) {
        if (type !== "chunk") continue;
        // V8 would otherwise compile no function before its first call. The bytecode is valid only for the usual flags.
        setFlagsFromString("--no-lazy");
        const script = scriptOf(join(dir, fileName));
        setFlagsFromString("--lazy");
        writeFileSync(join(dir, `${fileName}.bytecode`), script.createCachedData());
      }
    },
  };
}
