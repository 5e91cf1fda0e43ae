// The languages that a visitor has chosen, kept for use offline. The rest of the app is in the service worker's
// precache, which would make everyone download every language.

export const PACK_CACHE = "wordwright-languages";

/** The addresses of the files that are fetched only on request, for each folder of data. `base` is the app's own. */
function listPacks(base: string): Map<string, string[]> {
  const packs = new Map<string, string[]>();
  for (const [name, { file, optional }] of Object.entries(DATA_FILES)) {
    const [folder] = name.split("/");
    if (optional) packs.set(folder, [...(packs.get(folder) ?? []), new URL(file, base).href]);
  }
  return packs;
}

async function listKept(cache: Cache): Promise<string[]> {
  return (await cache.keys()).map(({ url }) => url);
}

/** Downloads whatever is not yet kept of one language. */
export async function keepPack(folder: string, base: string): Promise<void> {
  const cache = await caches.open(PACK_CACHE);
  const kept = await listKept(cache);
  for (const url of listPacks(base).get(folder) ?? []) if (!kept.includes(url)) await cache.add(url);
}

/** Downloads this version of each language that an earlier version of the app kept. */
export async function renewPacks(base: string): Promise<void> {
  const kept = await listKept(await caches.open(PACK_CACHE));
  for (const folder of listPacks(base).keys()) {
    if (kept.some((url) => url.startsWith(new URL(`data/${folder}/`, base).href))) await keepPack(folder, base);
  }
}

/** Another copy of the app may share this host, so its files stay. */
export async function dropOldPacks(base: string): Promise<void> {
  const cache = await caches.open(PACK_CACHE);
  const current = [...listPacks(base).values()].flat();
  for (const url of await listKept(cache)) {
    if (url.startsWith(new URL("data/", base).href) && !current.includes(url)) await cache.delete(url);
  }
}
