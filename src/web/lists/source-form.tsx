import "./lists.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../base/phrases.ts";
import { PACKS } from "../../languages/packs.ts";
import type { Correction, ReadingChoice } from "../../words/read/reading.ts";
import { Check, FileButton, Select } from "../parts/fields.tsx";
import { Notice, Working } from "../parts/notice.tsx";
import { Store, useStore } from "../shell/store.ts";
import { finder } from "../workers/clients.ts";
import { type Fault, toFault } from "../workers/fault.ts";
import { useTask } from "../workers/use-task.ts";
import type { Preview } from "./preview.ts";
import { ListPreview } from "./preview-table.tsx";
import type { Source } from "./source.ts";

/** A text box takes seconds to lay out a book, so a paste longer than this is held aside like a file. */
const MAX_SHOWN_CHARACTERS = 5000;
/** The preview waits this long for the next key. */
const TYPING_PAUSE_MS = 200;
const TYPED_NAME = "Your text";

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

/** What has been typed or chosen but not yet submitted, and how to read it. */
export interface Draft {
  readonly text: string;
  readonly held?: Pick<Source, "name" | "file" | "affixes" | "encoding">;
  readonly choice?: ReadingChoice;
  readonly corrections?: readonly Correction[];
}

export const EMPTY_DRAFT: Draft = { text: "" };

export function isEmpty({ text, held }: Draft): boolean {
  return !held && text.trim() === "";
}

export function sourceOf({ text, held, choice, corrections }: Draft, lang: string | undefined): Source {
  return { ...(held ?? { name: TYPED_NAME, file: new Blob([text]) }), ...choice, corrections, lang };
}

interface Props {
  readonly label: string;
  readonly placeholder: string;
  readonly action: string;
  /** The words' language, which picks the column of a table that has several. */
  readonly lang?: string;
  /** A list to offer to those who have none to hand. */
  readonly sample?: string;
  /** Where to keep the draft, if it should outlast the form. */
  readonly draft?: Store<Draft>;
  /** What this throws is shown, and the text stays in the form. */
  onSubmit(source: Source): Promise<void>;
  readonly children?: ComponentChildren;
}

/** Takes words by typing, pasting, dropping or choosing a file, and shows how they will be read. */
export function SourceForm({
  label,
  placeholder,
  action,
  lang,
  sample,
  draft: kept,
  onSubmit,
  children,
}: Props): VNode {
  const [store] = useState(kept ?? new Store(EMPTY_DRAFT));
  const draft = useStore(store);
  const { text, held, choice = {}, corrections = [] } = draft;
  const [failure, setFailure] = useState<{ readonly draft: Draft; readonly fault: Fault }>();
  const [busy, setBusy] = useState(false);
  const [search, setSearch] = useState("");
  const preview = useTask((superseded) => loadPreview(draft, lang, search, superseded), [draft, lang, search]);
  const fault = failure?.draft === draft ? failure.fault : preview.fault;

  async function submit(source = sourceOf(draft, lang)): Promise<void> {
    setBusy(true);
    try {
      await onSubmit(source);
      store.set(EMPTY_DRAFT);
      setSearch("");
    } catch (error) {
      setFailure({ draft, fault: toFault(error) });
    }
    setBusy(false);
  }

  /** Each file has its own reading. Only what was ticked before there was anything to read carries over. */
  function hold(file: Draft["held"]): void {
    store.set({ text, held: file, choice: isEmpty(draft) ? draft.choice : undefined });
  }

  function takeFiles(files: readonly File[]): void {
    const affixes = files.length > 1 ? files.find(({ name }) => /\.aff$/i.test(name)) : undefined;
    const [file, another] = files.filter((each) => each !== affixes);
    if (another)
      setFailure({ draft, fault: { message: "Take one file at a time, or a Hunspell .dic with its .aff." } });
    else if (file) hold({ name: file.name, file, affixes });
  }

  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= MAX_SHOWN_CHARACTERS) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
    hold({ name: TYPED_NAME, file: new Blob([value.slice(0, selectionStart), pasted, value.slice(selectionEnd)]) });
  }

  function correct(correction: Correction): void {
    const others = corrections.filter(({ line, text }) => line !== correction.line || text !== correction.text);
    store.patch({ corrections: [...others, correction] });
  }

  /** Columns, lines as they are and running text exclude each other, while the choice of lines stays. */
  function choose(chosen: ReadingChoice): void {
    const { skipLines = [], keepLines = [] } = choice;
    const lines = {
      ...(chosen.skipLines && { skipLines: [...skipLines, ...chosen.skipLines] }),
      ...(chosen.keepLines && { keepLines: [...keepLines, ...chosen.keepLines] }),
    };
    const others = { columns: undefined, asIs: undefined, prose: undefined, ...chosen };
    store.patch({ choice: { ...choice, ...(chosen.skipLines || chosen.keepLines ? lines : others) } });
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
            <strong>{held.name}</strong> {counted(Math.ceil(held.file.size / 1000), "kB", "kB")}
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
            onInput={({ currentTarget: { value } }) =>
              value === "" ? store.set(EMPTY_DRAFT) : store.patch({ text: value })
            }
            onPaste={paste}
          />
        </label>
      )}
      <Check
        label="This is running text, such as a chapter"
        checked={!!choice.prose}
        onChange={(prose) => choose({ prose })}
      />
      <Check label="Take each line as it is" checked={!!choice.asIs} onChange={(asIs) => choose({ asIs })} />
      {children}
      {fault && <Notice>{fault.message}</Notice>}
      {held && (fault?.needs || held.encoding) && (
        <Select
          label="If it is an older text file, choose how it was saved"
          value={held.encoding ?? ""}
          options={ENCODINGS}
          onChange={(encoding) => store.patch({ held: { ...held, encoding: encoding || undefined } })}
        />
      )}
      <div class="row">
        <button type="submit" class="primary">
          {action}
        </button>
        <FileButton label="Choose a file" multiple onFiles={takeFiles} />
        {sample && isEmpty(draft) && !choice.prose && (
          <button type="button" class="link" onClick={() => submit({ name: "The sample", file: new Blob([sample]) })}>
            Try a sample list
          </button>
        )}
      </div>
      {(busy || (preview.busy && held && !preview.result)) && <Working label="Reading…" />}
      {/* Below the buttons, so that they do not move under a finger when it appears. */}
      {preview.result && !isEmpty(draft) && (
        <ListPreview
          preview={preview.result}
          corrections={corrections}
          search={search}
          onSearch={setSearch}
          onChoose={choose}
          onCorrect={correct}
          onReset={
            choice.columns || choice.skipLines || choice.keepLines || corrections.length > 0
              ? () => store.set({ text, held })
              : undefined
          }
        />
      )}
    </form>
  );
}

async function loadPreview(
  draft: Draft,
  lang: string | undefined,
  search: string,
  superseded: AbortSignal,
): Promise<Preview | undefined> {
  if (isEmpty(draft)) return undefined;
  await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
  return superseded.aborted ? undefined : finder.call((api) => api.previewSource(sourceOf(draft, lang), search));
}
