// A reviewed turn in words: first what the choice was worth, then what chance did.

import { counted, formatNumber } from "../../base/phrases.ts";
import { Difficulty, describeBreach, findBreach } from "../../games/wordle/difficulty.ts";
import { type GivenClue, isWin } from "./clues.ts";
import type { Move } from "./moves.ts";
import { percent } from "./sentences.ts";
import type { GameState, Solver } from "./solver.ts";
import { type TurnFigures, Verdict } from "./turn-figures.ts";

interface TurnContext {
  readonly solver: Solver;
  readonly secret: number;
  /** Before the last turn, before this guess, and after it. */
  readonly previous: GameState | undefined;
  readonly state: GameState;
  readonly next: GameState;
  readonly earlier: readonly GivenClue[];
  readonly move: Move;
  readonly best: Move;
  /** Whether both moves' figures are proven. */
  readonly exact: boolean;
  readonly adversary: boolean;
}

/** Less luck than this many guesses is not mentioned. */
const NOTABLE_LUCK = 0.25;
/** Among more words than this, a family is no trap yet. */
const MAX_TRAP_SIZE = 40;

export function comment(turn: TurnFigures, context: TurnContext): string {
  const { solver, previous, state, next } = context;
  // A trap is named when the player first meets it, unless walking into it was the best move.
  const isNews =
    !(previous && describeTrap(solver, previous)) && !(turn.verdict === Verdict.Best && context.move.rating.possible);
  return [
    isNews ? describeTrap(solver, state) : "",
    describeOddGuess(turn, context),
    ...describeChoice(turn, context),
    context.adversary ? "" : describeLuck(turn, context),
    describeRareAnswer(context),
    next.guessesLeft === 0 && !isWin(turn) ? "The game was lost." : "",
  ]
    .filter(Boolean)
    .join(" ");
}

function describeOddGuess({ guess }: TurnFigures, { solver, earlier, move }: TurnContext): string {
  const own = solver.lists.letters.upper(guess);
  if (earlier.some((clue) => solver.words.id(clue.guess) === move.guess)) return `${own} had been played before.`;
  return isUnknown(move.guess, solver) ? `${own} is not in the word list.` : "";
}

/** Only the built-in lists have every accepted word. */
function isUnknown(id: number, { lists, words }: Solver): boolean {
  return Boolean(lists.open && lists.unlisted?.some((word) => words.id(word) === id));
}

/** The words left look complete once they are few, so an answer that is not among them is pointed out, once. */
function describeRareAnswer({ solver, state, next, secret }: TurnContext): string {
  const isHidden = ({ answers }: GameState): boolean => answers.length <= MAX_TRAP_SIZE && !answers.includes(secret);
  if (!isHidden(next) || isHidden(state)) return "";
  const reason = isUnknown(secret, solver) ? "is not in the word list" : "was too rare to be counted";
  return `${solver.lists.letters.upper(solver.words.spelled(secret))} fitted too, but ${reason}.`;
}

function describeChoice(turn: TurnFigures, context: TurnContext): string[] {
  const { solver, state, earlier, move, best, exact } = context;
  const [own, rival] = [turn.guess, turn.best].map((word) => solver.lists.letters.upper(word));
  const winChances = (): string[] => [move, best].map(({ rating }) => percent(rating.winChance ?? 0));
  switch (turn.verdict) {
    case Verdict.Illegal: {
      const { difficulty } = state.legal;
      return [`${own} is illegal in ${difficulty} mode, as it ${describeIgnoredClue(context, difficulty)}`];
    }
    case Verdict.Hopeless:
      return [
        `${own} could not win, and it was the last guess.`,
        explainProbe(own, context),
        describeLastChance(rival, context),
      ];
    case Verdict.Best:
      if (turn.before === 1 && move.rating.possible) return [`${describeOnlyWord(context)}.`];
      if (!exact) return ["No better move was found."];
      return [
        move.rating.fits || earlier.length === 0 ? "A best move." : "A best move, although it could not be the answer.",
      ];
    case Verdict.Risky: {
      if (best.rating.total !== null) {
        return [`${own} risked the game, which ${rival} was sure to win.`, describeLosses(own, context)];
      }
      const [ownChance, rivalChance] = winChances();
      return [
        `${own} risked the game more than ${rival}: the chance of winning was ${ownChance} against ${rivalChance}.`,
      ];
    }
    case Verdict.Unclear: {
      if (best.rating.total !== null) return [`${rival} was sure to win.`, describeLosses(own, context)];
      const [ownChance, rivalChance] = winChances();
      return [`The best play found wins ${ownChance} of games after ${own}, and ${rivalChance} after ${rival}.`];
    }
    case Verdict.Close:
      return [exact ? `Nearly as good as ${rival}.` : `The search rated it nearly as good as ${rival}.`];
    case Verdict.Costly:
      // A probe ignores clues on purpose, so that is a fault only where the best move keeps to them.
      return [best.rating.possible ? explainProbe(own, context) : "", explainCost(own, rival, context)];
  }
}

