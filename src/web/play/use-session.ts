import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { GameStatus } from "../../games/game.ts";
import { collection, loadCollection } from "../lists/collection.ts";
import { remembered, type Store, storageFailed, useStore } from "../shell/store.ts";
import { games } from "../workers/clients.ts";
import { toFault } from "../workers/fault.ts";
import { type Outcome, useTask } from "../workers/use-task.ts";
import type { Bookmark, Move, Reply, Spec, TableRequest } from "./engine/table.ts";
import { watchHistory } from "./history-changes.ts";
import { SettingsSchema, USUAL_SETTINGS } from "./settings.ts";

export const settings = remembered("settings", SettingsSchema, USUAL_SETTINGS);

/** The game last played in one mode, and the name of the round that it belongs to. */
type Kept = { readonly round: string; readonly bookmark: Bookmark } | null;

// The worker checks the game itself, by replaying it.
const KeptSchema = v.object({
  round: v.string(),
  bookmark: v.object({
    id: v.string(),
    settings: SettingsSchema,
    lists: v.number(),
    game: v.looseObject({ moves: v.array(v.string()) }),
    hints: v.array(v.string()),
  }),
}) as unknown as v.GenericSchema<unknown, Kept>;

const kept = new Map<Spec["mode"], Store<Kept>>();

function keptFor(mode: Spec["mode"]): Store<Kept> {
  const store = kept.get(mode) ?? remembered(`game-${mode}`, KeptSchema, null);
  kept.set(mode, store);
  return store;
}

/** What the last move led to. Each is a new object, so that the same refusal twice is said twice. */
export interface Remark {
  readonly text: string;
  /** What the page shows in another way, such as a guess's marks, is only `spoken`. */
  readonly kind: "refusal" | "hint" | "plain" | "spoken";
}

export interface TableState {
  readonly opening: Outcome<Reply>;
  readonly reply?: Reply;
  readonly remark?: Remark;
  /** Gives whether the move was accepted. */
  play(move: Move): Promise<boolean>;
  say(text: string): void;
  nextWord(): void;
}

/** New settings or lists replace a game at once, unless it has moves to lose. A word that someone chose is played once. */
function isWorthResuming({ game, settings, lists }: Bookmark, now: TableRequest): boolean {
  const dealtAtRandom = now.spec.mode === "wordle" || now.spec.mode === "hangman";
  if (game.moves.length > 0 && (game.status === GameStatus.Playing || !dealtAtRandom)) return true;
  return lists === now.collection.version && JSON.stringify(settings) === JSON.stringify(now.settings);
}

/** Opens a game in the worker. While `round` stays the same, so does the game, even across a reload. */
export function useTable(spec: Spec, round: string): TableState {
  const chosen = useStore(settings);
  const lists = useStore(collection).version;
  const store = keptFor(spec.mode);
  const [latest, setLatest] = useState<{ readonly opened: Reply; readonly reply: Reply; readonly remark?: Remark }>();

  function keep(reply: Reply): Reply {
    if (reply.unsaved) storageFailed.set(true);
    if (JSON.stringify(store.value) !== JSON.stringify({ round, bookmark: reply.bookmark })) {
      store.set({ round, bookmark: reply.bookmark });
    }
    return reply;
  }

  const opening = useTask(
    async (superseded) => {
      const last = store.value?.round === round ? store.value.bookmark : undefined;
      const request = { spec, settings: chosen, collection: await loadCollection() };
      const bookmark = last && isWorthResuming(last, request) ? last : undefined;
      const reply = await games.call((api) => api.open({ ...request, bookmark }, new Date()));
      return superseded.aborted ? undefined : keep(reply);
    },
    [round, chosen, lists],
  );
  const opened = opening.result;
  const current = latest?.opened === opened ? latest : undefined;

  function show(reply: Reply | undefined, remark: Remark | undefined): void {
    if (!opened) return;
    setLatest((old) => {
      const same = old?.opened === opened ? old : undefined;
      return { opened, reply: reply ?? same?.reply ?? opened, remark: remark ?? same?.remark };
    });
  }

  async function play(move: Move): Promise<boolean> {
    if (opening.busy) return false;
    try {
      const reply = await games.call((api) => api.play(move, new Date()));
      // A slow hint may come back when its game has been left.
      if (reply.bookmark.id !== opened?.bookmark.id || (!reply.daily && store.value?.bookmark.id !== reply.bookmark.id))
        return false;
      show(keep(reply), remarkOn(move, reply));
      return reply.result?.ok ?? true;
    } catch (error) {
      show(undefined, { kind: "refusal", text: toFault(error).message });
      return false;
    }
  }

  useLayoutEffect(() => {
    if (!opened?.daily) return;
    const look = (): unknown => play({ kind: "look" });
    const midnightWatch = setInterval(look, 60_000);
    const stop = watchHistory(look);
    return () => {
      clearInterval(midnightWatch);
      stop();
    };
  }, [opened]);

  return {
    opening,
    reply: current?.reply ?? opened,
    remark: current?.remark,
    play,
    say: (text) => show(undefined, { kind: "plain", text }),
    nextWord() {
      store.set(null);
      opening.retry();
    },
  };
}

function remarkOn(move: Move, { result, view }: Reply): Remark | undefined {
  if (move.kind === "look") return undefined;
  if (result?.ok === false) return { kind: "refusal", text: result.message };
  const text = [result?.message, view.ending?.sentence].filter(Boolean).join(" ");
  if (move.kind === "hint") return { kind: "hint", text };
  return { kind: view.game === "hangman" && !view.ending ? "plain" : "spoken", text };
}
