import { PACKS } from "../../languages/packs.ts";
import "./lists.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../base/phrases.ts";
import { Check, FileButton, Select } from "../parts/fields.tsx";
import { Notice, Working } from "../parts/notice.tsx";
import { Store, useStore } from "../shell/store.ts";
import { type Fault, toFault } from "../workers/fault.ts";
import type { Source } from "./source.ts";

/** A text box takes seconds to lay out a book, so a paste longer than this is held aside like a file. */
const MAX_SHOWN_CHARACTERS = 5000;

const ENCODINGS = [
  ["", "Unicode (UTF-8)"],
  ["windows-1252", "Western European"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["utf-16le", "Unicode (UTF-16)"],
] as const;

const LANGUAGES = Object.entries(PACKS).map(([code, { name }]) => [code, name] as const);

export function LanguageSelect(props: { value: string; onChange(lang: string): void }): VNode {
  return <Select label="Language" options={LANGUAGES} {...props} />;
}

/** What has been typed or chosen, but not yet submitted. */
export interface Draft {
  readonly text: string;
  readonly held?: Source;
}

interface Props {
  readonly label: string;
  readonly placeholder: string;
  readonly action: string;
  /** A list to offer to those who have none to hand. */
  readonly sample?: string;
  /** Where to keep the draft, if it should outlast the form. */
  readonly draft?: Store<Draft>;
  /** What this throws is shown, and the text stays in the form. */
  onSubmit(source: Source): Promise<void>;
  readonly children?: ComponentChildren;
}

/** Takes words by typing, pasting, dropping or choosing a file. */
export function SourceForm({ label, placeholder, action, sample, draft: kept, onSubmit, children }: Props): VNode {
  const [draft] = useState(kept ?? new Store<Draft>({ text: "" }));
  const { text, held } = useStore(draft);
  const [prose, setProse] = useState(false);
  const [fault, setFault] = useState<Fault>();
  const [busy, setBusy] = useState(false);

  async function submit(source = held ?? { name: "Your text", file: new Blob([text]) }): Promise<void> {
    setBusy(true);
    setFault(undefined);
    try {
      await onSubmit({ ...source, prose });
      draft.set({ text: "" });
    } catch (error) {
      setFault(toFault(error));
    }
    setBusy(false);
  }

  function hold(source: Source | undefined): void {
    draft.patch({ held: source });
    setFault(undefined);
  }

  function takeFiles(files: readonly File[]): void {
    const affixes = files.length > 1 ? files.find(({ name }) => name.endsWith(".aff")) : undefined;
    const [file, another] = files.filter((each) => each !== affixes);
    if (another) setFault({ message: "Take one file at a time, or a Hunspell .dic with its .aff." });
    else if (file) hold({ name: file.name, file, affixes });
  }

  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= MAX_SHOWN_CHARACTERS) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
    hold({ name: "Your text", file: new Blob([value.slice(0, selectionStart), pasted, value.slice(selectionEnd)]) });
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) submit();
      }}
      onDrop={(event) => takeFiles([...(event.dataTransfer?.files ?? [])])}
    >
      {held ? (
        <p class="held">
          <span>
            <strong>{held.name}</strong> {counted(Math.ceil(held.file.size / 1000), "kB", "kB")}, ready to read
          </span>
          <button type="button" class="link" onClick={() => hold(undefined)}>
            Remove
          </button>
        </p>
      ) : (
        <label class="field">
          <span>{label}</span>
          <textarea
            rows={7}
            value={text}
            placeholder={placeholder}
            spellcheck={false}
            onInput={(event) => draft.patch({ text: event.currentTarget.value })}
            onPaste={paste}
          />
        </label>
      )}
      <Check label="This is running text, such as a chapter" checked={prose} onChange={setProse} />
      {children}
      {fault && <Notice>{fault.message}</Notice>}
      {held && (fault?.code === "bad-encoding" || fault?.code === "not-text" || held.encoding) && (
        <Select
          label="If it is an older text file, choose how it was saved"
          value={held.encoding ?? ""}
          options={ENCODINGS}
          onChange={(encoding) => draft.patch({ held: { ...held, encoding: encoding || undefined } })}
        />
      )}
      <div class="row">
        <button type="submit" class="primary">
          {action}
        </button>
        <FileButton label="Choose a file" multiple onFiles={takeFiles} />
        {sample && !held && !text && !prose && (
          <button type="button" class="link" onClick={() => submit({ name: "The sample", file: new Blob([sample]) })}>
            Try a sample list
          </button>
        )}
      </div>
      {busy && <Working label="Reading…" />}
    </form>
  );
}
