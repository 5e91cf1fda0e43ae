// A teacher's set of words, and the code that carries it in a link.

import * as v from "valibot";
import { WordwrightError } from "../base/errors.ts";
import { listed } from "../base/phrases.ts";
import { seal, unseal } from "../base/seal.ts";
import { GAME_NAMES, type GameName, kindOf } from "../games/registry.ts";
import { isHangmanWord } from "../games/vocabulary.ts";
import { Letters } from "../words/letters.ts";

export const MAX_SET_WORDS = 100;
export const MAX_HINT_LENGTH = 300;
export const MAX_TITLE_LENGTH = 80;
/** More than the largest set takes, as a code or unpacked. */
const MAX_SIZE = 400_000;

/** The games that are played on one word at a time. */
export const SET_GAMES = GAME_NAMES.filter((name) => kindOf(name).canPlay);

export interface SetWord {
  readonly word: string;
  /** May be empty. */
  readonly hint: string;
}

export interface ClassroomSet {
  readonly title: string;
  /** In a Wordle set, a word that Wordle cannot take is played as Hangman. */
  readonly game: GameName;
  readonly lang: string;
  readonly words: readonly SetWord[];
}

const text = (name: string, most: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(most, `${name} can have at most ${most} characters.`));

const WordSchema = v.tuple([
  v.pipe(v.string(), v.check(isHangmanWord, "Each word needs a letter, and must fit on a line.")),
  text("A hint", MAX_HINT_LENGTH),
]);

/** A set as its code holds it: a version, then the fields without their names. */
const PackedSchema = v.tuple([
  v.literal(1),
  text("A title", MAX_TITLE_LENGTH),
  v.picklist(SET_GAMES, `The game is ${listed(SET_GAMES, "or")}.`),
  text("A language code", 35),
  v.pipe(
    v.array(WordSchema),
    v.minLength(1, "A set needs at least one word."),
    v.maxLength(MAX_SET_WORDS, `A set can have at most ${MAX_SET_WORDS} words.`),
    v.check((words) => new Set(words.map(([word]) => word)).size === words.length, "A word is in the set twice."),
  ),
]);

/** Whether two spellings are one word of a set. Accents tell words apart, and capitals do not. */
export function isSameWord(first: string, second: string, lang: string): boolean {
  return first.toLocaleLowerCase(lang) === second.toLocaleLowerCase(lang);
}

/** The whole set as letters and digits, in which no word can be read. */
export async function makeSetCode({ title, game, lang, words }: ClassroomSet): Promise<string> {
  const packed = [1, title, game, new Letters(lang).lang, words.map(({ word, hint }) => [word, hint])];
  const { issues } = v.safeParse(PackedSchema, packed);
  if (issues) throw new WordwrightError("bad-option", issues[0].message);
  return seal(await transform(JSON.stringify(packed), new CompressionStream("deflate-raw")));
}

export async function parseSetCode(code: string): Promise<ClassroomSet> {
  const notASet = (cause?: unknown): WordwrightError =>
    new WordwrightError("bad-code", "This code is not a classroom set.", { cause });
  if (String(code).length > MAX_SIZE) throw notASet();
  const packed = Uint8Array.from(unseal(code));
  try {
    const json = new TextDecoder().decode(await transform(packed, new DecompressionStream("deflate-raw")));
    const [, title, game, lang, words] = v.parse(PackedSchema, JSON.parse(json));
    return { title, game, lang: new Letters(lang).lang, words: words.map(([word, hint]) => ({ word, hint })) };
  } catch (cause) {
    throw notASet(cause);
  }
}

/** Stops at the size limit, since a few bytes can unpack to very many. */
async function transform(input: BlobPart, stream: GenericTransformStream): Promise<Uint8Array> {
  const reader = new Blob([input]).stream().pipeThrough<Uint8Array>(stream).getReader();
  const bytes: number[] = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    if (bytes.length + read.value.length > MAX_SIZE) throw new RangeError("The data is too large.");
    for (const byte of read.value) bytes.push(byte);
  }
  return Uint8Array.from(bytes);
}
