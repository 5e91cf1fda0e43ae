// Finding and starting a browser, and the app's own server. The benchmark uses these too.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { LaunchOptions } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

const INSTALLED = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/opt/google/chrome/chrome",
  ...["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].map(
    (folder) => `${process.env[folder]}\\Google\\Chrome\\Application\\chrome.exe`,
  ),
];

export function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

const { CHROME_PATH } = process.env;
export const chromePath = CHROME_PATH
  ? [CHROME_PATH].find(existsSync)
  : (findOnPath(NAMES) ?? INSTALLED.find(existsSync));

export const NO_BROWSER = "no Chrome or Chromium was found. Install one, or set CHROME_PATH";

export function launchOptions(): LaunchOptions {
  if (!chromePath) throw new Error(`A browser is required, but ${NO_BROWSER}.`);
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];
  return { executablePath: chromePath, args };
}

/** Runs `wordwright web` on a free port. */
export async function startServer(): Promise<{ address: string; stop(): void }> {
  const binary = fileURLToPath(new URL("../../dist/cli/wordwright.js", import.meta.url));
  const server = spawn(process.execPath, [binary, "web", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  const [first] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  if (!Buffer.isBuffer(first)) throw new Error(`wordwright web ended with ${first}.`);
  return { address: first.toString().trim(), stop: () => server.kill() };
}
