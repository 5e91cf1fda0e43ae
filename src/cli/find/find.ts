import { type Command, Option } from "commander";
import { type DescribedMatch, runSearch, type SearchRequest } from "../../app/finder.ts";
import type { Lexicon } from "../../find/lexicon.ts";
import { describeHidden, FEW_MATCHES } from "../../find/matches.ts";
import { SORT_ORDERS } from "../../find/options.ts";
import { languageOf } from "../../library/platform.ts";
import { clip, printColumns, printRest, screenful, screenRows } from "../columns.ts";
import { addExamples, wholeNumber } from "../command.ts";
import { addDictOption, addReadingOptions } from "../lists.ts";
import { Exit, paint, print, printAll, printJson, tell } from "../output.ts";
import { type LexiconOptions, lexiconFor } from "./lexicon.ts";
import { addEntryOptions } from "./options.ts";

interface Options extends LexiconOptions, SearchRequest {
  readonly count?: boolean;
  readonly letters?: boolean;
  readonly json?: boolean;
}

const SYNTAX = `
Queries (put them in quotes):
  ? . _   one letter            *        any letters, or none
  @ #     vowel, consonant      [ab] [^ab]  one of, none of
  1 to 9  codeword letters      /abc     anagram; ? is a blank
  */abc   words from a rack     7: 7-9:  length, as a prefix
  ~abc    reversed              %abc     one letter changed
  ! & |   not, and, or          (3,5)    enumeration, at the end
  (ab|c)  alternatives          1 12 26  codeword numbers, spaced`;

export function define(command: Command): void {
  command
    .argument("[query...]", "a pattern, an anagram or a combination of them")
    .option("--means <text>", "rank the matches by a clue or a definition")
    .option("--related", "keep only the matches that --means gave evidence for")
    .option("--not <letters>", "these letters are not in the word")
    .option("--hangman", "a letter that is shown cannot also fill a blank")
    .option("--hidden-in <text>", "only words hidden in the text, forwards or backwards")
    .option("--rhymes <word>", "only entries that rhyme with the word")
    .option("--sounds-like <word>", "only entries that are said like the word")
    .option("--join", "also try two common words joined")
    .addOption(new Option("--sort <order>", "the order (default: score, commonest first)").choices(SORT_ORDERS))
    .option("--limit <n>", "show at most this many", wholeNumber(1))
    .option("--count", "print only the number of matches")
    .option("--letters", "show which letters can stand in each open square")
    .option("--define", "add a definition to each match")
    .option("--json", "print JSON")
    .addHelpText("after", SYNTAX)
    .action(find);
  addReadingOptions(addDictOption(addEntryOptions(command)));
  addExamples(command, {
    'find "c?o??w??d"': "Fill a crossword slot.",
    'find "?e??n" --means fruit': "Use the clue as well.",
    'find "/amicerec (3,5)"': "Solve an anagram with its enumeration.",
    'find "7-:*/retains??"': "Long words from a rack with two blanks.",
    'find "????" --rhymes blue': "Rhymes of four letters.",
    "find th__e --hangman --not r": "Narrow a game of Hangman.",
  });
}

async function find(pieces: string[], options: Options): Promise<void> {
  const query = pieces.length > 0 ? pieces.join(" ") : undefined;
  const lexicon = await lexiconFor(options, query);
  const onScreen = process.stdout.isTTY && !options.json;
  const { means, related, not, hangman, hiddenIn, join, kind, minScore, offensive, sort, define } = options;
  const screenLimit = means === undefined ? screenful() : screenRows();
  const { count, matches, hidden, squares } = await runSearch(lexicon, languageOf(lexicon.letters), {
    ...{ query, means, related, not, hangman, hiddenIn, join, kind, minScore, offensive, sort, define },
    rhymes: options.rhymes,
    soundsLike: options.soundsLike,
    limit: options.count ? 0 : (options.limit ?? (onScreen ? screenLimit : Infinity)),
    explain: onScreen || options.json,
    squares: options.letters,
  });
  const isQuiet = options.json || options.count;
  if (hidden && count < FEW_MATCHES && !isQuiet) tell(`${describeHidden(hidden)} Add --offensive to show slurs.`);
  if (count === 0) {
    process.exitCode = Exit.NoResult;
    if (!isQuiet) return hidden ? undefined : tell(noMatch(query, options));
  }

  if (options.json) printJson({ count, matches, hidden, letters: squares });
  else if (options.count) print(String(count));
  else if (squares) {
    for (const { position, letters } of squares) {
      print(
        `${position}: ${letters.map(({ letter, count }) => `${letter} ${paint("dim", String(count))}`).join(", ")}`,
      );
    }
  } else if (onScreen) show(matches, count, lexicon, options);
  else await printAll(matches.map((match) => plainLine(match, options)));
}

function noMatch(query: string | undefined, { ban, join, means, related, rhymes }: Options): string {
  if (/--|-.-/.test(query ?? "")) return "No matches. Write ? for an unknown letter: a dash is a break between words.";
  if (related) return "No match is known to be related to that meaning. Leave out --related to rank every match.";
  if (means !== undefined && !query) return "Nothing is known to be related to that meaning. Try other words.";
  if (ban) return "No matches that are not banned.";
  if (rhymes !== undefined && !query) return `No entry is known to rhyme with "${rhymes}".`;
  return join ? "No matches." : "No matches. Add --join to try two words joined.";
}

function plainLine({ word, madeUp, definition }: DescribedMatch, { define }: Options): string {
  if (madeUp) return `${word}\t(made up)`;
  return define && definition ? `${word}\t${definition}` : word;
}

function show(
  results: readonly DescribedMatch[],
  count: number,
  { letters }: Lexicon,
  { define, limit }: Options,
): void {
  const items = results.map(({ word, madeUp, blanks, leftover, definition, reason }) =>
    [
      define || reason ? paint("bold", word) : word,
      madeUp && paint("dim", "(made up)"),
      blanks && paint("cyan", `+${letters.upper(blanks)}`),
      leftover && paint("dim", `−${letters.upper(leftover)}`),
      define ? definition && clip(definition, word.length + 1) : reason && paint("dim", clip(reason, word.length + 1)),
    ]
      .filter(Boolean)
      .join(" "),
  );
  const shown = printColumns(items, limit !== undefined);
  if (results.some(({ blanks, leftover }) => blanks || leftover)) print(paint("dim", "+ from a blank, − left over"));
  if (shown < count) printRest(shown, count);
}
