import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../base/phrases.ts";
import { packOf } from "../../languages/packs.ts";
import { DEFAULT_LANGUAGE } from "../../words/letters.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Select } from "../parts/fields.tsx";
import { language } from "../shell/language.ts";
import { Store, useStore } from "../shell/store.ts";
import { finder } from "../workers/clients.ts";
import { changeCollection, collection } from "./collection.ts";
import { mixedLanguage, type Source, type StoredList, type WordChoice, wordsFor } from "./source.ts";
import { EMPTY_DRAFT, isEmpty, LanguageSelect, SourceForm, sourceOf } from "./source-form.tsx";

interface Props {
  readonly value: WordChoice;
  /** Whether the lists can be used together with the built-in words. */
  readonly mixable?: boolean;
  onChange(value: WordChoice): void;
}

/** The choice between the built-in words and the user's own, with the way to add some. */
export function WordChooser({ value, mixable, onChange }: Props): VNode {
  const [open, setOpen] = useState(false);
  const current = useStore(collection);
  const { lists } = current;
  const options: [WordChoice, string][] = [
    ["", packOf(language.value).name],
    ["own", "My lists"],
  ];
  if (mixable) options.push(["both", `${packOf(mixedLanguage(current)).name} and my lists`]);

  /** "Done" also adds what is waiting in the form. If that fails, the dialog comes back and shows why. */
  async function close(isDone: boolean): Promise<void> {
    setOpen(false);
    const { choice } = wordsFor(value, current, language.value);
    if (choice !== value) onChange(choice);
    if (!isDone || isEmpty(draft.value)) return;
    try {
      await addList(sourceOf(draft.value, current.lang));
      draft.set(EMPTY_DRAFT);
      onChange(value || "own");
    } catch {
      setOpen(true);
    }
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
const draft = new Store(EMPTY_DRAFT);

/** A removed list keeps its row while the dialog is open, so that a second tap cannot hit the next list. */
interface Removed {
  readonly list: StoredList;
  readonly row: number;
  /** The language that the lists had with it. */
  readonly lang: string;
}

function withList(lists: readonly StoredList[], list: StoredList, at = lists.length): StoredList[] {
  let { name } = list;
  for (let copy = 2; lists.some((other) => other.name === name); copy++) name = `${list.name} (${copy})`;
  return lists.toSpliced(at, 0, { ...list, name });
}

async function addList(source: Source): Promise<StoredList> {
  const list = await finder.call((api) => api.prepareList(source));
  await changeCollection((old) => ({ lists: withList(old.lists, list) }));
  return list;
}

function MyLists({ onAdd }: { onAdd(): void }): VNode {
  const { lists, lang } = useStore(collection);
  const [added, setAdded] = useState<StoredList>();
  const [removed, setRemoved] = useState<readonly Removed[]>([]);
  const isRemoved = ({ name }: StoredList): boolean => removed.some(({ list }) => list.name === name);
  const rows = lists.filter((list) => !isRemoved(list));
  for (const { list, row } of removed.toSorted((a, b) => a.row - b.row)) rows.splice(row, 0, list);

  async function add(source: Source): Promise<void> {
    setAdded(await addList(source));
    setRemoved([]);
    onAdd();
  }

  async function remove(list: StoredList, row: number): Promise<void> {
    setRemoved((old) => [...old, { list, row, lang }]);
    await changeCollection((old) => {
      const left = old.lists.filter(({ name }) => name !== list.name);
      // A language's letter rules go with its last list.
      const isStillUsed =
        left.some((other) => (other.lang ?? old.lang) === old.lang) || (left.length > 0 && list.lang !== old.lang);
      return { lists: left, lang: isStillUsed ? old.lang : (left.at(-1)?.lang ?? DEFAULT_LANGUAGE) };
    });
  }

  async function undo(list: StoredList, row: number): Promise<void> {
    const at = rows.slice(0, row).filter((above) => !isRemoved(above)).length;
    const isBack = ({ name }: StoredList): boolean => name === list.name;
    await changeCollection((old) =>
      old.lists.some(isBack)
        ? {}
        : { lists: withList(old.lists, list, at), lang: removed.find((each) => each.list === list)?.lang ?? old.lang },
    );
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
      <p role="status">{added && removed.length === 0 && `Added ${counted(added.count, "word")}.`}</p>
      <SourceForm
        label="Paste a list, or drop a file here"
        placeholder={"A word on each line, with a score or a definition if you like."}
        action="Add the list"
        lang={lang}
        draft={draft}
        onSubmit={add}
      >
        <LanguageSelect value={lang} onChange={(chosen) => changeCollection(() => ({ lang: chosen }))} />
      </SourceForm>
    </>
  );
}
