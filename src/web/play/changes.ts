import { HISTORY_CHANNEL } from "../shell/channels.ts";

/** Calls `listener` when another tab or the calendar may have changed what is shown. Gives the way to stop. */
export function watchChanges(listener: () => void): () => void {
  const channel = new BroadcastChannel(HISTORY_CHANNEL);
  channel.onmessage = listener;
  document.addEventListener("visibilitychange", listener);
  const midnightWatch = setInterval(listener, 60_000);
  return () => {
    channel.close();
    document.removeEventListener("visibilitychange", listener);
    clearInterval(midnightWatch);
  };
}
