import { useLayoutEffect, useState } from "preact/hooks";
import { collection, loadCollection } from "../lists/collection.ts";
import { language } from "../shell/language.ts";
import { keepStorage, storageFailed, useStore } from "../shell/store.ts";
import { games } from "../workers/clients.ts";
import { toFault } from "../workers/fault.ts";
import { type Outcome, useTask } from "../workers/use-task.ts";
import { watchChanges } from "./changes.ts";
import type { Move, PlayRequest, Reply, SessionHandle } from "./engine/session.ts";
import { upgradeStorage } from "./upgrade.ts";

/** What the last move led to. Each is a new object, so that the same refusal twice is said twice. */
export interface Remark {
  readonly text: string;
  readonly kind: "refusal" | "hint" | "move" | "plain";
}

export interface SessionState {
  readonly opening: Outcome<unknown>;
  readonly reply?: Reply;
  readonly remark?: Remark;
  /** Gives whether the move was accepted. */
  play(move: Move): Promise<boolean>;
  say(text: string): void;
  /** The meaning of the answer, once the game is over. */
  explain(): Promise<string | undefined>;
}

interface Shown {
  readonly handle: SessionHandle;
  readonly reply: Reply;
  readonly remark?: Remark;
}

let lastHandle = 0;

async function send(handle: SessionHandle, move: Move): Promise<Reply> {
  const reply = await games.call((api) => api.play(handle, move, new Date()));
  if (reply.unsaved) storageFailed.set(true);
  if (reply.view.begun) keepStorage();
  return reply;
}

/** Opens a session in the worker, and follows what other tabs play on it. */
export function useSession(request: PlayRequest): SessionState {
  const listsVersion = useStore(collection).version;
  const [latest, setLatest] = useState<Shown>();
  const opening = useTask(async (): Promise<Shown> => {
    await upgradeStorage();
    const handle = { number: ++lastHandle, request, collection: await loadCollection(), lang: language.value };
    return { handle, reply: await send(handle, { kind: "refresh" }) };
  }, [JSON.stringify(request), request.mode === "random" && listsVersion]);
  const first = opening.result;
  const shown = latest?.handle === first?.handle ? latest : first;

  function update(change: (old: Shown) => Partial<Shown>): void {
    // A slow hint may come back when its session has been left.
    if (first?.handle.number !== lastHandle) return;
    setLatest((last) => {
      const old = last?.handle === first.handle ? last : first;
      return { ...old, ...change(old) };
    });
  }

  async function play(move: Move): Promise<boolean> {
    if (first?.handle.number !== lastHandle) return false;
    try {
      const reply = await send(first.handle, move);
      const keepsRemark = move.kind === "refresh" && !reply.movedElsewhere;
      update((old) => ({ reply, remark: keepsRemark ? old.remark : remarkOn(move, reply) }));
      return reply.result?.ok ?? true;
    } catch (error) {
      update(() => ({ remark: { kind: "refusal", text: toFault(error).message } }));
      return false;
    }
  }

  useLayoutEffect(() => watchChanges(() => play({ kind: "refresh" })), [first]);

  return {
    opening,
    reply: shown?.reply,
    remark: shown?.remark,
    play,
    say: (text) => update(() => ({ remark: { kind: "plain", text } })),
    explain: async () => first && games.call((api) => api.explain(first.handle, new Date())),
  };
}

function remarkOn(move: Move, { result, view }: Reply): Remark | undefined {
  if (result?.ok === false) return { kind: "refusal", text: result.message };
  const text = [result?.message, view.ending?.sentence].filter(Boolean).join(" ");
  return text ? { kind: move.kind === "hint" ? "hint" : "move", text } : undefined;
}
