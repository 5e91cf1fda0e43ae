// Installs and builds whatever is out of date. Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

// No build reads these two, and the sources in data/make are large.
const DATA = readdirSync("data").flatMap((name) => (["make", "fit"].includes(name) ? [] : `data/${name}`));

const [QUERIES, EQUATIONS] = ["src/find/query/grammar", "src/find/equation/grammar"];

const steps = [
  {
    name: "grammar",
    inputs: [`${QUERIES}.peggy`, `${EQUATIONS}.peggy`],
    outputs: [`${QUERIES}.js`, `${EQUATIONS}.js`],
    command: [
      `peggy --format es --output ${QUERIES}.js ${QUERIES}.peggy`,
      `peggy --format es --output ${EQUATIONS}.js ${EQUATIONS}.peggy ${QUERIES}.peggy`,
    ].join(" && "),
  },
  {
    name: "data",
    inputs: [...DATA, "src/base", "src/words", "src/find/meaning", "src/languages"],
    outputs: ["dist/web/data"],
    outdates: [".cache/tables"],
    command: "tsx data/pack/pack.ts",
  },
  {
    name: "code",
    inputs: ["src", ...DATA, "scripts", "rolldown.config.ts", "tsconfig.json", "tsconfig.types.json"],
    outputs: ["dist/cli", "dist/node", "dist/browser", "dist/types"],
    command: "rolldown --config && tsc --project tsconfig.types.json",
  },
  {
    name: "web",
    inputs: ["src", ...DATA, "scripts", "vite.config.ts", "tsconfig.json", "LICENSE"],
    outputs: ["dist/web/index.html", "dist/web/assets"],
    command: "vite build --logLevel warn",
  },
];

function run(command) {
  const PATH = resolve("node_modules/.bin") + delimiter + process.env.PATH;
  // Quiet unless it fails, since `npm start` goes on to run a command with output of its own.
  const { status, stdout, stderr } = spawnSync(command, { shell: true, env: { ...process.env, PATH } });
  if (status === 0) return;
  console.error(`${stdout}${stderr}`);
  process.exit(status ?? 1);
}

function fingerprint({ inputs, command }) {
  const hash = createHash("sha256").update(command);
  const add = (path) => {
    if (statSync(path).isDirectory()) for (const name of readdirSync(path).sort()) add(join(path, name));
    else if (!path.endsWith(".test.ts")) hash.update(path).update(readFileSync(path));
  };
  for (const path of ["package.json", "package-lock.json", ...inputs]) add(path);
  return hash.digest("hex");
}

function isInstalled() {
  // `prepare` runs inside an install, before npm has recorded it.
  if (process.env.npm_lifecycle_event === "prepare") return existsSync("node_modules/rolldown");
  const packagesIn = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {});
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
}

if (!isInstalled()) {
  console.error("Installing…");
  run("npm ci --include=dev --ignore-scripts --no-dry-run --no-audit --no-fund");
}

mkdirSync(".cache", { recursive: true });
const wanted = process.argv.slice(2);
for (const step of steps.filter(({ name }) => wanted.length === 0 || wanted.includes(name))) {
  const stamp = join(".cache", step.name);
  const current = fingerprint(step);
  if ([stamp, ...step.outputs].every(existsSync) && readFileSync(stamp, "utf8") === current) continue;
  console.error(`Building the ${step.name}…`);
  for (const path of [stamp, ...step.outputs, ...(step.outdates ?? [])]) rmSync(path, { recursive: true, force: true });
  run(step.command);
  writeFileSync(stamp, current);
}
