import type { FunctionComponent } from "preact";
import { useTask } from "../workers/use-task.ts";
import { Notice, Working } from "./notice.tsx";

/** A page whose code is downloaded when it is first shown. */
export function lazyPage<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  return (props) => {
    const { result: Page, fault } = useTask(load, []);
    // A browser remembers that an import failed, so only a reload can try again.
    if (fault) return <Notice>This page could not be loaded. Check your connection, and reload.</Notice>;
    return Page ? <Page {...props} /> : <Working label="Opening…" />;
  };
}
