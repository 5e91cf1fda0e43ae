import type { VNode } from "preact";
import { makeAddress, type Route } from "../shell/address.ts";
import { lastAddress } from "../shell/router.ts";

interface Props {
  readonly screen: Route["screen"];
  readonly current: string;
  readonly views: Readonly<Record<string, string>>;
  /** Whether each part opens anew, and not as it was left. */
  readonly fresh?: boolean;
}

/** The links between the parts of one screen. */
export function Tabs({ screen, current, views, fresh }: Props): VNode {
  return (
    <nav class="tabs" aria-label="Parts of this screen">
      {Object.entries(views).map(([view, name]) => (
        <a
          key={view}
          href={fresh ? makeAddress(screen, view) : lastAddress(screen, view)}
          aria-current={view === current ? "page" : undefined}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}
