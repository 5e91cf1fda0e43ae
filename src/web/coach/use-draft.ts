import { Store, useStore } from "../shell/store.ts";

const drafts = new Store<Readonly<Record<string, string | undefined>>>({});

/** Text that was typed but not yet submitted. Unlike a component's state, it survives a visit to another tab. */
export function useDraft(name: string): [text: string | undefined, set: (text: string | undefined) => void] {
  return [useStore(drafts)[name], (text) => drafts.patch({ [name]: text })];
}
