// Makes the forms of a stem. A form has up to two suffixes and one prefix, or with COMPLEXPREFIXES the other way round.
import { WordwrightError } from "../../../base/errors.ts";
import { type Affix, type AffixClass, type AffixRules, countLetters, type Flags } from "./affixes.ts";

/** Which forms to make: each stem alone, those with one affix too, or all. */
export type Depth = "stems" | "single" | "all";

/** `flags` are those of the form's stem and of each of its affixes. */
type Visit = (form: string, flags: readonly Flags[]) => void;

/** No language tries this many affixes on one stem, but three large classes can multiply to billions. */
const MAX_STEPS = 1_000_000;

export class Expander {
  /** The end of the word that can take two affixes, and the other end. */
  readonly #inner: ReadonlyMap<string, AffixClass>;
  readonly #outer: ReadonlyMap<string, AffixClass>;
  readonly #needAffix: string;
  readonly #circumfix: string;
  readonly #onlyInCompound: string;
  readonly #minLeft: number;
  /** For each set of flags, the classes that it names at each end. */
  readonly #classes = new Map<Flags, readonly [inner: [string, AffixClass][], outer: [string, AffixClass][]]>();
  /** The classes at the other end whose affixes allow affixes at the inner end, which the stem need not name. */
  readonly #allowing = new Map<AffixClass, Flags[]>();
  readonly #slacks = new Map<AffixClass, number>();
  readonly #name: string;
  #steps = 0;

