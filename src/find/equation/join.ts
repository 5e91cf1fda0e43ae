// Lists the tuples of words that solve an equation, depth first, a pattern at a time. Each level collects the distinct
// words that extend the tuple so far under any of its splits, so no tuple comes twice and none has to be remembered.
import type { Domain } from "./domain.ts";
import { lookupFor, sharesSum } from "./lookup.ts";
import type { Effort } from "./matcher.ts";
import { plan } from "./plan.ts";

/** The words for each pattern, in the equation's order. */
export type Tuple = number[];

/** A batch ends with this many tuples or after this many steps, so that results keep coming in bounded memory. */
const BATCH_SIZE = 20_000;
const BATCH_STEPS = 20_000_000;

interface Level {
  /** The pattern's place in the equation. */
  readonly place: number;
  /** The words left to try, the next one last. */
  readonly pending: number[];
  /** Whether neither this pattern nor any later one has anything to do with the earlier ones. */
  readonly startsAfresh: boolean;
  /** Fills `pending` for the words that the earlier levels have chosen. */
  collect(): void;
}

export class Join {
  readonly #levels: Level[];
  readonly #effort: Effort;
  readonly #tuple: Tuple;
  #limit = 0;

  constructor(domains: readonly Domain[], effort: Effort) {
    this.#effort = effort;
    this.#tuple = domains.map(() => 0);
    this.#levels = plan(domains).map((domain, depth, order) => this.#levelFor(domain, order.slice(0, depth), domains));
  }

  /** The tuples whose rarest word has a rank from `from` up to `limit`, in batches that may be empty. */
  *batches(from: number, limit: number): Generator<Tuple[]> {
    const [levels, tuple, effort] = [this.#levels, this.#tuple, this.#effort];
    this.#limit = limit;
    let batch: Tuple[] = [];
    let pause = effort.steps + BATCH_STEPS;
    let hasReachedEnd = false;
    levels[0].collect();
    for (let depth = 0; depth >= 0; ) {
      const word = levels[depth].pending.pop();
      if (word === undefined) {
        // If the rest of the equation has no solution of its own, other words for the earlier patterns cannot help.
        depth = levels[depth].startsAfresh && !hasReachedEnd ? -1 : depth - 1;
        continue;
      }
      tuple[levels[depth].place] = word;
      if (depth + 1 < levels.length) levels[++depth].collect();
      else {
        hasReachedEnd = true;
        if (from === 0 || tuple.some((each) => each >= from)) batch.push(tuple.slice());
      }
      if (batch.length < BATCH_SIZE && ++effort.steps < pause) continue;
      yield batch;
      batch = [];
      pause = effort.steps + BATCH_STEPS;
    }
    yield batch;
  }

  #levelFor(domain: Domain, earlier: readonly Domain[], domains: readonly Domain[]): Level {
    const effort = this.#effort;
    const bound = new Set(earlier.flatMap(({ pattern }) => pattern.variables));
    const lookUp = lookupFor(domain, bound, effort);
    const { has, matcher, pattern } = domain;
    const pending: number[] = [];
    // 1 for each word of the domain that is not pending.
    const open = has.slice();
    const isFirst = earlier.length === 0;
    const comesInOrder = isFirst && !sharesSum(pattern);
    const later = domains.filter((each) => !earlier.includes(each));
    // The next level splits the first word anyway. But if the rest stands alone, no word that fails may reach it.
    const isCheckedLater =
      isFirst &&
      areRelated(
        [domain],
        later.filter((each) => each !== domain),
      );
    const accept = (): boolean => true;
    const tryWord = (word: number): void => {
      effort.steps++;
      if (word >= this.#limit || !open[word]) return;
      if (isFirst) effort.startTuple();
      if (!isCheckedLater && !matcher.some(word, accept)) return;
      open[word] = 0;
      pending.push(word);
    };
    // If the pattern has nothing to do with the earlier ones, their first split serves for all.
    const isApart = pattern.variables.every((each) => !bound.has(each) && each.sums.length + each.rivals.length === 0);
    const probe = (): boolean => {
      lookUp(tryWord, this.#limit);
      return isApart;
    };
    // Gathering the affixes pays only in a search that has already taken as many steps as there are words.
    const isViable = (): boolean =>
      effort.steps < domain.table.size || later.every((each) => domain.table.affixes.allow(each.pattern));
    // The word with the fewest splits goes first, since its values leave few splits of the others.
    const bySplits = earlier.toSorted((a, b) => a.splits / a.words.length - b.splits / b.words.length);
    const probeEachSplit = bySplits.reduceRight((next, each) => {
      const place = domains.indexOf(each);
      return () => each.matcher.some(this.#tuple[place], next, isViable);
    }, probe);
    const collect = (): void => {
      pending.length = 0;
      effort.startTuple();
      probeEachSplit();
      for (let at = 0; at < pending.length; at++) open[pending[at]] = 1;
      if (comesInOrder) pending.reverse();
      else if (pending.length > 1) pending.sort((a, b) => b - a);
    };
    return { place: domains.indexOf(domain), pending, startsAfresh: !areRelated(earlier, later), collect };
  }
}

/** Whether two groups of patterns share a variable or a constraint. */
function areRelated(some: readonly Domain[], others: readonly Domain[]): boolean {
  const related = new Set(some.flatMap(({ pattern }) => pattern.variables.flatMap((each) => each.related)));
  return others.some(({ pattern }) => pattern.variables.some((each) => related.has(each)));
}
