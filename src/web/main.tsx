import "./shell/base.css";
import "./shell/layout.css";
import "./parts/controls.css";
import "./parts/fields.css";
import "./parts/dialog.css";
import { render } from "preact";
import { App } from "./shell/app.tsx";
import { ignoreStrayTaps } from "./shell/double-tap.ts";
import { keepOffline } from "./shell/offline.ts";

// A file dropped beside its target would otherwise replace the app.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}

ignoreStrayTaps();
render(<App />, document.body);
keepOffline();