  constructor(
    rules: AffixRules,
    readonly maxLength = Infinity,
  ) {
    [this.#inner, this.#outer] = rules.has("COMPLEXPREFIXES")
      ? [rules.prefixes, rules.suffixes]
      : [rules.suffixes, rules.prefixes];
    this.#name = rules.name;
    this.#needAffix = rules.setting("NEEDAFFIX") || rules.setting("PSEUDOROOT");
    this.#circumfix = rules.setting("CIRCUMFIX");
    this.#onlyInCompound = rules.setting("ONLYINCOMPOUND");
    this.#minLeft = rules.has("FULLSTRIP") ? 0 : 1;
    for (const outer of this.#outer.values()) {
      const sets = new Set(outer.affixes.map(({ flags }) => flags));
      this.#allowing.set(
        outer,
        [...sets].filter((flags) => this.#classesOf(flags)[0].length > 0),
      );
    }
  }

  expand(stem: string, flags: Flags, depth: Depth, visit: Visit): void {
    if (flags.has(this.#onlyInCompound)) return;
    this.#steps = 0;
    const length = this.maxLength === Infinity ? 0 : countLetters(stem);
    const isWord = !flags.has(this.#needAffix);
    if (isWord && length <= this.maxLength) visit(stem, [flags]);
    if (isWord && depth === "stems") return;
    const [inners, outers] = this.#classesOf(flags);
    for (const [, outer] of outers) {
      this.#forEachForm(stem, length, outer, 0, (form, affix) => {
        if (!affix.flags.has(this.#needAffix)) visit(form, [flags, affix.flags]);
      });
    }
    for (const [flag, inner] of inners) this.#addInner(stem, length, flags, inner, flag, true, depth, visit);
    if (depth !== "all") return;
    const allowed = outers
      .flatMap(([, outer]) => this.#allowing.get(outer) ?? [])
      .flatMap((each) => this.#classesOf(each)[0]);
    for (const [flag, inner] of new Map(allowed)) {
      if (!flags.has(flag)) this.#addInner(stem, length, flags, inner, flag, false, depth, visit);
    }
  }

  /** The forms that start with one inner class. If the stem does not name it, the affix at the other end must. */
  #addInner(
    stem: string,
    length: number,
    flags: Flags,
    inner: AffixClass,
    flag: string,
    isNamed: boolean,
    depth: Depth,
    visit: Visit,
  ): void {
    this.#forEachForm(stem, length, inner, this.#slackOf(flags, inner), (form, affix) => {
      const grown = length + affix.growth;
      const standsAlone = !affix.flags.has(this.#needAffix) && !affix.flags.has(this.#circumfix);
      if (isNamed && standsAlone && grown <= this.maxLength) visit(form, [flags, affix.flags]);
      if (depth !== "all") return;
      const required = isNamed ? undefined : flag;
      if (inner.crosses) this.#addOuter(form, grown, [flags, affix.flags], required, visit);
      for (const [, second] of this.#classesOf(affix.flags)[0]) {
        this.#forEachForm(form, grown, second, 0, (longer, last) => {
          const all = [flags, affix.flags, last.flags];
          if (isNamed && !affix.flags.has(this.#circumfix)) visit(longer, all);
          if (inner.crosses && second.crosses) this.#addOuter(longer, grown + last.growth, all, required, visit);
        });
      }
    });
  }

  /** Adds the affixes at the other end that the stem or the affixes so far allow. */
  #addOuter(word: string, length: number, flags: readonly Flags[], required: string | undefined, visit: Visit): void {
    const isCircumfix = flags[1].has(this.#circumfix);
    const needsAffix = flags.length === 2 && flags[1].has(this.#needAffix);
    for (const [at, each] of flags.entries()) {
      for (const [flag, outer] of this.#classesOf(each)[1]) {
        if (!outer.crosses || (at > 0 && flags[0].has(flag))) continue;
        this.#forEachForm(word, length, outer, 0, (form, affix) => {
          if (affix.flags.has(this.#circumfix) !== isCircumfix || (needsAffix && affix.flags.has(this.#needAffix)))
            return;
          if (required === undefined || affix.flags.has(required)) visit(form, [...flags, affix.flags]);
        });
      }
    }
  }

  /** Applies each affix of a class that fits the word and leaves it at most `slack` letters too long. */
  #forEachForm(
    word: string,
    length: number,
    { isPrefix, affixes }: AffixClass,
    slack: number,
    visit: (form: string, affix: Affix) => void,
  ): void {
    for (const affix of affixes) {
      if (length + affix.growth > this.maxLength + slack) return;
      if (++this.#steps > MAX_STEPS) {
        throw new WordwrightError("too-large", `${this.#name} has a stem with over a million ways to add affixes.`);
      }
      const { strip, add, condition } = affix;
      const left = word.length - strip.length;
      if (left < this.#minLeft || !(isPrefix ? word.startsWith(strip) : word.endsWith(strip))) continue;
      if (affix.flags.has(this.#onlyInCompound) || condition?.test(word) === false) continue;
      visit(isPrefix ? add + word.slice(strip.length) : word.slice(0, left) + add, affix);
    }
  }

  /** How many letters the affixes after one of this class could take away again. */
  #slackOf(flags: Flags, inner: AffixClass): number {
    const shrinkage = (classes: readonly [string, AffixClass][]): number =>
      classes.reduce((most, [, { affixes }]) => Math.max(most, -(affixes[0]?.growth ?? 0)), 0);
    let slack = this.#slacks.get(inner);
    if (slack === undefined) {
      const further = [...new Set(inner.affixes.map((affix) => this.#classesOf(affix.flags)))];
      slack = shrinkage(further.flatMap(([inners]) => inners)) + shrinkage(further.flatMap(([, outers]) => outers));
      this.#slacks.set(inner, slack);
    }
    return slack + shrinkage(this.#classesOf(flags)[1]);
  }

  #classesOf(flags: Flags): readonly [[string, AffixClass][], [string, AffixClass][]] {
    let classes = this.#classes.get(flags);
    if (!classes) {
      const named = (among: ReadonlyMap<string, AffixClass>): [string, AffixClass][] =>
        [...flags].flatMap((flag) => {
          const found = among.get(flag);
          return found ? [[flag, found]] : [];
        });
      classes = [named(this.#inner), named(this.#outer)];
      this.#classes.set(flags, classes);
    }
    return classes;
  }
}
