// A reviewed turn in words: first what the choice was worth, then what chance did.

import { Mark } from "../../games/marks.ts";
import { Difficulty, describeBreach, findBreach } from "../../games/wordle/difficulty.ts";
import type { GivenClue } from "./clues.ts";
import type { State } from "./search/state.ts";
import type { Solver } from "./solver.ts";

interface TurnFigures {
  readonly marks: readonly Mark[];
  readonly before: number;
  readonly after: number;
  readonly cost: number;
  readonly luck: number;
  readonly proven: boolean;
}

/** A move, and the guesses to expect with it, itself included. */
export interface MoveValue {
  readonly guess: number;
  readonly average: number;
  /** Whether it wins every answer in time. */
  readonly safe: boolean;
  readonly proven: boolean;
}

interface TurnContext {
  readonly solver: Solver;
  /** Before the guess. */
  readonly state: State;
  readonly earlier: readonly GivenClue[];
  readonly played: MoveValue;
  readonly ideal: MoveValue;
}

/** A cost below this many guesses is too small to explain. */
const SLIGHT = 0.05;
const NOTABLE_LUCK = 0.25;

export function comment(turn: TurnFigures, context: TurnContext): string {
  return [describeTrap(context), describeChoice(turn, context), describeLuck(turn)].filter(Boolean).join(" ");
}

function describeChoice(turn: TurnFigures, context: TurnContext): string {
  const { solver, state, played, ideal } = context;
  const name = (id: number): string => solver.lists.letters.upper(solver.words.word(id));
  const isProbe = (id: number): boolean => !state.answers.includes(id);
  if (turn.before === 1) {
    return isProbe(played.guess)
      ? `Only ${name(state.answers[0])} was left. ${ignoredClue(context)}`
      : "The only word left.";
  }
  if (ideal.safe && !played.safe && turn.cost < SLIGHT)
    return `This risked the game, which ${name(ideal.guess)} was sure to win.`;
  if (turn.cost < SLIGHT) {
    const verdict =
      turn.cost > 0
        ? `Nearly as good as ${name(ideal.guess)}`
        : turn.proven
          ? "A best move"
          : "No better move was found";
    return isProbe(played.guess) && context.earlier.length > 0
      ? `${verdict}, although it could not be the answer.`
      : `${verdict}.`;
  }
  const [own, better] = [played, ideal].map(({ guess }) => solver.groups(state, guess));
  const rival =
    isProbe(ideal.guess) && context.earlier.length > 0
      ? `${name(ideal.guess)}, not a possible answer,`
      : name(ideal.guess);
  let lesson = `${rival} would have left groups that are easier to finish.`;
  if (own.length >= better.length && isProbe(played.guess) && !isProbe(ideal.guess)) {
    lesson = `${rival} tells about as much, and could have won at once.`;
  } else if (better.length === turn.before) {
    lesson = `${rival} would have told all ${turn.before} words apart.`;
  } else if (better.length > own.length) {
    lesson = `${rival} would have split the words into ${better.length} groups, against ${own.length}.`;
  }
  const risk = ideal.safe && !played.safe ? "This risked the game." : "";
  return [ignoredClue(context), risk, lesson].filter(Boolean).join(" ");
}

function ignoredClue({ solver: { words, lists }, earlier, played }: TurnContext): string {
  for (const clue of earlier) {
    const breach = findBreach(words.letters(played.guess), clue, Difficulty.Strict);
    if (!breach) continue;
    const fact = describeBreach(breach, (letter) => lists.letters.upper(letter));
    return `It ignored a clue from ${lists.letters.upper(clue.guess)}: ${fact[0].toLowerCase()}${fact.slice(1)}`;
  }
  return "";
}

/** Names a family such as `_ILL`, if it holds most of the words that are left. */
function describeTrap({ solver: { words, lists }, state: { answers } }: TurnContext): string {
  if (answers.length > 40) return "";
  const families = new Map<string, number>();
  for (const letters of answers.map((id) => words.letters(id))) {
    for (const family of letters.map((_, place) => letters.with(place, "_").join(""))) {
      families.set(family, (families.get(family) ?? 0) + 1);
    }
  }
  const [[family, size]] = [...families].sort((a, b) => b[1] - a[1]);
  if (size < 3 || 2 * size <= answers.length) return "";
  const share = size === answers.length ? `all ${size}` : `${size} of the ${answers.length}`;
  return `A trap: ${share} words were ${lists.letters.upper(family)}.`;
}

function describeLuck({ luck, marks, before, after }: TurnFigures): string {
  if (Math.abs(luck) < NOTABLE_LUCK) return "";
  if (marks.every((mark) => mark === Mark.Exact)) return `Lucky: a 1 in ${before} chance.`;
  return `${luck > 0 ? "Lucky" : "Unlucky"}: the marks left ${after} of the ${before} words.`;
}
