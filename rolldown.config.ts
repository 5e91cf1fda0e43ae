import { defineConfig } from "rolldown";
import manifest from "./package.json" with { type: "json" };

/** Matches the run-time dependencies, apart from those named. */
function dependenciesExcept(...bundled: string[]): RegExp {
  const names = Object.keys(manifest.dependencies).filter((name) => !bundled.includes(name));
  return new RegExp(`^(${names.join("|")})(/|$)`);
}

export default defineConfig([
  {
    input: { wordwright: "src/cli/wordwright.ts", wh: "src/cli/wh.ts" },
    platform: "node",
    external: dependenciesExcept(),
    output: { dir: "dist/cli" },
  },
  {
    input: { index: "src/node/index.ts", "solver-worker": "src/node/solver/worker.ts" },
    platform: "node",
    external: dependenciesExcept(),
    output: { dir: "dist/node" },
  },
  {
    input: "src/index.ts",
    platform: "browser",
    external: [dependenciesExcept(), /\/data\/.*\.json$/],
    makeAbsoluteExternalsRelative: false,
    resolve: { alias: { "#data": `${import.meta.dirname}/src/english/bundled-data.ts` } },
    // A file a module, so that a user's bundler can drop whatever is not imported.
    output: { dir: "dist/browser", preserveModules: true, preserveModulesRoot: "src" },
  },
]);
