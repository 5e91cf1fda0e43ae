import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { makeAddress, type Route } from "../shell/address.ts";
import { lastAddress } from "../shell/router.ts";
import { Store } from "../shell/store.ts";

/** The name of the tab that is open, if any is. */
export const openTab = new Store<string | undefined>(undefined);

interface Props {
  readonly screen: Route["screen"];
  readonly current: string;
  readonly views: Readonly<Record<string, string>>;
  /** Whether each part opens anew, and not as it was left. */
  readonly fresh?: boolean;
}

/** The links between the parts of one screen. */
export function Tabs({ screen, current, views, fresh }: Props): VNode {
  const name = Object.hasOwn(views, current) ? views[current] : undefined;
  useLayoutEffect(() => {
    openTab.set(name);
    return () => openTab.set(undefined);
  }, [name]);
  return (
    <nav class="tabs" aria-label="Parts of this screen">
      {Object.entries(views).map(([view, label]) => (
        <a
          key={view}
          href={fresh ? makeAddress(screen, view) : lastAddress(screen, view)}
          aria-current={view === current ? "page" : undefined}
        >
          {label}
        </a>
      ))}
    </nav>
  );
}
