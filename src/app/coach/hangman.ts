import type { Lexicon } from "../../find/lexicon.ts";
import type { Language } from "../../languages/language.ts";
import { Budget, type Clock, type Limits, type Progress } from "../../solve/budget.ts";
import { adviseLetter, type HangmanAdvice } from "../../solve/hangman/advice.ts";
import { entriesFitting, parseBoard, readDashes } from "../../solve/hangman/board.ts";
import { type Entry, EVERYDAY_SCORE } from "../../words/entry.ts";
import type { LanguageOptions } from "../../words/letters.ts";
import { openLexicon } from "../finder.ts";

export interface SolveHangmanOptions extends Limits, LanguageOptions {
  /** The word so far, with `_` for each hidden letter. */
  readonly pattern: string;
  /** The letters that missed. */
  readonly not?: string;
  /** The lives left. Default: six, less one for each miss. */
  readonly lives?: number;
  /** The possible words. Default: everyday built-in words or, where none of those fits, any built-in entry. */
  readonly lexicon?: Lexicon;
  /** Words that it cannot be. */
  readonly exclude?: readonly string[];
  readonly onProgress?: (progress: Progress) => void;
}

const USUAL_LIVES = 6;

/** The letter that wins the most words before the lives run out. */
export async function adviseHangman(
  language: Language,
  clock: Clock,
  options: SolveHangmanOptions,
): Promise<HangmanAdvice> {
  const budget = Budget.from(clock, options);
  const lexicon = options.lexicon ?? (await openLexicon(language));
  const { letters } = lexicon;
  const board = parseBoard(readDashes(options.pattern, lexicon), options.not ?? "", letters);
  const { lives = USUAL_LIVES - new Set(letters.of(board.missed)).size } = options;
  const excluded = new Set(options.exclude?.map((word) => letters.key(word)));
  const fitting = entriesFitting(board, lexicon).filter(
    ({ word }) => excluded.size === 0 || !excluded.has(letters.key(word)),
  );
  const entries = options.lexicon ? fitting : await likelyBuiltIn(fitting, language);
  return adviseLetter(board, entries, lives, letters, budget, ({ letter, wins }, proving, done) =>
    options.onProgress?.({ proving, done, guess: letter, total: wins }),
  );
}

async function likelyBuiltIn(fitting: readonly Entry[], language: Language): Promise<Entry[]> {
  const [blocked, played] = [await language.blockList(), new Set(await language.hangmanWords())];
  const all = fitting.filter(
    ({ word }) =>
      !word
        .toLowerCase()
        .split(/[ -]/)
        .some((part) => blocked.has(part)),
  );
  const isPlain = ({ word, kind }: Entry): boolean =>
    (kind === "word" || kind === "phrase") && (language.pack.capitalisesNouns || word === word.toLowerCase());
  const everyday = all.filter((entry) => played.has(entry.word) || (entry.score >= EVERYDAY_SCORE && isPlain(entry)));
  return everyday.length > 0 ? everyday : all;
}
