import { WordwrightError } from "../../base/errors.ts";
import { seal, unseal } from "../../base/seal.ts";
import { DEFAULT_LANGUAGE, Letters } from "../../words/letters.ts";
import { makeChallengeId } from "../history/ids.ts";
import { checkWordleAnswer } from "../vocabulary.ts";

/** A word that one player sets for another. It can be passed to `new Wordle` as it is. */
export interface Challenge {
  readonly answer: string;
  readonly letters: Letters;
}

export function makeChallenge(word: string, letters: Letters): string {
  const answer = String(word).trim().normalize();
  checkWordleAnswer(answer, letters);
  return seal(new TextEncoder().encode(letters.lang === DEFAULT_LANGUAGE ? answer : `${answer}:${letters.lang}`));
}

/** Reads a code, or a link that ends in one. */
export function parseChallenge(codeOrLink: string): Challenge {
  const code = String(codeOrLink).trim().split(/[/#=]/).at(-1) ?? "";
  const [answer, lang] = new TextDecoder().decode(unseal(code)).split(":");
  try {
    const letters = new Letters(lang);
    checkWordleAnswer(answer, letters);
    return { answer, letters };
  } catch (cause) {
    throw new WordwrightError("bad-code", "This code is not a Wordle challenge.", { cause });
  }
}

/** The id that a challenge has however its code was typed or pasted, so that it counts once. */
export function challengeIdOf(codeOrLink: string): string {
  const { answer, letters } = parseChallenge(codeOrLink);
  return makeChallengeId(makeChallenge(answer, letters));
}
