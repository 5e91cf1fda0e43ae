import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const binary = (name = "wordwright") => join(root, "dist/cli", `${name}.js`);

const scratch = mkdtempSync(join(tmpdir(), "wordwright-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const tempFolder = () => mkdtempSync(join(scratch, "t-"));

export function tempFile(content, name = "list.txt", folder = tempFolder()) {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}

/** Runs a built binary with piped streams and, unless `home` is given, no saved data. */
export function run(args, { input = "", home = tempFolder(), env = {}, cwd = root, bin = "wordwright" } = {}) {
  const child = spawn(process.execPath, [binary(bin), ...args], {
    cwd,
    env: { ...process.env, WORDWRIGHT_HOME: home, ...env },
  });
  const [out, err] = [[], []];
  child.stdout.on("data", (chunk) => out.push(chunk));
  child.stderr.on("data", (chunk) => err.push(chunk));
  // The program may finish without reading all its input.
  child.stdin.on("error", () => {}).end(input);
  return new Promise((resolve) =>
    child.on("close", (status) => {
      const stdout = Buffer.concat(out).toString();
      resolve({ status, stdout, stderr: Buffer.concat(err).toString(), lines: stdout.split("\n").slice(0, -1) });
    }),
  );
}

export const runJson = async (args, options = {}) => JSON.parse((await run([...args, "--json"], options)).stdout);
