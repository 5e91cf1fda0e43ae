import * as v from "valibot";
import { hash } from "../../base/hash.ts";
import { type Game, GameStatus } from "../../games/game.ts";
import { GAME_NAMES, kindOf } from "../../games/registry.ts";
import { type ClassroomSet, parseSetCode } from "../../make/class-set.ts";
import { currentWord, finishWord, missedWords, startLesson } from "../../make/lesson.ts";
import { articleSplitter } from "../../words/articles.ts";
import { DEFAULT_SCORE } from "../../words/entry.ts";
import { WordSource } from "../word-source.ts";
import { type LessonProgress, lessonBookmark, lessonGameId, type Pass, ProgressSchema } from "./bookmarks.ts";
import { deal } from "./deal.ts";
import type { Deal, Series, SessionContext } from "./series.ts";

/** The words of a class set, each once, in a random order. After the last word, the series stays on that one. */
export class LessonSeries implements Series {
  readonly name: string;
  readonly #context: SessionContext;
  readonly #words: WordSource;
  #progress!: LessonProgress;

  private constructor(
    context: SessionContext,
    readonly set: ClassroomSet,
    code: string,
  ) {
    const entries = set.words.map(({ word, hint }) => ({ word, score: DEFAULT_SCORE, definition: hint }));
    this.name = lessonBookmark(hash(new TextEncoder().encode(code.replace(/\s/g, "").toLowerCase())));
    this.#context = context;
    this.#words = new WordSource(context.language(set.lang), { entries });
  }

  static async open(context: SessionContext, code: string): Promise<LessonSeries> {
    return new LessonSeries(context, await parseSetCode(code), code);
  }

  get progress(): LessonProgress {
    return this.#progress;
  }

  async current(previous?: Deal): Promise<Deal> {
    const stored = await this.#context.bookmarks.get(this.name);
    if (v.is(ProgressSchema, stored)) this.#progress = stored;
    else await this.#keep({ pass: this.#startPass(this.#allWords) });
    const { pass } = this.#progress;
    const id = lessonGameId(pass);
    if (id === previous?.id) return previous;
    const { language, letters } = this.#words;
    const word = currentWord(pass) ?? pass.words[pass.words.length - 1];
    const { noun: answer } = articleSplitter(this.set.words, letters.lang)(word);
    const game =
      [this.set.game, ...GAME_NAMES].find((name) => kindOf(name).canPlay?.(answer, letters)) ?? this.set.game;
    // The set alone has too few words to guess with.
    const options = { answer, anyGuess: !language.canSpell(answer) };
    return { ...(await deal(this.#context, game, this.#words, options, id)), fromTeacher: true };
  }

  async advance({ isOver, status }: Game): Promise<void> {
    const { pass } = this.#progress;
    if (isOver) await this.#keep({ pass: { ...pass, ...finishWord(pass, status === GameStatus.Won) } });
  }

  /** Starts a new pass through all the words, or through those that this pass missed. */
  async restart(which: "all" | "missed"): Promise<void> {
    const { pass, previous } = this.#progress;
    const words = which === "all" ? this.#allWords : missedWords(pass);
    // After a double tap, the pass to bring back is still the one that was played.
    if (words.length > 0) await this.#keep({ pass: this.#startPass(words), previous: previous ?? pass });
  }

  async undoRestart(): Promise<void> {
    const { previous } = this.#progress;
    if (previous) await this.#keep({ pass: previous });
  }

  get #allWords(): string[] {
    return this.set.words.map(({ word }) => word);
  }

  #startPass(words: readonly string[]): Pass {
    return { id: this.#context.newId(), ...startLesson(words, this.#context.random) };
  }

  async #keep(progress: LessonProgress): Promise<void> {
    this.#progress = progress;
    await this.#context.bookmarks.set(this.name, progress);
  }
}
