import { Letters } from "./letters.ts";

export const BLANK = "____";

const TOKEN = /[\p{L}\p{N}][\p{L}\p{N}\p{M}\p{Cf}]*/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** What may follow a short stem in English, after any doubled consonant. */
const ENGLISH_ENDING = /^(?:.?|e[sdn]|ers?|est|ings?|y|ie[sdr]|ly|ful|less|ness)$/;
const ENGLISH_SUFFIX = /(?:ing|ion|e[der]|ly|ful|less|ness)$/;
/** These give nothing away, and a sentence is hard to read without them. */
const FILLERS = new Set(["the", "and", "for", "that", "with"]);

const letters = new Letters();
/** Folds more than any language does, since blanking an extra word is better than giving the answer away. */
const fold = (text: string): string => letters.key(text.toLowerCase()).replaceAll("ı", "i");

/**
 * `text` with a blank for `word`, for each word of it if it is a phrase, and for whatever looks like another form of
 * the same stem: `baker` blanks `Baking`. It goes by spelling alone, so it works in any language.
 * `matches` is another test of a token of the text against a part of the word. It gets both folded.
 */
export function blankOut(text: string, word: string, matches = resembles): string {
  const secrets = [partsOf(word).join(""), ...tellingParts(word)].filter(Boolean);
  const unspaced = (word.normalize().match(TOKEN) ?? []).filter((part) => UNSPACED.test(part));
  const rest = unspaced.reduce((result, part) => result.normalize().replaceAll(part, BLANK), text);
  return rest.replace(TOKEN, (token) => {
    const folded = fold(token);
    return secrets.some((secret) => folded === secret || matches(folded, secret)) ? BLANK : token;
  });
}

const partsOf = (word: string): string[] => (word.match(TOKEN) ?? []).map(fold);

/** The words of a phrase that tell something of it, folded. */
export function tellingParts(word: string): string[] {
  const telling = partsOf(word).filter((part) => part.length > 2 && !FILLERS.has(part));
  return telling.length > 0 ? telling : partsOf(word);
}

export function resembles(token: string, secret: string): boolean {
  const stem = secret.replace(ENGLISH_SUFFIX, "");
  return shareStem(token, secret) || (stem.length >= 4 && token.includes(stem));
}

function shareStem(token: string, secret: string): boolean {
  if (FILLERS.has(token)) return false;
  const [short, long] = token.length < secret.length ? [token, secret] : [secret, token];
  if (short.length >= 4 && long.includes(short)) return true;
  let shared = 0;
  while (shared < short.length && short[shared] === long[shared]) shared++;
  if (shared >= 4) return shared >= Math.min(6, short.length - 2);
  const endings = [short.slice(shared), long.slice(shared)];
  if (/^[a-z\d]+$/.test(secret)) {
    // `go` has `going` and `try` has `tried`, but `be` does not have `bed`.
    if (shared === 2) return /^(?:,ing|,es|y,ie[sdr]|ie,ying|e,(?:ing|able))$/.test(endings.join());
    const undoubled = endings.map((ending) => (ending[0] === short[2] ? ending.slice(1) : ending));
    return shared === 3 && undoubled.every((ending) => ENGLISH_ENDING.test(ending));
  }
  // One Hangul letter is a syllable, and can be a whole noun.
  const stem = /\p{sc=Hangul}/u.test(secret) ? Math.min(2, secret.length) : 3;
  return shared >= stem && endings[0].length <= 1 && endings[1].length <= 3;
}
