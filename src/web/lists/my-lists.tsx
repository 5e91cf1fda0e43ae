import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../base/phrases.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Select } from "../parts/fields.tsx";
import { useStore } from "../shell/store.ts";
import { finder } from "../workers/clients.ts";
import { changeCollection, collection } from "./collection.ts";
import type { Description } from "./reading.ts";
import { SkippedList } from "./skipped.tsx";
import type { Source, WordChoice } from "./source.ts";
import { LanguageSelect, SourceForm } from "./source-form.tsx";

interface Props {
  readonly value: WordChoice;
  /** Whether the lists can be used together with English. */
  readonly mixable?: boolean;
  onChange(value: WordChoice): void;
}

/** The choice between the built-in words and the user's own, with the way to add some. */
export function WordChooser({ value, mixable, onChange }: Props): VNode {
  const [open, setOpen] = useState(false);
  const { lists } = useStore(collection);
  const options: [WordChoice, string][] = [
    ["", "English"],
    ["own", "My lists"],
  ];
  if (mixable) options.push(["both", "English and my lists"]);
  return (
    <div class="row chooser">
      {(lists.length > 0 || value) && <Select label="Words" value={value} options={options} onChange={onChange} />}
      <button type="button" class="link" onClick={() => setOpen(true)}>
        {lists.length > 0 ? "Edit my lists" : "Use your own word list"}
      </button>
      {open && (
        <Dialog title="My lists" onClose={() => setOpen(false)}>
          <MyLists onAdd={() => onChange(value || "own")} onEmpty={() => onChange("")} />
        </Dialog>
      )}
    </div>
  );
}

function MyLists({ onAdd, onEmpty }: { onAdd(): void; onEmpty(): void }): VNode {
  const { lists, lang } = useStore(collection);
  const [added, setAdded] = useState<Description>();

  async function add(source: Source): Promise<void> {
    const description = await finder.call((api) => api.describeSource(source));
    await changeCollection((old) => {
      let name = source.name;
      for (let copy = 2; old.lists.some((list) => list.name === name); copy++) name = `${source.name} (${copy})`;
      return { lists: [...old.lists, { ...description.source, name, count: description.count }] };
    });
    setAdded(description);
    onAdd();
  }

  async function remove(name: string): Promise<void> {
    await changeCollection((old) => ({ lists: old.lists.filter((list) => list.name !== name) }));
    setAdded(undefined);
    if (collection.value.lists.length === 0) onEmpty();
  }

  return (
    <>
      {lists.map(({ name, count }) => (
        <p class="held" key={name}>
          <span>
            <strong>{name}</strong> {counted(count, "word")}
          </span>
          <button type="button" class="link" aria-label={`Remove ${name}`} onClick={() => remove(name)}>
            Remove
          </button>
        </p>
      ))}
      <p role="status">{added && `Added ${counted(added.count, "word")}. ${added.note ?? ""}`}</p>
      {added && <SkippedList skipped={added.skipped} />}
      <SourceForm
        label="Paste a list, or drop a file here"
        placeholder={"A word on each line, with a score or a definition if you like."}
        action="Add the list"
        onSubmit={add}
      >
        <LanguageSelect value={lang} onChange={(chosen) => changeCollection(() => ({ lang: chosen }))} />
      </SourceForm>
    </>
  );
}
