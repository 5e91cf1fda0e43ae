// The longer entries that answers make with words of the clue: `Roger Federer` for "Tennis great Federer", `call it a
// day` for "Call ___ day", and `cannonade` for "Suffix with cannon". They are found in the list that is being searched.
import type { CandidateSet } from "../../words/index/candidate-set.ts";
import type { Codes } from "../../words/index/length-index.ts";
import type { WordList } from "../../words/word-list.ts";
import { hashOf } from "../hash-index.ts";
import type { Frame, ParsedClue } from "./clue.ts";
import { keyOf } from "./key.ts";

/** `blank` fills the clue's blank with whole words, and `affix` joins a word of the clue with no space. */
export const COMPLETION_TYPES = ["blank", "affix", "name"] as const;

export interface Completion {
  readonly entry: string;
  readonly type: (typeof COMPLETION_TYPES)[number];
  /** From 0 to 1. It is higher for a common entry, and for one that has much of the clue. */
  readonly strength: number;
  /** The bits of the clue's telling words that the entry has. */
  readonly mask: number;
}

/** An entry that has a frame's letters around some others. */
interface Framed {
  readonly list: WordList;
  readonly id: number;
  readonly frame: Frame;
}

export class Completions {
  readonly #clue: ParsedClue;
  /** By the answer's length, and then by the hash of its letters. Most are no answer, so their text is not read yet. */
  readonly #framed: Map<number, Framed[]>[] = [];
  readonly #found = new Map<string, Completion>();

  constructor(clue: ParsedClue) {
    this.#clue = clue;
  }

  /** Looks in the set's list for the entries that its candidates could complete. */
  search(set: CandidateSet): void {
    const byHash = new Map<number, Framed[]>();
    for (const frame of this.#clue.frames.filter((each) => this.#isWorthTrying(each, set))) {
      const { before, after } = frame;
      const length = before.length + set.length + after.length;
      const { ids, codes } = set
        .allOfLength(length)
        .withLetters([...before, ...new Array(set.length), ...after])
        .spellings();
      for (let row = 0; row < ids.length; row++) {
        const hash = hashOf(codes, row * length + before.length, set.length);
        byHash.set(hash, [...(byHash.get(hash) ?? []), { list: set.list, id: ids[row], frame }]);
      }
    }
    this.#framed[set.length] = byHash;
  }

  /** The strongest completion by the answer whose letters start at `codes[start]`. */
  find(codes: Codes, start: number, length: number): Completion | undefined {
    const byHash = this.#framed[length];
    const framed = byHash?.size ? byHash.get(hashOf(codes, start, length)) : undefined;
    if (!framed) return undefined;
    const key = String.fromCharCode(...codes.subarray(start, start + length));
    const [best] = framed.flatMap((each) => this.#judge(each, key) ?? []).sort((a, b) => b.strength - a.strength);
    if (best) this.#found.set(key, best);
    return best;
  }

  /** What `find` gave for an answer, if it has been asked. */
  recall(key: string): Completion | undefined {
    return this.#found.get(key);
  }

  #judge({ list, id, frame }: Framed, key: string): Completion | undefined {
    const { before, after, mask } = frame;
    const { word, score, offensive } = list.entry(id);
    if (offensive || keyOf(word) !== before + key + after) return undefined;
    const ends = [0];
    for (const part of word.split(/[ -]/)) ends.push(ends[ends.length - 1] + keyOf(part).length);
    const standsApart = ends.includes(before.length) && ends.includes(before.length + key.length);
    const strength = (0.4 + 0.6 * this.#clue.shares[mask]) * (0.6 + 0.4 * Math.min(1, score / 50));
    if (this.#clue.blank) return { entry: word, type: standsApart ? "blank" : "affix", strength, mask };
    if (this.#asksForAffix(frame)) return { entry: word, type: "affix", strength, mask };
    return standsApart && list.kind(id) === "name" ? { entry: word, type: "name", strength, mask } : undefined;
  }

  /** That an answer makes a phrase with an ordinary word of the clue says little, and takes time to find out. */
  #isWorthTrying(frame: Frame, set: CandidateSet): boolean {
    const { blank, names } = this.#clue;
    if (blank || frame.mask & names || this.#asksForAffix(frame)) return true;
    // The first keyword may have a capital whatever it is, so the list decides whether it is a name.
    if (frame.mask !== 1) return false;
    const letters = [...(frame.before || frame.after)];
    return (set.allOfLength(letters.length).withLetters(letters).entries()[0]?.kind ?? "name") === "name";
  }

  #asksForAffix({ before }: Frame): boolean {
    return (before ? this.#clue.signs.suffix : this.#clue.signs.prefix) === 1;
  }
}
