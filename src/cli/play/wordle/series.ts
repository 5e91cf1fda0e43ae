// From the options of `wordle` to the words of a sitting.

import { WordwrightError } from "../../../base/errors.ts";
import { groupBy, maxBy } from "../../../base/groups.ts";
import { counted } from "../../../base/phrases.ts";
import { Deck } from "../../../base/random.ts";
import {
  checkWordleAnswer,
  SHORT_LIST,
  type Vocabulary,
  wordleLength,
  wordleVocabulary,
} from "../../../games/vocabulary.ts";
import { Difficulty } from "../../../games/wordle/difficulty.ts";
import { Wordle, type WordleOptions } from "../../../games/wordle/wordle.ts";
import { newWordle, withEnglishGuesses } from "../../../library/games.ts";
import { loadWordleWords } from "../../../library/words.ts";
import type { Entry } from "../../../words/entry.ts";
import type { Letters } from "../../../words/letters.ts";
import { lettersFor } from "../../lists.ts";
import { tell } from "../../output.ts";
import { checkLanguageHasWords, loadOwnWords, type PlayOptions, randomFor } from "../options.ts";
import { dailyRound, type Rounds, recordedRound } from "../round.ts";
import type { GameHistory } from "../saving.ts";

export interface Options extends PlayOptions {
  readonly length?: number;
  readonly maxGuesses?: number;
  readonly hard?: boolean;
  readonly strict?: boolean;
  readonly daily?: boolean;
  readonly date?: string;
  readonly answer?: string;
  readonly challenge?: string;
  readonly anyGuess?: boolean;
  readonly review?: boolean;
  readonly practice?: boolean;
}

const USUAL_LENGTH = 5;
const PRACTICE_WORDS = ["anvil", "bloke", "crumb", "dutch", "fruit", "shirt"];

export async function wordleRounds(options: Options, history: GameHistory): Promise<Rounds<Wordle>> {
  const { length, date, maxGuesses, anyGuess, adversary, rounds = Infinity } = options;
  const difficulty = options.strict ? Difficulty.Strict : options.hard ? Difficulty.Hard : Difficulty.Normal;
  const rules = { difficulty, maxGuesses, anyGuess };
  if (options.answer !== undefined || options.challenge !== undefined) return setWord(options, rules, history);
  checkLanguageHasWords(options);
  if (options.daily || date !== undefined) {
    const { openDaily } = await import("../../../library/daily.ts");
    return { count: 1, deal: async () => dailyRound(await openDaily({ ...rules, length, date, store: history })) };
  }
  const letters = lettersFor(options);
  const own = await loadOwnWords(options);
  const words = await vocabularyOf(
    own,
    length ?? (own.english ? USUAL_LENGTH : bestLength(own.entries, letters)),
    letters,
  );
  if (words.answers.length === 0) throw noWords(options);
  const deck = new Deck(words.answers, randomFor(options));
  return {
    count: rounds,
    deal() {
      const game = new Wordle({ ...rules, answer: deck.draw(), words, adversary, letters });
      return recordedRound(game, history, own.entries);
    },
  };
}

export async function practiceWords(options: Options): Promise<string[]> {
  const letters = lettersFor(options);
  const { entries, english } = await loadOwnWords(options);
  const words = [...(english ? PRACTICE_WORDS : []), ...entries.map(({ word }) => word)];
  const playable = words.filter((word) => {
    const length = wordleLength(word, letters);
    return length && length === (options.length ?? length);
  });
  if (playable.length === 0) throw noWords(options);
  const left = words.length - playable.length;
  if (left > 0) tell(`Left out ${counted(left, "word")} not of ${options.length ?? "4 to 7"} letters.`);
  return playable;
}

/** The one round of `--answer` or `--challenge`. */
async function setWord(options: Options, rules: WordleOptions, history: GameHistory): Promise<Rounds<Wordle>> {
  const { answer, letters } =
    options.challenge === undefined
      ? { answer: options.answer?.trim() ?? "", letters: lettersFor(options) }
      : (await import("../../../games/wordle/challenge.ts")).parseChallenge(options.challenge);
  const length = checkWordleAnswer(answer, letters);
  if (length !== (options.length ?? length)) {
    throw new WordwrightError("bad-option", `The word has ${length} letters, but --length is ${options.length}.`);
  }
  const own = await loadOwnWords(options);
  const words = options.dict && (await vocabularyOf(own, length, letters));
  // The list knows how the word is written, accents and all.
  const listed = words?.answers.find(
    (word) => letters.key(word) === answer.toLowerCase() && !words.guesses.includes(answer),
  );
  const game = await newWordle({ ...rules, answer: listed ?? answer, letters, words });
  return { count: 1, deal: () => recordedRound(game, history, own.entries) };
}

async function vocabularyOf(
  { entries, english }: { entries: readonly Entry[]; english: boolean },
  length: number,
  letters: Letters,
): Promise<Vocabulary> {
  const own = wordleVocabulary(entries, length, letters);
  if (!english) return withEnglishGuesses(own, letters);
  const { answers, guesses } = await loadWordleWords(length);
  if (entries.length === 0) return { answers, guesses };
  const further = own.answers.filter((word) => !answers.includes(letters.key(word)));
  return { answers: answers.concat(further), guesses: guesses.concat(own.guesses) };
}

/** Five letters, unless the list has no such word. The owner of a short list is told that some words are left out. */
function bestLength(entries: readonly Entry[], letters: Letters): number {
  const hasUsual = entries.some(({ word }) => wordleLength(word, letters) === USUAL_LENGTH);
  if (hasUsual && entries.length > SHORT_LIST) return USUAL_LENGTH;
  const byLength = groupBy(entries, ({ word }) => wordleLength(word, letters));
  byLength.delete(undefined);
  const length = hasUsual ? USUAL_LENGTH : (maxBy(byLength, ([, group]) => group.length)?.[0] ?? USUAL_LENGTH);
  const count = byLength.get(length)?.length ?? 0;
  if (count > 0 && count < entries.length) {
    tell(
      `Playing the ${counted(count, "word")} of ${length} letters, out of ${entries.length}. --length 4 to 7 picks others.`,
    );
  }
  return length;
}

function noWords({ dict = ["the built-in list"], length }: Options): WordwrightError {
  return new WordwrightError("no-words", `There is no word of ${length ?? "4 to 7"} letters in ${dict.join(" or ")}.`);
}
