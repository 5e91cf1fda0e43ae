// The rules of a Hunspell .aff file, as hunspell(5) defines them. Those for compounds and suggestions are not needed.
import { WordwrightError } from "../../../base/errors.ts";
import { shortened } from "../tidy.ts";

export type Flags = ReadonlySet<string>;

export interface Affix {
  readonly strip: string;
  readonly add: string;
  /** How many letters longer it makes a word, at least. */
  readonly growth: number;
  /** What the word must start or end with. */
  readonly condition: RegExp | undefined;
  /** The further affixes that it allows, and marks such as NEEDAFFIX. */
  readonly flags: Flags;
}

/** The affixes that one flag stands for, those that add least first. */
export interface AffixClass {
  readonly isPrefix: boolean;
  /** Whether it combines with an affix at the word's other end. */
  readonly crosses: boolean;
  readonly affixes: Affix[];
}

const MAX_CONDITION_LENGTH = 1000;

/** Affixes that join on another word, as in `l'arbre` and `amá-lo`. They make millions of forms that no puzzle wants. */
const [ELISION, CLITIC] = [/\p{L}['’]/u, /-\p{L}/u];

/**
 * A lower bound on the letters of a text. It leaves out the scripts from U+0900 on, in which several characters can
 * make one letter.
 */
export function countLetters(text: string): number {
  return text.length - (text.match(/[^\p{Lu}\p{Ll}\p{Lo}]|[\u0900-\u1dff\u2000-\uffff]/gu)?.join("").length ?? 0);
}

export class AffixRules {
  readonly prefixes = new Map<string, AffixClass>();
  readonly suffixes = new Map<string, AffixClass>();
  /** The fields after each keyword, for each line that starts with it. */
  readonly #lines = new Map<string, string[][]>();
  readonly #flagSets = new Map<string, Flags>();
  readonly #conditions = new Map<string, RegExp>();

  constructor(
    text: string,
    readonly name: string,
  ) {
    for (const line of text.split(/[\r\n]+/)) {
      const [keyword, ...fields] = line.trim().split(/[ \t]+/);
      if (this.#lines.get(keyword)?.push(fields) === undefined) this.#lines.set(keyword, [fields]);
    }
    this.#readClasses("PFX", this.prefixes);
    this.#readClasses("SFX", this.suffixes);
  }

  has(keyword: string): boolean {
    return this.#lines.has(keyword);
  }

  /** The value of a setting, such as the flag that NEEDAFFIX names. */
  setting(keyword: string): string {
    return this.#lines.get(keyword)?.[0][0] ?? "";
  }

  /** The rows of a table such as OCONV, without its count. */
  table(keyword: string): string[][] {
    return this.#lines.get(keyword)?.slice(1) ?? [];
  }

  /** The flags after a `/`. Where the file has AF lines, that is the number of one. */
  flagsOf(field: string): Flags {
    let flags = this.#flagSets.get(field);
    if (!flags) {
      const spelled =
        this.has("AF") && /^\d+$/.test(field) ? (this.#lines.get("AF")?.[Number(field)]?.[0] ?? "") : field;
      const type = this.setting("FLAG");
      flags = new Set(type === "num" ? spelled.split(",") : (spelled.match(type === "long" ? /../gu : /./gu) ?? []));
      if (spelled === "") flags = new Set();
      this.#flagSets.set(field, flags);
    }
    return flags;
  }

  /** The text without the characters that IGNORE names. */
  withoutIgnored(text: string): string {
    const ignored = this.setting("IGNORE");
    return ignored === "" ? text : [...text].filter((character) => !ignored.includes(character)).join("");
  }

  #readClasses(keyword: string, classes: Map<string, AffixClass>): void {
    const isPrefix = keyword === "PFX";
    let left = 0;
    for (const [flag, second = "", third = "", condition = "."] of this.#lines.get(keyword) ?? []) {
      const known = classes.get(flag);
      if ((left <= 0 || !known) && /^[YN]$/.test(second) && /^\d+$/.test(third)) {
        classes.set(flag, known ?? { isPrefix, crosses: second === "Y", affixes: [] });
        left = Number(third);
        continue;
      }
      left--;
      const [added, flags = ""] = third.split("/");
      const [strip, add] = [second, added].map((text) => (text === "0" ? "" : this.withoutIgnored(text)));
      if ((isPrefix ? ELISION : CLITIC).test(add) && !/[-'’]/.test(strip)) continue;
      const growth = countLetters(add) - strip.length;
      known?.affixes.push({
        strip,
        add,
        growth,
        condition: this.#compile(condition, isPrefix),
        flags: this.flagsOf(flags),
      });
    }
    for (const { affixes } of classes.values()) affixes.sort((a, b) => a.growth - b.growth);
  }

  /** A condition is a regular expression with only `.`, `[…]` and `[^…]`, and no ranges. */
  #compile(condition: string, isPrefix: boolean): RegExp | undefined {
    if (condition === ".") return undefined;
    const bad = (cause?: unknown): WordwrightError =>
      new WordwrightError("unreadable", `The .aff file of ${this.name} has a bad condition: ${shortened(condition)}`, {
        cause,
      });
    if (condition.length > MAX_CONDITION_LENGTH) throw bad();
    const escaped = condition.replace(/(?<!\[)\^|[$*+?(){}|\\/-]/g, "\\$&");
    const source = isPrefix ? `^${escaped}` : `${escaped}$`;
    try {
      if (!this.#conditions.has(source)) this.#conditions.set(source, new RegExp(source));
    } catch (cause) {
      throw bad(cause);
    }
    return this.#conditions.get(source);
  }
}
