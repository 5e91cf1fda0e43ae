// What the first game downloads. The benchmark uses this too.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";

export const FIRST_GAME_KB = 200;

/** The kB fetched until a guess has been played in a new profile. Text counts as gzipped, as a host sends it. */
export async function firstDownloads(page: Page, address: string): Promise<Record<string, number>> {
  const paths = new Set(["/manifest.webmanifest"]);
  page.context().on("request", (request) => paths.add(new URL(request.url()).pathname));
  await page.goto(`${address}#/play`);
  await page.waitForSelector(".table-game[aria-busy=false] .typing");
  await page.keyboard.type("crane\n");
  await page.waitForSelector(".board [role=img]");
  await page.close();
  const sizes: Record<string, number> = { Code: 0, Words: 0, Fonts: 0 };
  for (const path of paths) {
    const bytes = readFileSync(new URL(`../../dist/web${path === "/" ? "/index.html" : path}`, import.meta.url));
    const kind = path.includes("/data/") ? "Words" : path.endsWith(".woff2") ? "Fonts" : "Code";
    sizes[kind] += (kind === "Fonts" ? bytes : gzipSync(bytes)).length / 1000;
  }
  return { ...sizes, All: sizes.Code + sizes.Words + sizes.Fonts };
}
