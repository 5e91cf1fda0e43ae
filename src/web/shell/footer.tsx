import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import * as v from "valibot";
import { Select } from "../parts/fields.tsx";
import { downloadForOffline, OFFLINE_ACTIONS, offlineState } from "./offline.ts";
import { remembered, useStore } from "./store.ts";

const theme = remembered("theme", v.picklist(["auto", "light", "dark"]), "auto");

export function Footer(): VNode {
  const chosen = useStore(theme);
  const offline = useStore(offlineState);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen;
  }, [chosen]);
  return (
    <footer class="footer">
      <div>
        <p>
          No account and no tracking: what you type stays on this device. {offline}{" "}
          {OFFLINE_ACTIONS.has(offline) && (
            <button type="button" class="link" onClick={downloadForOffline}>
              {OFFLINE_ACTIONS.get(offline)}
            </button>
          )}
        </p>
        <p>
          Words from SCOWL, WordNet and others. Set in Fraunces and Literata. <a href="notices.txt">Licences</a>. Not
          affiliated with The New York Times, which owns the name Wordle.
        </p>
      </div>
      <Select
        label="Theme"
        value={chosen}
        options={[
          ["auto", "Automatic"],
          ["light", "Light"],
          ["dark", "Dark"],
        ]}
        onChange={(value) => theme.set(value)}
      />
    </footer>
  );
}