function describeLosses(own: string, { move, exact }: TurnContext): string {
  return `The best play ${exact ? "" : "found "}after ${own} loses ${percent(1 - (move.rating.winChance ?? 0))} of games.`;
}

function explainCost(own: string, rival: string, context: TurnContext): string {
  const { solver, state, earlier, move, best, exact } = context;
  const size = state.answers.length;
  if (size === 1) return `${describeOnlyWord(context)} was ${rival}.`;
  const [ownGroups, rivalGroups] = [move, best].map(
    ({ guess }) => solver.search.terms.split(state.answers, guess).length,
  );
  const words = state.fitting.length > size ? "likeliest words" : "words";
  const subject = best.rating.fits || earlier.length === 0 ? rival : `${rival}, not a possible answer,`;
  if (rivalGroups > ownGroups) {
    return rivalGroups === size
      ? `${subject} would have told ${size === 2 ? "both" : `all ${size}`} ${words} apart.`
      : `${subject} would have split the words into ${rivalGroups} groups, against ${ownGroups}.`;
  }
  const [ownChance, rivalChance] = [move, best].map(({ guess }) => chanceOf(guess, context));
  if (rivalChance >= 0.1 && rivalChance > 1.2 * ownChance) {
    return move.rating.possible
      ? `${rival} was likelier than ${own}: ${percent(rivalChance)} against ${percent(ownChance)}.`
      : `${rival} had ${withArticle(percent(rivalChance))} chance of winning at once.`;
  }
  return exact ? `${subject} would have left groups that are easier to finish.` : `The search rated ${rival} higher.`;
}

function describeOnlyWord({ state, solver }: TurnContext): string {
  if (state.fitting.length === 1) return "The only word left";
  return solver.words.isLikely(state.answers[0]) ? "The only likely word left" : "By far the likeliest word left";
}

function describeLastChance(rival: string, context: TurnContext): string {
  if (context.state.answers.length === 1) return `${describeOnlyWord(context)} was ${rival}.`;
  return `${rival} had ${withArticle(percent(context.best.rating.winChance ?? 0))} chance.`;
}

function explainProbe(own: string, context: TurnContext): string {
  const ignored = describeIgnoredClue(context, Difficulty.Strict);
  return ignored && `${own} ${ignored}`;
}

function describeIgnoredClue({ solver: { words, lists }, earlier, move }: TurnContext, rules: Difficulty): string {
  for (const clue of earlier) {
    const breach = findBreach(words.letters(move.guess), clue, rules);
    if (!breach) continue;
    const fact = describeBreach(breach, (letter) => lists.letters.upper(letter));
    return `ignored a clue from ${lists.letters.upper(clue.guess)}: ${fact[0].toLowerCase()}${fact.slice(1)}`;
  }
  return "";
}

/** Names a family such as `_ILL`, if it holds most of the candidates. */
function describeTrap({ words, lists }: Solver, { answers }: GameState): string {
  if (answers.length > MAX_TRAP_SIZE) return "";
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

function describeLuck(turn: TurnFigures, context: TurnContext): string {
  const { luck, before, after } = turn;
  const { solver, state, next, move, secret } = context;
  if (Math.abs(luck) < NOTABLE_LUCK) return "";
  const chance = chanceOf(move.guess, context);
  const odds = `${withArticle(percent(chance))} chance`;
  if (isWin(turn) && isUnknown(secret, solver)) return "";
  if (isWin(turn)) return luck < 0 || chance > 0.5 ? "" : `Lucky: ${chance > 0 ? odds : "a rare word was the answer"}.`;
  // One word left is the best that a miss can do, so the bad luck is then the miss itself.
  if (luck < 0 && (after === 1 || next.guessesLeft === 0))
    return chance > 0 ? `Unlucky: ${solver.lists.letters.upper(turn.guess)} had ${odds}.` : "";
  // Few candidates are no luck if the answer is not among them.
  if (luck > 0 && (next.guessesLeft === 0 || !next.answers.includes(secret))) return "";
  const verdict = luck > 0 ? "Lucky" : "Unlucky";
  if (next.answers.some((id) => !state.answers.includes(id))) {
    return `${verdict}: the marks left ${counted(after, "word")}, counting rare ones that now have a fair chance.`;
  }
  return after < before ? `${verdict}: the marks left ${formatNumber(after)} of the ${counted(before, "word")}.` : "";
}

function chanceOf(guess: number, { solver: { words }, state: { answers } }: TurnContext): number {
  return answers.includes(guess) ? words.weight(guess) / words.weightOf(answers) : 0;
}

const withArticle = (share: string): string => `${/^(8|11\D|18\D)/.test(share) ? "an" : "a"} ${share}`;
