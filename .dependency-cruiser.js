/** The folders of src, from the bottom up. docs/architecture.md has the picture. */
const LAYERS = [["base"], ["words"], ["languages"], ["find", "games"], ["make"], ["solve"], ["app"], ["library"]];
const CORE = LAYERS.flat();

/** What each folder may import besides itself. */
const ALLOWED = {
  ...Object.fromEntries(LAYERS.flatMap((folders, at) => folders.map((name) => [name, LAYERS.slice(0, at).flat()]))),
  node: CORE,
  cli: [...CORE, "node"],
  web: CORE,
};

export default {
  forbidden: [
    ...Object.entries(ALLOWED).map(([folder, allowed]) => ({
      name: `direction-${folder}`,
      severity: "error",
      // `#data` is the platform's side of the built-in words, and only this one module imports it.
      from: { path: `^src/${folder}/`, pathNot: "^src/library/data\\.ts$" },
      to: { path: "^src/[^/]+/", pathNot: `^src/(${[folder, ...allowed].join("|")})/` },
    })),
    {
      name: "no-cycle",
      severity: "error",
      from: {},
      to: { circular: true },
    },
    {
      name: "node-only-in-node-and-cli",
      severity: "error",
      from: { path: "^src/", pathNot: "^src/(node|cli)/" },
      to: { dependencyTypes: ["core"] },
    },
    { name: "resolvable", severity: "error", from: { pathNot: "^src/web/" }, to: { couldNotResolve: true } },
  ],
  options: {
    exclude: "\\.test\\.ts$",
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
