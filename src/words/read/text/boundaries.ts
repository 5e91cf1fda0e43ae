// Where a word ends and its hint begins, in lines that have no spaced punctuation between them. Any one line could also
// be a phrase, so a boundary counts only if nearly all lines have it, or the user has said that there are two columns.

export interface Boundary {
  /** Its groups are the word and the hint. */
  readonly pattern: RegExp;
  /** Whole entries often look like this too, so lines are cut here only on request. */
  readonly isWeak?: boolean;
}

const LATIN = "a-zA-ZÀ-ɏḀ-ỿ";
const OTHER_SCRIPT = "\\u0370-\\u1cff\\u3040-\\ud7ff";

/** The clearest first. */
export const BOUNDARIES: readonly Boundary[] = [
  // `QI the life force`, `ICE CREAM Cold treat`
  { pattern: /^([A-ZÀ-Þ]{2,}(?: [A-ZÀ-Þ]{2,})*) +([a-z[(<{].*|[A-Z][a-z].*|[AI] [a-z].*)$/ },
  // `abate verb to lessen`
  { pattern: /^(\S+(?: \S+)?) +((?:noun|verb|adjective|adverb|preposition|n|v|adj|adv|prep) .+)$/ },
  // `cat 猫`, `кошка cat`
  { pattern: new RegExp(`^([${LATIN}][${LATIN}' -]*?) *([${OTHER_SCRIPT}].*)$`) },
  { pattern: new RegExp(`^([${OTHER_SCRIPT}][${OTHER_SCRIPT} -]*?) +([${LATIN}].*)$`) },
  // `island We sailed to the island.`
  { pattern: /^([a-zß-ÿ'’-]+)[.,]? +([A-ZÀ-Þ].* .+[.!?])$/ },
  // `candid-honest and direct`
  { pattern: /^([^\s-]+)-([^\s:=]+ [^-–—=].*)$/ },
  // `cat/chat`, `Cat-Katze`
  { pattern: /^([^/]+)\/([^/]+)$/, isWeak: true },
  { pattern: /^([^-]+)-(.+)$/, isWeak: true },
  // `owl a night bird`
  { pattern: /^(\S+) +((?:an?|the|to) \S+ .+)$/, isWeak: true },
];
