import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import sirv from "sirv";
import { WordwrightError } from "../base/errors.ts";
import { addExamples, wholeNumber } from "./command.ts";
import { print, tell } from "./output.ts";

/** A browser keeps saved games by address, so the port must be the same from one run to the next. */
const USUAL_PORT = 9673;

/** The page sets its own policy. This one covers what a page cannot: its workers, and being framed. */
const HEADERS = {
  "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
};

export function define(command: Command): void {
  command
    .option("--port <n>", "the port to listen on; 0 picks a free one", wholeNumber(0, 65535), USUAL_PORT)
    .action(serve);
  addExamples(command, {
    web: "Serve the app, and print the address to open.",
    "web --port 8080": "Use another port. A browser keeps separate statistics for each.",
  });
}

async function serve({ port }: { readonly port: number }): Promise<void> {
  // `dev` looks each file up when it is asked for, so that a rebuild does not strand a running server.
  const files = sirv(fileURLToPath(new URL("../web", import.meta.url)), { dev: true, etag: true });
  const server = createServer((request, response) => {
    response.setHeaders(new Headers(HEADERS));
    // Nothing here is fetched in parts, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    files(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch((cause: NodeJS.ErrnoException) => {
    const fault = cause.code === "EADDRINUSE" ? "is in use, perhaps by Wordwright" : `cannot be used (${cause.code})`;
    throw new WordwrightError("bad-option", `Port ${port} ${fault}. Choose another with --port.`, { cause });
  });
  print(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  tell("Open this address in a browser. Ctrl-C stops the server.");
}
