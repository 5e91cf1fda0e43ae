import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../base/phrases.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Select } from "../parts/fields.tsx";
import { Store, useStore } from "../shell/store.ts";
import { finder } from "../workers/clients.ts";
import { changeCollection, collection } from "./collection.ts";
import type { Description } from "./reading.ts";
import { SkippedList } from "./skipped.tsx";
import { type Source, type StoredList, type WordChoice, wordsFor } from "./source.ts";
import { type Draft, LanguageSelect, SourceForm } from "./source-form.tsx";

interface Props {
  readonly value: WordChoice;
  /** Whether the lists can be used together with English. */
  readonly mixable?: boolean;
  onChange(value: WordChoice): void;
}

/** The choice between the built-in words and the user's own, with the way to add some. */
export function WordChooser({ value, mixable, onChange }: Props): VNode {
  const [open, setOpen] = useState(false);
  const current = useStore(collection);
  const { lists } = current;
  const options: [WordChoice, string][] = [
    ["", "English"],
    ["own", "My lists"],
  ];
  if (mixable) options.push(["both", "English and my lists"]);

  function close(): void {
    setOpen(false);
    const { choice } = wordsFor(value, current);
    if (choice !== value) onChange(choice);
  }

  return (
    <div class="row chooser">
      {lists.length > 0 && <Select label="Words" value={value} options={options} onChange={onChange} />}
      <button type="button" class="link" onClick={() => setOpen(true)}>
        {lists.length > 0 ? "Edit my lists" : "Use your own word list"}
      </button>
      {open && (
        <Dialog title="My lists" onClose={close}>
          <MyLists onAdd={() => onChange(value || "own")} />
        </Dialog>
      )}
    </div>
  );
}

/** What is in the form outlasts the dialog, which a stray tap or Esc can close. */
const draft = new Store<Draft>({ text: "" });

/** A removed list keeps its row while the dialog is open, so that a second tap cannot hit the next list. */
interface Removed {
  readonly list: StoredList;
  readonly row: number;
}

function withList(lists: readonly StoredList[], list: StoredList, at = lists.length): StoredList[] {
  let { name } = list;
  for (let copy = 2; lists.some((other) => other.name === name); copy++) name = `${list.name} (${copy})`;
  return lists.toSpliced(at, 0, { ...list, name });
}

function MyLists({ onAdd }: { onAdd(): void }): VNode {
  const { lists, lang } = useStore(collection);
  const [added, setAdded] = useState<Description>();
  const [removed, setRemoved] = useState<readonly Removed[]>([]);
  const isRemoved = ({ name }: StoredList): boolean => removed.some(({ list }) => list.name === name);
  const rows = lists.filter((list) => !isRemoved(list));
  for (const { list, row } of removed.toSorted((a, b) => a.row - b.row)) rows.splice(row, 0, list);

  async function add(source: Source): Promise<void> {
    const description = await finder.call((api) => api.describeSource(source));
    await changeCollection((old) => ({
      lists: withList(old.lists, { ...description.source, count: description.count }),
    }));
    setRemoved([]);
    setAdded(description);
    onAdd();
  }

  async function remove(list: StoredList, row: number): Promise<void> {
    setRemoved((old) => [...old, { list, row }]);
    await changeCollection((old) => ({ lists: old.lists.filter(({ name }) => name !== list.name) }));
  }

  async function undo(list: StoredList, row: number): Promise<void> {
    const at = rows.slice(0, row).filter((above) => !isRemoved(above)).length;
    const isBack = ({ name }: StoredList): boolean => name === list.name;
    await changeCollection((old) => (old.lists.some(isBack) ? {} : { lists: withList(old.lists, list, at) }));
    setRemoved((old) => old.filter((each) => each.list !== list));
  }

  return (
    <>
      {rows.map((list, row) =>
        isRemoved(list) ? (
          <p class="held removed" key={list.name}>
            <button
              type="button"
              class="link"
              aria-label={`Undo removing ${list.name}`}
              onClick={() => undo(list, row)}
            >
              Undo
            </button>
            <span>Removed {list.name}</span>
          </p>
        ) : (
          <p class="held" key={list.name}>
            <span>
              <strong>{list.name}</strong> {counted(list.count, "word")}
            </span>
            <button type="button" class="link" aria-label={`Remove ${list.name}`} onClick={() => remove(list, row)}>
              Remove
            </button>
          </p>
        ),
      )}
      <p role="status">
        {added && removed.length === 0 && `Added ${counted(added.count, "word")}. ${added.note ?? ""}`}
      </p>
      {added && removed.length === 0 && <SkippedList skipped={added.skipped} />}
      <SourceForm
        label="Paste a list, or drop a file here"
        placeholder={"A word on each line, with a score or a definition if you like."}
        action="Add the list"
        draft={draft}
        onSubmit={add}
      >
        <LanguageSelect value={lang} onChange={(chosen) => changeCollection(() => ({ lang: chosen }))} />
      </SourceForm>
    </>
  );
}
