import type { VNode } from "preact";
import { makeAddress, type Route } from "../shell/address.ts";

interface Props {
  readonly screen: Route["screen"];
  readonly current: string;
  readonly views: Readonly<Record<string, string>>;
}

/** The links between the parts of one screen. */
export function Tabs({ screen, current, views }: Props): VNode {
  return (
    <nav class="tabs" aria-label="Parts of this screen">
      {Object.entries(views).map(([view, name]) => (
        <a key={view} href={makeAddress(screen, view)} aria-current={view === current ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
