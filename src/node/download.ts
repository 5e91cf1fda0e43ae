// Downloads use Node's own client, because `fetch` takes a compressed body that was cut short for a whole one.
import { once } from "node:events";
import { get as getHttp, type IncomingMessage } from "node:http";
import { get as getHttps } from "node:https";
import { pipeline, type Readable } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { checkFileSize } from "../words/read/limits.ts";
import { readStreamBytes, unreadable } from "./source.ts";

const MAX_SECONDS = 10;
const MAX_REDIRECTS = 20;
const HEADERS = { accept: "*/*", "accept-encoding": "gzip, br", "user-agent": "wordwright" };

export interface Download {
  readonly bytes: Uint8Array;
  /** The encoding that the server declares. */
  readonly charset?: string;
}

/** The body at an `http:` or `https:` URL, within the time and size limits. */
export async function download(address: string | URL): Promise<Download> {
  const name = String(address);
  const finished = new AbortController();
  const timeout = setTimeout(() => finished.abort(), MAX_SECONDS * 1000);
  try {
    const response = await request(new URL(address), finished.signal, MAX_REDIRECTS);
    checkFileSize(Number(response.headers["content-length"] ?? 0), name);
    const charset = /charset="?([\w.:-]+)/i.exec(response.headers["content-type"] ?? "")?.[1];
    return { bytes: await readStreamBytes(decompressed(response), name), charset };
  } catch (error) {
    if (finished.signal.aborted) throw unreadable(name, error, `it timed out after ${MAX_SECONDS} seconds`);
    const isCut = ["Z_BUF_ERROR", "ECONNRESET"].includes((error as NodeJS.ErrnoException).code ?? "");
    throw unreadable(name, error, isCut ? "the download was cut short" : undefined);
  } finally {
    clearTimeout(timeout);
    // Without this, an unread body keeps the connection open and the program cannot exit.
    finished.abort();
  }
}

async function request(url: URL, signal: AbortSignal, redirectsLeft: number): Promise<IncomingMessage> {
  const sent = (url.protocol === "https:" ? getHttps : getHttp)(url, { signal, headers: HEADERS, agent: false });
  // After the response has come, its stream reports the errors.
  sent.on("error", () => {});
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  const { statusCode = 0, statusMessage = "", headers } = response;
  if (statusCode < 300) return response;
  response.destroy();
  if (statusCode >= 400 || !headers.location)
    throw new Error(`the server answered ${statusCode} ${statusMessage}`.trim());
  if (redirectsLeft === 0) throw new Error("it redirects too many times");
  return request(new URL(headers.location, url), signal, redirectsLeft - 1);
}

function decompressed(response: IncomingMessage): Readable {
  const encoding = response.headers["content-encoding"] ?? "";
  if (!/^(br|(x-)?gzip|deflate)$/i.test(encoding)) return response;
  return pipeline(response, encoding === "br" ? createBrotliDecompress() : createUnzip(), () => {});
}
