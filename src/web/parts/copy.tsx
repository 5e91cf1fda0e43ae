import type { VNode } from "preact";
import { useState } from "preact/hooks";

/** Copies `text`. Where the clipboard refuses, it shows the text to be selected instead. */
export function CopyButton({ label, text, primary }: { label: string; text: string; primary?: boolean }): VNode {
  const [last, setLast] = useState<{ text: string; copied: boolean }>();
  const copied = last?.text === text ? last.copied : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, copied: true });
    } catch {
      setLast({ text, copied: false });
    }
  }

  return (
    <>
      <button type="button" class={primary ? "primary" : undefined} onClick={copy}>
        {label}
      </button>
      {"share" in navigator && (
        // Closing the share sheet is reported as a failure, and needs no answer.
        <button type="button" onClick={() => navigator.share({ text }).catch(() => {})}>
          Share
        </button>
      )}
      <small class="copied" aria-live="polite">
        {copied && "Copied."}
      </small>
      {copied === false && (
        <label class="field uncopied">
          <span role="alert">The clipboard is not available. Select this and copy it:</span>
          <textarea
            readOnly
            rows={Math.max(3, text.split("\n").length)}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      )}
    </>
  );
}
