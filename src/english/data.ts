import { readData } from "#data";

/** The files of dist/data. Each holds one JSON string, so that Node, bundlers and `fetch` can all load it. */
export type DataName =
  | "lexicon"
  | "slurs"
  | "blocked"
  | "definitions"
  | "hangman"
  | "openers"
  | `${"answers" | "plausible" | "probes" | "guesses" | "daily"}-${4 | 5 | 6 | 7}`;

/** The lines of a built-in data file. */
export async function readLines(name: DataName): Promise<string[]> {
  return (await readData(name)).trimEnd().split("\n");
}

/** Makes `load` run once for each key. A failure is not kept, since a download may work the next time. */
export function shared<Value, Key = void>(load: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const loaded = new Map<Key, Promise<Value>>();
  return (key) => {
    let value = loaded.get(key);
    if (!value) {
      value = load(key);
      loaded.set(key, value);
      value.catch(() => loaded.delete(key));
    }
    return value;
  };
}
