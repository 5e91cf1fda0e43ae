import "./sheet.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatPages, type Sheet } from "../../make/sheet/sheet.ts";
import { SHEET_STYLE } from "../../make/sheet/style.ts";

/**
 * A sheet and its key, which are then all that the page prints. A shadow root keeps the app's styles and the sheet's
 * apart. The page's security policy forbids a `<style>` element, but not a style sheet made by a script.
 */
export function SheetPreview({ sheet }: { sheet: Sheet }): VNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!host.current) return;
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: "open" });
    const style = new CSSStyleSheet();
    style.replaceSync(SHEET_STYLE);
    root.adoptedStyleSheets = [style];
    root.innerHTML = formatPages([sheet]);
  }, [sheet]);
  return <div ref={host} class="sheet" />;
}
