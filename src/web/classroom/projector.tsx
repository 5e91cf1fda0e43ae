import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { setParams } from "../shell/router.ts";

/** Gives the page the projector's size, while `projector` holds. */
export function useProjector(projector: boolean): void {
  useLayoutEffect(() => {
    document.documentElement.classList.toggle("projector", projector);
    return () => document.documentElement.classList.remove("projector");
  }, [projector]);
}

export function ProjectorSwitch({ projector }: { projector: boolean }): VNode {
  return (
    <button type="button" onClick={() => setParams({ size: projector ? "" : "projector" })}>
      {projector ? "Usual size" : "Projector"}
    </button>
  );
}
