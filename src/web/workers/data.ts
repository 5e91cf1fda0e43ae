// `#data` in the app's workers.

import { WordwrightError } from "../../base/errors.ts";
import type { DataSource } from "../../languages/language.ts";
import { loadedData } from "../../languages/loaded-data.ts";
import { watchForStall } from "./stall.ts";

/** What a worker tells the page while a file arrives. `done` goes from 0 to 1, which also ends a failed download. */
export interface Download {
  readonly download: string;
  readonly done: number;
}

export const data: DataSource = loadedData(download);

async function download(name: string): Promise<string> {
  const { file, bytes } = DATA_FILES[name];
  const report = (done: number): void => postMessage({ download: name, done } satisfies Download);
  const watchdog = watchForStall();
  let received = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      const before = Math.floor((50 * received) / bytes);
      received += chunk.length;
      watchdog.reset();
      if (Math.floor((50 * received) / bytes) > before) report(received / bytes);
      stream.enqueue(chunk);
    },
  });
  try {
    report(0);
    // The workers lie one folder below the page.
    const { ok, body, status } = await fetch(new URL(`../${file}`, location.href), { signal: watchdog.signal });
    if (!ok || !body) throw new Error(`Status ${status}`);
    return await new Response(body.pipeThrough(meter)).json();
  } catch (cause) {
    throw new WordwrightError(
      "unreadable",
      "The words could not be downloaded. Check your connection, and try again.",
      { cause },
    );
  } finally {
    watchdog.stop();
    report(1);
  }
}
