// A Hunspell dictionary: a .dic file of stems, each with the flags of the affixes that it takes.
import { counted } from "../../../base/phrases.ts";
import { printable } from "../../../base/printable.ts";
import { Lines } from "../../lines.ts";
import { WordList } from "../../word-list.ts";
import { decodeText } from "../decode.ts";
import { hunspellEncoding } from "../identify.ts";
import { checkEntryCount, DocumentSize, MAX_ENTRIES } from "../limits.ts";
import type { Expansion, ReadOptions } from "../options.ts";
import type { Note, ReadResult, Skipped } from "../reading.ts";
import { objectionTo } from "../tidy.ts";
import { AffixRules, type Flags } from "./affixes.ts";
import { type Depth, Expander } from "./expander.ts";

interface Stem {
  readonly word: string;
  readonly flags: Flags;
}

/** The number of forms is estimated from this many stems. */
const SAMPLED_STEMS = 2000;
/** Forms are joined into one string this many at a time, since millions of small strings take far more memory. */
const BATCH = 10_000;

export function readHunspell(text: string, name: string, options: ReadOptions): ReadResult {
  const { affixes, encoding = affixes && hunspellEncoding(affixes) } = options;
  const affixText =
    affixes instanceof Uint8Array
      ? decodeText(affixes, { name, encoding: encoding || undefined, lenient: true })
      : affixes;
  const rules = new AffixRules(affixText ?? "", name);
  const { stems, skipped } = parseStems(text, rules);
  // A small dictionary is read whole, so that a game can fall back on words of another length.
  const { maxLength, stemsOnly }: Expansion = stems.length > SAMPLED_STEMS ? options : {};
  const expander = new Expander(rules, maxLength);
  const notes: Note[] = [];
  if (affixes === undefined)
    notes.push({ message: "It is a Hunspell dictionary without its .aff file, so only the stems were read." });
  const depth = stemsOnly ? "stems" : chooseDepth(stems, expander);
  if (depth !== "all" && !stemsOnly) {
    const kept = depth === "single" ? "those with at most one affix" : "its stems";
    notes.push({ message: `It has more than ${counted(MAX_ENTRIES, "form")}, so only ${kept} were read.` });
  }
  return { format: "hunspell", list: expand(stems, rules, expander, depth), columns: [], skipped, notes };
}

function parseStems(text: string, rules: AffixRules): { stems: Stem[]; skipped: Skipped[] } {
  const stems: Stem[] = [];
  const skipped: Skipped[] = [];
  const lines = new Lines(text);
  let isCounted = false;
  for (let at = 0; at < lines.size; at++) {
    const line = lines.at(at);
    if (line.trim() === "") continue;
    // What follows a tab, or a field such as `po:noun`, is grammar.
    const [, word = "", field = ""] = /^((?:[^/\\]+|\\.?)*)(?:\/(\S*))?/.exec(line.split(/\t| +\w\w:/, 1)[0]) ?? [];
    const isComment = /^[\t#/]/.test(line);
    const reason = isComment ? "comment" : isCounted ? objectionTo(word) : "header";
    isCounted ||= !isComment;
    if (reason) skipped.push({ text: printable(line.trim()), line: at + 1, reason });
    else stems.push({ word: rules.withoutIgnored(word.trim().replaceAll("\\/", "/")), flags: rules.flagsOf(field) });
  }
  return { stems, skipped };
}

/** The fullest expansion that stays within the limit on entries, with a margin for the estimate's error. */
function chooseDepth(stems: readonly Stem[], expander: Expander): Depth {
  const step = Math.ceil(stems.length / SAMPLED_STEMS);
  const fits = (depth: Depth): boolean => {
    let count = 0;
    for (let at = 0; at < stems.length && count <= MAX_ENTRIES; at += step) {
      const forms = new Set<string>();
      expander.expand(stems[at].word, stems[at].flags, depth, (form) => forms.add(form));
      count += step * forms.size;
    }
    return count <= 0.9 * MAX_ENTRIES;
  };
  return (["all", "single"] as const).find(fits) ?? "stems";
}

function expand(stems: readonly Stem[], rules: AffixRules, expander: Expander, depth: Depth): WordList {
  const forbidding = [rules.setting("FORBIDDENWORD"), rules.has("FORBIDWARN") ? rules.setting("WARN") : ""];
  const isForbidden = ({ flags }: Stem): boolean => forbidding.some((flag) => flags.has(flag));
  const forbidden = new Set(stems.filter(isForbidden).map(({ word }) => word));
  const [noSuggest, substandard] = [rules.setting("NOSUGGEST"), rules.setting("SUBSTANDARD")];
  const isUnsuggested = (flags: Flags): boolean => flags.has(noSuggest) || flags.has(substandard);
  const convert = outputConverter(rules);
  const unsuggested = new Set<number>();
  const pieces: string[] = [];
  let batch: string[] = [];
  let size = 0;
  for (const stem of stems) {
    if (isForbidden(stem)) continue;
    const forms = new Set<string>();
    expander.expand(stem.word, stem.flags, depth, (form, flags) => {
      // A stem that needs an affix is not a word, so its first form stands in for it.
      if (form === "" || forms.has(form) || forbidden.has(form) || (depth === "stems" && forms.size > 0)) return;
      if (flags.some(isUnsuggested) || form.startsWith("-") || form.endsWith("-")) unsuggested.add(size);
      forms.add(form);
      batch.push(form);
      size++;
    });
    if (batch.length < BATCH) continue;
    checkEntryCount(size, rules.name);
    pieces.push(convert(`${batch.join("\n")}\n`));
    batch = [];
  }
  const lines = new Lines(pieces.join("") + convert(Lines.of(batch).text));
  return new WordList(lines, { unsuggested }).fuse(lines.repeats());
}

/** Applies OCONV, which turns the dictionary's inner spelling into the one that people write. */
function outputConverter(rules: AffixRules): (text: string) => string {
  const table = new Map(rules.table("OCONV").flatMap(([from, to]) => (to ? [[from, to]] : [])));
  if (table.size === 0) return printable;
  // The longest match wins, and what it becomes is not converted again.
  const longestFirst = [...table.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map((from) => from.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|"), "g");
  const size = new DocumentSize(rules.name);
  return (text) =>
    printable(
      text.replace(pattern, (from) => {
        const to = table.get(from) ?? from;
        size.add(0, to.length);
        return to;
      }),
    );
}
