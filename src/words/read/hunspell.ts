import nspell from "nspell";
import { WordwrightError } from "../../base/errors.ts";
import type { Lines } from "../lines.ts";
import { WordList } from "../word-list.ts";
import { checkEntryCount } from "./limits.ts";
import type { Reading, Skipped } from "./reading.ts";
import { objectionTo, type Row, range, splitRows } from "./rows.ts";

/** Stems are expanded this many at a time, so that a language with endless forms is refused before memory runs out. */
const BATCH = 200;

/** Whether the rows start with a count, as a `.dic` file does, and go on with `stem/FLAGS`. */
export function isHunspell(rows: readonly Row[], hasAffixes: boolean): boolean {
  return (
    /^\d+$/.test(rows[0]?.text ?? "") && (hasAffixes || rows.some(({ text }) => /^[^\s/]+\/[^\s/]+(\s|$)/.test(text)))
  );
}

export function isAffixFile(rows: readonly Row[]): boolean {
  return rows.some(({ text }) => /^[SP]FX\s+\S+\s+\S+\s+\S/.test(text));
}

/** Every form that the `.aff` text makes from the stems, or without it the stems alone. */
export function readHunspell(source: Lines, affixes: string | undefined, name: string): Reading {
  const skipped: Skipped[] = [];
  const [count, ...rows] = splitRows(source, range(0, source.size), skipped);
  skipped.push({ ...count, reason: "header" });
  const stems: string[] = [];
  for (const { text, line } of rows) {
    // What follows a tab, or a field such as `po:noun`, is grammar.
    const stem = text.split(/\t| \w\w:/)[0];
    const reason = objectionTo(withoutFlags(stem));
    if (reason) skipped.push({ text, line, reason });
    else stems.push(stem);
  }
  if (affixes) return { format: "hunspell", list: WordList.of(expand(stems, affixes, name)), skipped };
  const note = `${name} is a Hunspell dictionary without its .aff file, so only the stems were read.`;
  return { format: "hunspell", list: WordList.of(stems.map(withoutFlags)), skipped, note };
}

function withoutFlags(stem: string): string {
  return stem.split(/(?<!\\)\//)[0].replaceAll("\\/", "/");
}

function expand(stems: readonly string[], affixes: string, name: string): string[] {
  const forms: string[] = [];
  try {
    // nspell has no call that lists its words, but keeps them as the keys of `data`.
    const speller = nspell(affixes) as ReturnType<typeof nspell> & { data: object; compoundRules: unknown[] };
    for (let start = 0; start < stems.length; start += BATCH) {
      speller.data = Object.create(null);
      speller.compoundRules = [];
      speller.dictionary(["0", ...stems.slice(start, start + BATCH)].join("\n"));
      for (const form of Object.keys(speller.data)) if (speller.correct(form) && !objectionTo(form)) forms.push(form);
      checkEntryCount(forms.length, name);
    }
  } catch (cause) {
    if (cause instanceof WordwrightError) throw cause;
    throw new WordwrightError("unreadable", `The .aff file of ${name} is not a valid affix file.`, { cause });
  }
  return forms;
}
