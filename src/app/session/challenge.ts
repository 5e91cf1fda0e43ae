import { challengeIdOf, parseChallenge } from "../../games/wordle/challenge.ts";
import type { WordleDealOptions } from "../../games/wordle/kind.ts";
import { type OwnWords, WordSource } from "../word-source.ts";
import { deal } from "./deal.ts";
import type { Series, SessionContext } from "./series.ts";

/** The one game of a challenge. `own` words are accepted as guesses. */
export function challengeSeries(
  context: SessionContext,
  codeOrLink: string,
  rules: Omit<WordleDealOptions, "answer">,
  own?: OwnWords,
): Series<"wordle"> {
  const { answer, letters } = parseChallenge(codeOrLink);
  const words = new WordSource(context.language(letters.lang), own);
  const id = challengeIdOf(codeOrLink);
  return {
    name: id,
    current: async (previous) => previous ?? deal(context, "wordle", words, { ...rules, answer }, id),
  };
}
