import { defineConfig, type Plugin } from "rolldown";
import license from "rollup-plugin-license";
import manifest from "./package.json" with { type: "json" };
import { withBytecode } from "./scripts/bytecode.ts";
import { importDataFiles } from "./scripts/data-files.ts";

const dependencies = new RegExp(`^(${Object.keys(manifest.dependencies).join("|")})(/|$)`);

/** Lets the files of dist/cli keep the name `.js` inside a package of ES modules. */
const markCommonJs: Plugin = {
  name: "mark-commonjs",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
  },
};

export default defineConfig([
  // The programs are built for a quick start. Resolving packages and loading ES modules, which is asynchronous, would
  // together take as long as Node's own start-up. tinypool finds its worker by path, so it stays outside.
  {
    input: { "wordwright-main": "src/cli/wordwright.ts", "wh-main": "src/cli/wh.ts", launch: "src/cli/launch.ts" },
    platform: "node",
    external: ["tinypool"],
    plugins: [
      markCommonJs,
      withBytecode(["wordwright", "wh"]),
      license({ thirdParty: { output: "dist/cli/LICENSES.txt" } }),
    ],
    output: { dir: "dist/cli", format: "cjs", strict: true, dynamicImportInCjs: false },
  },
  {
    input: {
      index: "src/node/index.ts",
      session: "src/session.ts",
      grids: "src/grids.ts",
      puzzles: "src/puzzles.ts",
      advanced: "src/advanced.ts",
      "solver-worker": "src/node/solver/worker.ts",
    },
    platform: "node",
    external: dependencies,
    output: { dir: "dist/node" },
  },
  {
    input: ["src/index.ts", "src/session.ts", "src/grids.ts", "src/puzzles.ts", "src/advanced.ts"],
    platform: "browser",
    external: [dependencies, /\/web\/data\/.*\.json$/],
    makeAbsoluteExternalsRelative: false,
    plugins: [importDataFiles],
    // A file a module, so that a user's bundler can drop whatever is not imported.
    output: { dir: "dist/browser", preserveModules: true, preserveModulesRoot: "src" },
  },
]);
