import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { listDataFiles, readDataFile } from "./scripts/data-files.ts";
import { packOf } from "./src/languages/packs.ts";
import { DEFAULT_LANGUAGE } from "./src/words/letters.ts";

const fromRoot = (path: string): string => join(import.meta.dirname, path);
const read = (path: string): string => readFileSync(fromRoot(path), "utf8");

/** The folder of the words that every visitor gets for use offline. The others are fetched when they are chosen. */
const PRECACHED = packOf(DEFAULT_LANGUAGE).words?.folder;

/** A sorted list repeats only its last few lines, so the smallest window often packs it better than the largest. */
async function compress(bytes: Buffer): Promise<Buffer> {
  const [narrow, wide] = await Promise.all(
    [9, 15].map((windowBits) => promisify(gzip)(bytes, { level: 9, windowBits })),
  );
  return narrow.length < wide.length ? narrow : wide;
}

/**
 * The word data, compressed here so that its size does not depend on the host. The files are not named `.gz`, which
 * some hosts would unpack on the way and others not.
 */
const data = await Promise.all(
  listDataFiles().map(async (name) => {
    const bytes = readDataFile(name);
    const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 8);
    const optional = !name.startsWith(`${PRECACHED}/`);
    return { name, file: `${name}-${hash}.bin`, optional, source: await compress(bytes) };
  }),
);

/** The packages whose work is in the app. The fonts and the service worker are built apart, and so are named here. */
const bundled = new Set(["@fontsource/fraunces", "@fontsource/literata", "workbox-core"]);

const notePackages: Plugin = {
  name: "note-packages",
  renderChunk(_, { moduleIds }) {
    for (const id of moduleIds) {
      const name = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id.replaceAll("\\", "/"))?.[1];
      if (name) bundled.add(name);
    }
  },
};

/** Passes a worker's dynamic imports through `guardImport` of src/web/workers/serve.ts. */
const guardImports: Plugin = {
  name: "guard-imports",
  renderChunk: (code) => code.replace(/\bimport\(["'`]\.\/[^"'`]+["'`]\)/g, "guardImport($&)"),
};

function readLicence(folder: string): string {
  const file = readdirSync(fromRoot(folder)).find((name) => /^licen[cs]e/i.test(name));
  return file ? read(`${folder}/${file}`) : JSON.parse(read(`${folder}/package.json`)).license;
}

const shipData: Plugin = {
  name: "ship-data",
  generateBundle() {
    for (const { file, source } of data) this.emitFile({ type: "asset", fileName: `assets/${file}`, source });
    const licences = [...bundled].sort().map((name) => `# ${name}\n\n${readLicence(`node_modules/${name}`)}`);
    // The byte order mark tells a browser the encoding, which a static host may not.
    const source = [`\ufeff# Wordwright\n\n${read("LICENSE")}`, read("data/NOTICES.md"), ...licences].join("\n\n");
    this.emitFile({ type: "asset", fileName: "notices.txt", source });
  },
};

export default defineConfig({
  root: fromRoot("src/web"),
  base: "./",
  resolve: { alias: { "#data": fromRoot("src/web/workers/data.ts") } },
  define: {
    DATA_FILES: Object.fromEntries(data.map(({ name, source, ...rest }) => [name, { ...rest, bytes: source.length }])),
  },
  worker: { format: "es", plugins: () => [notePackages, guardImports] },
  build: { outDir: fromRoot("dist/web"), emptyOutDir: true, assetsInlineLimit: 0, reportCompressedSize: false },
  plugins: [
    notePackages,
    shipData,
    VitePWA({
      strategies: "injectManifest",
      srcDir: ".",
      filename: "service-worker.ts",
      injectRegister: false,
      injectManifest: {
        globPatterns: ["**/*.{html,js,css,woff2,txt}", `assets/${PRECACHED}/*.bin`],
        maximumFileSizeToCacheInBytes: 2 ** 24,
      },
      manifest: {
        name: "Wordwright",
        short_name: "Wordwright",
        description: "Find words, play Wordle and Hangman, and learn to solve them.",
        theme_color: "#f7f2e8",
        background_color: "#f7f2e8",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon.png", sizes: "512x512", type: "image/png" },
          { src: "icon.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
});
