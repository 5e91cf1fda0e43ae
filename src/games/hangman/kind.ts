import { WordwrightError } from "../../base/errors.ts";
import { flag, text, wholeNumber } from "../../base/options.ts";
import { GAME_OVER, RefusalReason, refuse } from "../game.ts";
import type { DealOptions, GameKind, GameWords, Tally } from "../kind.ts";
import { isHangmanWord } from "../vocabulary.ts";
import { Hangman, SAVED_HANGMAN_FIELDS, type SavedHangman, type Slot } from "./hangman.ts";
import { SECRET_OPTIONS, type SecretOptions } from "./levels.ts";
import {
  describeHangmanEnd,
  describeHangmanKnowledge,
  describeModes,
  describePicture,
  shareHangman,
} from "./sentences.ts";

export interface HangmanDealOptions extends DealOptions, SecretOptions {
  /** 6 unless given. */
  readonly lives?: number;
  /** Swap the secret for any word that fits what has been shown. */
  readonly adversary?: boolean;
}

export interface HangmanBoard {
  readonly slots: readonly Slot[];
  readonly lives: number;
  readonly livesLeft: number;
  readonly misses: readonly string[];
  /** The balloons, in words. */
  readonly picture: string;
}

const HIDDEN: Slot = { text: "", letter: "?", shown: false };

export const hangman: GameKind<Hangman, HangmanDealOptions, HangmanBoard, Tally> = {
  title: "Hangman",
  optionSchemas: { ...SECRET_OPTIONS, answer: text, lives: wholeNumber(1), adversary: flag },
  savedFields: SAVED_HANGMAN_FIELDS,
  hintOffers: [
    { name: "clue", label: "Hint" },
    { name: "letter", label: "Buy a letter for a life" },
  ],
  canPlay: isHangmanWord,
  secretOptions: ({ level, theme }) => ({ level, theme }),

  async deal(source, { answer, lives, adversary, level, theme }, draw) {
    const choice = { level, theme };
    const words = answer === undefined ? await source.secrets(choice) : adversary ? await rivalsIn(source, choice) : [];
    answer ??= draw(words);
    if (answer === undefined) throw new WordwrightError("no-words", "Your lists have no word that Hangman can use.");
    return new Hangman({ ...choice, answer, lives, letters: source.letters, rivals: adversary ? words : undefined });
  },

  async restore(saved, source, options) {
    return Hangman.restore(
      saved as SavedHangman,
      saved.adversary ? await rivalsIn(source, { ...options, ...saved }) : [],
    );
  },

  async hint(game, sources, offer) {
    if (game.isOver) return GAME_OVER;
    if (offer === "letter" || (offer !== "clue" && game.clueGiven)) return game.hint();
    const clue = await sources.clue(game);
    if (offer !== "clue") return game.hint(clue);
    // Asking for the clue never costs a life, however often it is done.
    if (!clue) return refuse(RefusalReason.NoHint, "This word has no clue. You can buy a letter for a life.");
    return game.clueGiven ? { ok: true, message: clue } : game.hint(clue);
  },

  board(game) {
    const { lives, livesLeft, misses, isOver } = game;
    const slots = game.slots.map((slot) => (slot.shown || isOver ? slot : HIDDEN));
    return { slots, lives, livesLeft, misses, picture: describePicture(game) };
  },

  describeModes,
  describeKnowledge: describeHangmanKnowledge,
  describeEnd: describeHangmanEnd,
  share: shareHangman,
  figures: (tally) => tally,
};

/** An adversary with no words to choose from keeps to the one that it has. */
async function rivalsIn(source: GameWords, choice: SecretOptions): Promise<readonly string[]> {
  return source.hasWords ? source.secrets(choice) : [];
}
