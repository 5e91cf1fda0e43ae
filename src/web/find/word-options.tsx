// The options that choose which entries a search may use. Every view of Find has them.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { EntryOptions } from "../../find/options.ts";
import { EVERYDAY_SCORE, KINDS, type Kind } from "../../words/entry.ts";
import { collection } from "../lists/collection.ts";
import { WordChooser } from "../lists/my-lists.tsx";
import { wordsFor } from "../lists/source.ts";
import { Check, TextField, VERBATIM } from "../parts/fields.tsx";
import type { Params } from "../shell/address.ts";
import { language } from "../shell/language.ts";
import { setParams } from "../shell/router.ts";
import { useStore } from "../shell/store.ts";
import { bannedWords, wordChoice } from "./use-finder.ts";

const KIND_NAMES: Readonly<Record<Kind, string>> = {
  word: "Plain words",
  phrase: "Phrases",
  name: "Names",
  abbreviation: "Abbreviations",
  foreign: "Foreign words",
};

/** The address names the kinds that are left out, so that by default it names none. */
const kindsIn = ({ skip = "" }: Params): Kind[] => KINDS.filter((kind) => !skip.split(",").includes(kind));

/** `common` is the address of the checkbox for everyday words, and `min` that of any other minimum. */
export function entryOptionsOf(params: Params): EntryOptions {
  const minScore = Number.parseFloat(params.min ?? "");
  return {
    kind: params.skip ? kindsIn(params) : undefined,
    minScore: Number.isNaN(minScore) ? (params.common ? EVERYDAY_SCORE : undefined) : minScore,
    offensive: !!params.offensive,
  };
}

/** The heading of a view's options, which tells what is in use while they are closed. `names` are its own parameters. */
export function useOptionsSummary(params: Params, names: readonly string[]): string {
  const { choice } = wordsFor(useStore(wordChoice), useStore(collection), language.value);
  const banned = useStore(bannedWords).length;
  const used = [...names, "skip", "min", "common", "offensive"].filter((name) => params[name]).length;
  const notes = [used > 0 && `${used} in use`, choice && "my lists", banned > 0 && `${banned} left out`];
  return ["More options", ...notes.filter(Boolean)].join(" · ");
}

export function WordOptions({ params }: { params: Params }): VNode {
  const kinds = kindsIn(params);
  const isBadScore = !!params.min?.trim() && Number.isNaN(Number.parseFloat(params.min));
  const toggle = (kind: Kind, on: boolean): void =>
    setParams({ skip: KINDS.filter((each) => (each === kind ? !on : !kinds.includes(each))).join() });
  return (
    <>
      <fieldset class="kinds">
        <legend>Kinds of entry</legend>
        {KINDS.map((kind) => (
          <Check
            key={kind}
            label={KIND_NAMES[kind]}
            checked={kinds.includes(kind)}
            onChange={(on) => toggle(kind, on)}
          />
        ))}
      </fieldset>
      <Check
        label="Only everyday words"
        note={`a score of ${EVERYDAY_SCORE} or more`}
        checked={!!params.common && !params.min}
        onChange={(on) => setParams({ common: on ? "1" : "", min: "" })}
      />
      <TextField
        label="Minimum score"
        value={params.min}
        maxLength={12}
        placeholder="built-in scores run from 0 to 100"
        aria-invalid={isBadScore}
        onChange={(min) => setParams({ min, common: "" })}
      />
      {isBadScore && <small role="alert">A minimum score is a number, such as 40.</small>}
      <Check
        label="Include slurs"
        checked={!!params.offensive}
        onChange={(on) => setParams({ offensive: on ? "1" : "" })}
      />
      <BannedWords />
      <WordChooser mixable value={useStore(wordChoice)} onChange={(choice) => wordChoice.set(choice)} />
    </>
  );
}

/** A ban rebuilds the index, so it applies at a pause in the typing and not at every key. */
const BAN_DELAY_MS = 400;

const parseBans = (text: string): string[] => [...new Set(text.match(/[^\s,][^\n,]*/g)?.map((word) => word.trim()))];

function BannedWords(): VNode {
  const banned = useStore(bannedWords);
  const [text, setText] = useState(banned.join(", "));
  const isApplied = String(parseBans(text)) === String(banned);
  // A definition's button and other tabs change the bans too.
  useEffect(() => void (isApplied || setText(banned.join(", "))), [banned]);
  useEffect(() => {
    if (isApplied) return;
    const timer = setTimeout(() => bannedWords.set(parseBans(text)), BAN_DELAY_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <label class="field">
      <span>Always leave out these words</span>
      <textarea
        rows={2}
        {...VERBATIM}
        placeholder="with commas between them"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
    </label>
  );
}
