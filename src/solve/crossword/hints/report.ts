// Turns the solver's beliefs into what a person is told: the likeliest grid, each slot's entries, and the doubts.
import { groupBy } from "../../../base/groups.ts";
import { highest } from "../../../base/highest.ts";
import type { Lexicon } from "../../../find/lexicon.ts";
import { type Grid, type GridSlot, isLetter, squaresIn } from "../../../make/grid/grid.ts";
import { formatRows } from "../../../make/grid/text.ts";
import { MAX_LETTERS } from "../letter-numbers.ts";
import type { Beliefs } from "./beliefs.ts";
import type { EntryModel } from "./entry-model.ts";
import type { ListedEntries } from "./listed.ts";
import { totalWeight } from "./source.ts";
import { lettersOf } from "./spellings.ts";

export interface LikelyEntry {
  readonly word: string;
  /** From 0 to 1. What a slot's chances leave of 1 is for less likely entries, and for those that the lexicon lacks. */
  readonly chance: number;
  /** The lexicon lacks it: it is what the crossings spell. */
  readonly madeUp?: boolean;
}

export interface SlotHints {
  readonly slot: string;
  readonly clue: string;
  /** The likeliest first. */
  readonly matches: readonly LikelyEntry[];
}

/** An entered letter that is more likely wrong than right. */
export interface Doubt {
  /** Counted from 0. */
  readonly row: number;
  readonly column: number;
  readonly slots: readonly string[];
  readonly entered: string;
  readonly likely: string;
  /** That the entered letter is wrong. */
  readonly chance: number;
}

export interface CrosswordHints {
  /** The rows, with the entered letters as they are and the likeliest letter in each open square. */
  readonly grid: readonly string[];
  readonly slots: readonly SlotHints[];
  readonly doubts: readonly Doubt[];
}

/** What the solver has made of one slot. */
export interface SolvedSlot {
  readonly slot: GridSlot;
  readonly clue: string;
  readonly listed: ListedEntries;
  /** The chance that the answer entered here is wrong, if it is more likely so than not. */
  readonly suspicion?: number;
}

interface Solver {
  readonly lexicon: Lexicon;
  readonly grid: Grid;
  readonly model: EntryModel;
  readonly beliefs: Beliefs;
}

const MAX_MATCHES = 20;
const MIN_CHANCE = 1e-4;
/** A string that the crossings spell is offered only if it is at least this likely. */
const MIN_MADE_UP_CHANCE = 0.1;

export function report(solver: Solver, slots: readonly SolvedSlot[]): CrosswordHints {
  const { lexicon, grid, model, beliefs } = solver;
  const { letters } = model.numbers;
  const doubts: Doubt[] = [];
  /** For each square, the chance that the letter entered there is wrong. */
  const wrong = grid.squares.map(() => 0);
  const likeliest = grid.squares.map((held, square) => {
    const through = slots.filter(({ slot }) => slot.squares.includes(square));
    if (through.length === 0 || letters.length === 0) return held;
    const chances = beliefs.lettersAt(square);
    const likely = letters[chances.indexOf(Math.max(...chances))];
    if (!isLetter(held)) return likely;
    const suspicion = Math.max(...through.map((each) => each.suspicion ?? 0)) || 1;
    const chance = suspicion * (1 - (chances[letters.indexOf(held)] ?? 1));
    wrong[square] = chance;
    if (chance <= 0.5 || likely === held) return held;
    doubts.push({
      row: Math.floor(square / grid.width),
      column: square % grid.width,
      slots: through.map(({ slot }) => slot.name),
      entered: lexicon.letters.upper(held),
      likely: lexicon.letters.upper(likely),
      chance: rounded(chance),
    });
    return likely;
  });
  const squares = grid.squares.map((held, square) => (isLetter(held) ? held : likeliest[square]));
  return {
    grid: formatRows({ ...grid, squares }, lexicon.letters),
    slots: slots.map((each) => ({
      slot: each.slot.name,
      clue: each.clue,
      matches: likeliestFirst(withEntered(solver, each.slot, wrong, matchesOf(solver, each, likeliest))),
    })),
    doubts,
  };
}

/** A slot's likelier entries. They agree with every entered letter that is not in doubt. */
function matchesOf(
  { lexicon, grid, model, beliefs }: Solver,
  { slot, listed }: SolvedSlot,
  likeliest: readonly string[],
): LikelyEntry[] {
  const { letters } = model.numbers;
  const mixture = model.mixture(listed);
  const [[, listedShare], ...unlisted] = mixture;
  const evidence = beliefs.evidenceFor(slot);
  const total = totalWeight(mixture, evidence);
  const weights = listed.weights(evidence, listedShare);
  const spelled = slot.squares.map((square) => likeliest[square]);
  const isSettled = slot.squares.map((square) => grid.squares[square] === likeliest[square]);

  const leaders = highest(weights, 3 * MAX_MATCHES).map((at) => ({
    word: lexicon.list.strings.at(listed.spellings.ids[listed.rows[at]]),
    squares: Array.from(lettersOf(listed.spellings, listed.rows[at]), (letter) => letters[letter]),
    chance: weights[at] / total,
  }));
  const fitting = leaders.filter(({ squares }) =>
    squares.every((letter, at) => !isSettled[at] || letter === spelled[at]),
  );
  // `Polish` and `polish` fill the grid in the same way, and so are one match.
  const groups = groupBy(fitting, ({ squares }) => squares.join(""));
  const matches: LikelyEntry[] = [...groups.values()].map((group) => ({
    word: group[0].word,
    chance: group.reduce((sum, { chance }) => sum + chance, 0),
  }));
  if (!groups.has(spelled.join(""))) {
    const only = evidence.map((weight, at) =>
      letters[at % MAX_LETTERS] === spelled[Math.floor(at / MAX_LETTERS)] ? weight : 0,
    );
    const chance = totalWeight(unlisted, only) / total;
    if (chance >= MIN_MADE_UP_CHANCE) matches.push({ word: spelled.join(""), chance, madeUp: true });
  }
  return matches;
}

/** The answer that fills a slot is listed, and is as likely as its most doubtful letter. The other entries share the rest. */
function withEntered(
  { lexicon, grid }: Solver,
  slot: GridSlot,
  wrong: readonly number[],
  matches: LikelyEntry[],
): LikelyEntry[] {
  const squares = squaresIn(grid, slot);
  if (!squares.every(isLetter)) return matches;
  const entered = squares.join("");
  const own = matches.find(({ word }) => lexicon.letters.key(word) === entered);
  const entry = own ?? { word: entered, chance: 0, ...(!lexicon.has(entered) && { madeUp: true }) };
  const chance = 1 - Math.max(...slot.squares.map((square) => wrong[square]));
  if (chance <= entry.chance) return matches;
  const scale = (1 - chance) / (1 - entry.chance);
  const others = matches.filter((match) => match !== own).map((match) => ({ ...match, chance: scale * match.chance }));
  return [{ ...entry, chance }, ...others];
}

function likeliestFirst(matches: readonly LikelyEntry[]): LikelyEntry[] {
  return matches
    .filter(({ chance }) => chance >= MIN_CHANCE)
    .sort((a, b) => b.chance - a.chance)
    .slice(0, MAX_MATCHES)
    .map((match) => ({ ...match, chance: rounded(match.chance) }));
}

/** Rounds down, so that a slot's chances never add up to more than 1. */
const rounded = (chance: number): number => Math.floor(chance / MIN_CHANCE) / (1 / MIN_CHANCE);
