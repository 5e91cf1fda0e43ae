import { LATIN } from "../../words/letters.ts";
import { type Headwords, RANKS, UNKNOWN } from "./headwords.ts";
import { keyOfToken } from "./words.ts";

/** The token's key or, if the dictionary lacks that, the commonest word that is one slip of the fingers away. */
export function correctSpelling(headwords: Headwords, token: string): string {
  const key = keyOfToken(token);
  if (!/^[a-z]{4,20}$/.test(key) || headwords.find(key) !== UNKNOWN) return key;
  let [best, bestRank] = [key, RANKS];
  for (let at = 0; at <= key.length; at++) {
    const [start, rest] = [key.slice(0, at), key.slice(at)];
    const changed = [...LATIN].flatMap((letter) => [letter + rest, letter + rest.slice(1)]);
    for (const end of [...changed, rest.slice(1), rest.slice(1, 2) + rest.slice(0, 1) + rest.slice(2)]) {
      const rank = headwords.ranks[headwords.find(start + end)] || RANKS;
      if (rank < bestRank) [best, bestRank] = [start + end, rank];
    }
  }
  return best;
}
