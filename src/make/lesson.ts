// One pass through a set: every word once, in a random order. It is plain data, so that it can be saved.
import { type Random, shuffled } from "../base/random.ts";

export interface Lesson {
  readonly words: readonly string[];
  /** Whether each word played so far was solved. */
  readonly solved: readonly boolean[];
}

/** To replay a lesson's misses, start another with its `missedWords`. */
export function startLesson(words: Iterable<string>, random: Random): Lesson {
  return { words: shuffled(new Set(words), random), solved: [] };
}

/** The word to play now, or `undefined` when the lesson is over. */
export function currentWord({ words, solved }: Lesson): string | undefined {
  return words[solved.length];
}

export function finishWord(lesson: Lesson, solved: boolean): Lesson {
  return currentWord(lesson) === undefined ? lesson : { ...lesson, solved: [...lesson.solved, solved] };
}

export function missedWords({ words, solved }: Lesson): string[] {
  return words.filter((_, at) => solved[at] === false);
}
