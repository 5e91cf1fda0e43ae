/** What each folder of src may import besides itself. docs/architecture.md has the picture. */
const CORE = {
  words: [],
  find: ["words"],
  games: ["words"],
  solve: ["words", "find", "games"],
};
const LAYERS = {
  ...CORE,
  english: Object.keys(CORE),
  node: [...Object.keys(CORE), "english"],
  cli: [...Object.keys(CORE), "english", "node"],
  web: [...Object.keys(CORE), "english"],
};

export default {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, allowed]) => ({
      name: `direction-${layer}`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      // `#data` and `#english` are the platform's side of the built-in words, and src/index.ts is part of node's.
      to: {
        path: "^src/[^/]+/",
        pathNot: `^src/(${[layer, ...allowed].join("|")})/`,
        ...(layer === "english" && { dependencyTypesNot: ["aliased-subpath-import"] }),
      },
    })),
    {
      name: "node-only-in-node-and-cli",
      severity: "error",
      from: { path: "^src/", pathNot: "^src/(node|cli)/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "resolvable",
      severity: "error",
      from: { pathNot: "bundled-data|^src/web/" },
      to: { couldNotResolve: true },
    },
  ],
  options: {
    exclude: "\\.test\\.ts$",
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
