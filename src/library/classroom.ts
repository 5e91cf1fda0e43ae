import * as v from "valibot";
import { checkOptions, checkValue, flag, iterable, oneOf, rule, text } from "../base/options.ts";
import type { Random } from "../base/random.ts";
import * as sets from "../make/class-set.ts";
import { SET_GAMES } from "../make/class-set.ts";
import * as lessons from "../make/lesson.ts";
import * as selection from "../make/select-words.ts";
import * as worksheets from "../make/worksheet.ts";
import { DEFAULT_LANGUAGE } from "../words/letters.ts";
import type { Listed } from "../words/word-list.ts";
import { checkEntries, checkHinted, type HintedWord, ListOption, RandomOption } from "./checks.ts";

/** A class set. Only its words are required. */
type SetOptions = Partial<Omit<sets.ClassroomSet, "words">> & { readonly words: Iterable<HintedWord> };

const SET_OPTIONS = {
  title: text,
  game: oneOf(SET_GAMES),
  lang: text,
  words: ListOption,
};
const LessonOption = rule("what startLesson gave", (lesson) =>
  v.is(v.object({ words: v.array(text), solved: v.array(flag) }), lesson),
);

function checkSet(call: string, set: SetOptions): sets.ClassroomSet {
  const {
    title = "",
    game = "hangman",
    lang = DEFAULT_LANGUAGE,
    words,
  } = checkOptions(call, set, SET_OPTIONS, ["words"]);
  return { title, game, lang, words: checkHinted(call, words).map(({ word, hint = "" }) => ({ word, hint })) };
}

const checkLesson = (lesson: lessons.Lesson): lessons.Lesson => checkValue("The lesson", lesson, LessonOption);
const checkRandom = (random: Random): Random => checkValue("The random source", random, RandomOption);

/** The words of a list or a text that go into a set. */
export function selectWords(list: Iterable<Listed>, options: selection.SelectionOptions = {}): selection.Selection {
  const wordSet = rule("a Set", (value) => value instanceof Set);
  checkOptions("selectWords", options, { prose: flag, blocked: wordSet, preferred: wordSet });
  return selection.selectWords(checkEntries("selectWords", list), options);
}

/** The whole set as letters and digits, in which no word can be read. */
export async function makeSetCode(set: SetOptions): Promise<string> {
  return sets.makeSetCode(checkSet("makeSetCode", set));
}

/** A question for each word of a set, in a random order. */
export function makeWorksheet(set: SetOptions, random: Random = Math.random): worksheets.Question[] {
  return worksheets.makeWorksheet(checkSet("makeWorksheet", set), checkRandom(random));
}

/** One pass through some words, in a random order. */
export function startLesson(words: Iterable<string>, random: Random = Math.random): lessons.Lesson {
  return lessons.startLesson(checkValue("The words", words, iterable("a list of words")), checkRandom(random));
}

/** The word to play now, or `undefined` when the lesson is over. */
export function currentWord(lesson: lessons.Lesson): string | undefined {
  return lessons.currentWord(checkLesson(lesson));
}

export function finishWord(lesson: lessons.Lesson, solved: boolean): lessons.Lesson {
  return lessons.finishWord(checkLesson(lesson), checkValue("Whether the word was solved", solved, flag));
}

export function missedWords(lesson: lessons.Lesson): string[] {
  return lessons.missedWords(checkLesson(lesson));
}
