import { type Remote, wrap } from "comlink";
import { Queue } from "../../base/queue.ts";
import { Store } from "../shell/store.ts";
import type { Download } from "./data.ts";
import { type Fault, LOAD_FAILED } from "./fault.ts";
import { STALL_MS } from "./stall.ts";

/** The files that are on their way, the one last heard of first. */
export const downloads = new Store<readonly Download[]>([]);

function noteDownload(news: Download): void {
  const others = downloads.value.filter(({ download }) => download !== news.download);
  downloads.set(news.done < 1 ? [news, ...others] : others);
}

let pending = 0;
export const callsPending = (): number => pending;

type Task<Api, Result> = (api: Remote<Api>) => Promise<Result>;

interface Call {
  start(): void;
  fail(fault: Fault): void;
}

/** A worker as the page sees it. It starts when it is first needed. */
export class WorkerClient<Api> {
  readonly #create: () => Worker;
  readonly #calls = new Set<Call>();
  #running: { readonly worker: Worker; readonly api: Remote<Api> } | undefined;
  #isBroken = false;
  #startTimer: ReturnType<typeof setTimeout> | undefined;
  readonly #searches = new Queue();

  constructor(create: () => Worker) {
    this.#create = create;
  }

  /** If the worker is replaced meanwhile, `task` runs again on the new one. */
  call<Result>(task: Task<Api, Result>): Promise<Result> {
    let call: Call;
    pending++;
    return new Promise<Result>((resolve, fail) => {
      call = { start: () => new Promise<Result>((run) => run(task(this.#connect()))).then(resolve, fail), fail };
      this.#calls.add(call);
      call.start();
    })
      .catch((fault: Fault) => {
        this.#isBroken ||= fault?.needsNewWorker ?? false;
        throw fault;
      })
      .finally(() => {
        pending--;
        this.#calls.delete(call);
        if (this.#isBroken && this.#calls.size === 0) this.#stop();
      });
  }

  /**
   * Runs one search at a time, and drops one that is superseded before its turn. A search cannot be interrupted, so if
   * it goes on for `patience` milliseconds after being superseded, the worker is replaced.
   */
  search<Result>(superseded: AbortSignal, patience: number, task: Task<Api, Result>): Promise<Result> {
    return this.#searches.add(() => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const wait = (): void => {
        timer = setTimeout(() => this.#replace(), patience);
      };
      superseded.addEventListener("abort", wait);
      return this.call((api) => (superseded.aborted ? Promise.reject(superseded.reason) : task(api))).finally(() => {
        superseded.removeEventListener("abort", wait);
        clearTimeout(timer);
      });
    });
  }

  #connect(): Remote<Api> {
    if (this.#running) return this.#running.api;
    const worker = this.#create();
    const fail = (): void => {
      this.#stop();
      for (const call of this.#calls) call.fail(LOAD_FAILED);
    };
    this.#startTimer = setTimeout(fail, STALL_MS);
    worker.addEventListener("error", fail);
    worker.addEventListener("message", ({ data }) => {
      clearTimeout(this.#startTimer);
      if (data.download) noteDownload(data);
    });
    this.#running = { worker, api: wrap<Api>(worker) };
    return this.#running.api;
  }

  #stop(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    this.#isBroken = false;
    clearTimeout(this.#startTimer);
    downloads.set([]);
  }

  #replace(): void {
    this.#stop();
    for (const call of this.#calls) call.start();
  }
}
