import { once } from "node:events";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { onTestFinished } from "vitest";
import { root, tempFolder } from "../support/cli.ts";

/** A plain static host, with an empty home page and a copy of the app under a sub-path. A reply waits for `delay`. */
export async function host(delay = async (_) => {}) {
  const site = tempFolder();
  const folder = join(site, "school/words");
  cpSync(join(root, "dist/web"), folder, { recursive: true });
  writeFileSync(join(site, "index.html"), "<!doctype html><title>School</title>");
  const files = sirv(site, { dev: true });
  const server = createServer((request, response) => delay(request.url).then(() => files(request, response)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);

  /** Makes the app a new version, whose page has `<meta name="version">`. */
  function publishUpdate() {
    const worker = join(folder, "service-worker.js");
    appendFileSync(join(folder, "index.html"), '<meta name="version" content="2">');
    writeFileSync(worker, readFileSync(worker, "utf8").replace(/"revision":"\w+"/g, '"revision":"2"'));
  }

  const home = `http://127.0.0.1:${server.address().port}/`;
  return { home, base: `${home}school/words/`, stop, publishUpdate };
}
