import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { DATA_FOLDER, listDataFiles } from "./scripts/data-files.ts";
import { packOf } from "./src/languages/packs.ts";
import { DEFAULT_LANGUAGE } from "./src/words/letters.ts";

const fromRoot = (path: string): string => join(import.meta.dirname, path);
const read = (path: string): string => readFileSync(fromRoot(path), "utf8");

/** The folder of the words that every visitor gets for use offline. The others are fetched when they are chosen. */
const PRECACHED = packOf(DEFAULT_LANGUAGE).words?.folder;

/** Each address has a hash of its file, so that no cache gives one version's data to another. */
const data = listDataFiles().map((name) => {
  const content = readFileSync(join(DATA_FOLDER, `${name}.json`));
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
  return {
    name,
    file: `data/${name}.json?v=${hash}`,
    bytes: content.length,
    optional: !name.startsWith(`${PRECACHED}/`),
  };
});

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

/**
 * Keeps shared code out of a worker's entry file. WebKit runs that file a second time if another chunk imports it, and
 * the two copies would then each make every move.
 */
const isolateEntry: Plugin = {
  name: "isolate-entry",
  options: (options) => ({ ...options, preserveEntrySignatures: "strict" }),
  // What the worker needs at its start stays in one file, which compresses better than many.
  outputOptions: (options) => ({ ...options, codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] } }),
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type === "chunk" && file.isEntry && file.exports.length > 0)
        this.error(`Other chunks import the worker ${file.fileName}.`);
    }
  },
};

function readLicence(folder: string): string {
  const file = readdirSync(fromRoot(folder)).find((name) => /^licen[cs]e/i.test(name));
  return file ? read(`${folder}/${file}`) : JSON.parse(read(`${folder}/package.json`)).license;
}

const shipNotices: Plugin = {
  name: "ship-notices",
  generateBundle() {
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
    DATA_FILES: Object.fromEntries(data.map(({ name, ...rest }) => [name, rest])),
  },
  worker: { format: "es", plugins: () => [notePackages, guardImports, isolateEntry] },
  build: { outDir: fromRoot("dist/web"), emptyOutDir: false, assetsInlineLimit: 0, reportCompressedSize: false },
  plugins: [
    notePackages,
    shipNotices,
    VitePWA({
      strategies: "injectManifest",
      srcDir: ".",
      filename: "service-worker.ts",
      injectRegister: false,
      injectManifest: {
        globPatterns: ["**/*.{html,js,css,woff2,txt}"],
        additionalManifestEntries: data.flatMap(({ file, optional }) =>
          optional ? [] : { url: file, revision: null },
        ),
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
