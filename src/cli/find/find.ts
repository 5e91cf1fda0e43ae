import { type Command, Option } from "commander";
import { WordwrightError } from "../../base/errors.ts";
import { type FindOptions, type Lexicon, SORT_ORDERS } from "../../find/lexicon.ts";
import { lettersBySquare, type Match, type RackUse, rackReader } from "../../find/matches.ts";
import { clip, printColumns, printRest, screenful } from "../columns.ts";
import { addExamples, anyNumber, wholeNumber } from "../command.ts";
import { addDictOption, addReadingOptions } from "../lists.ts";
import { Exit, paint, print, printAll, printJson, tell } from "../output.ts";
import { type LexiconOptions, lexiconFor } from "./lexicon.ts";

interface Options extends LexiconOptions, Omit<FindOptions, "means"> {
  readonly means?: string;
  readonly count?: boolean;
  readonly letters?: boolean;
  readonly define?: boolean;
  readonly json?: boolean;
}

type Result = Match & Partial<RackUse>;

const SYNTAX = `
Queries (put them in quotes):
  ? . _   one letter            *        any letters, or none
  @ #     vowel, consonant      [ab] [^ab]  one of, none of
  1 to 9  codeword letters      /abc     anagram; ? is a blank
  */abc   words from a rack     7: 7-9:  length, as a prefix
  ~abc    reversed              %abc     one letter changed
  ! & |   not, and, or          (3,5)    enumeration, at the end`;

export function define(command: Command): void {
  command
    .argument("[query...]", "a pattern, an anagram or a combination of them")
    .option("--means <text>", "rank and filter by meaning")
    .option("--not <letters>", "these letters are not in the word")
    .option("--hangman", "a letter that is shown cannot also fill a blank")
    .option("--hidden-in <text>", "only words hidden in the text, forwards or backwards")
    .option("--join", "also try two common words joined")
    .option("--min-score <n>", "leave out rarer words (built-in scores go from 0 to 100)", anyNumber)
    .option("--offensive", "show slurs too")
    .addOption(new Option("--sort <order>", "the order (default: score, commonest first)").choices(SORT_ORDERS))
    .option("--limit <n>", "show at most this many", wholeNumber(1))
    .option("--count", "print only the number of matches")
    .option("--letters", "show which letters can stand in each open square")
    .option("--define", "add a definition to each match")
    .option("--json", "print JSON")
    .addHelpText("after", SYNTAX)
    .action(find);
  addReadingOptions(addDictOption(command));
  addExamples(command, {
    "find 'c?o??w??d'": "Fill a crossword slot.",
    "find '?e??n' --means fruit": "Use the clue as well.",
    "find '/amicerec (3,5)'": "Solve an anagram with its enumeration.",
    "find '7-:*/retains??'": "Long words from a rack with two blanks.",
    "find th__e --hangman --not r": "Narrow a game of Hangman.",
  });
}

async function find(pieces: string[], options: Options): Promise<void> {
  const query = pieces.length > 0 ? pieces.join(" ") : defaultQuery(options);
  if (/^\([\d,-]+\)$/.test(query)) tell(`Digits alone are a codeword. For an enumeration, find '* ${query}'.`);
  const lexicon = await lexiconFor(options);
  const dictionary =
    options.means !== undefined || options.define
      ? await (await import("../../library/find.ts")).loadDictionary()
      : undefined;
  const means = options.means === undefined ? undefined : dictionary?.meaning(options.means);
  const onScreen = process.stdout.isTTY && !options.json;
  const wanted = options.count ? 0 : (options.limit ?? (onScreen ? screenful() : Infinity));
  const { count, matches } = lexicon.search(query, { ...options, means, limit: options.letters ? Infinity : wanted });
  if (count === 0) {
    process.exitCode = Exit.NoResult;
    if (!options.json && !options.count) return tell(noMatch(query, options));
  }

  const squares = options.letters ? lettersBySquare(query, matches, lexicon.letters) : undefined;
  const useOfRack = onScreen || options.json ? rackReader(query, lexicon.letters) : undefined;
  const results = matches.slice(0, wanted).map((match): Result => {
    const definition = match.definition ?? (options.define ? dictionary?.define(match.word)[0]?.text : undefined);
    return definition || useOfRack ? { ...match, definition, ...useOfRack?.(match.word) } : match;
  });
  if (options.json) printJson({ count, matches: results, letters: squares });
  else if (options.count) print(String(count));
  else if (squares) {
    for (const { position, letters } of squares) {
      print(
        `${position}: ${letters.map(({ letter, count }) => `${letter} ${paint("dim", String(count))}`).join(", ")}`,
      );
    }
  } else if (onScreen) show(results, count, lexicon, options);
  else await printAll(results.map((result) => plainLine(result, options)));
}

function defaultQuery({ hiddenIn, means }: Options): string {
  if (hiddenIn !== undefined) return "3-:*";
  if (means !== undefined) return "*";
  throw new WordwrightError("bad-query", `Give a query, as in: wordwright find 'c?o??w??d'. --help shows the forms.`);
}

function noMatch(query: string, { join, means }: Options): string {
  if (/--|-.-/.test(query)) return "No matches. Write ? for an unknown letter: a dash is a break between words.";
  if (means !== undefined)
    return "Nothing fits both the query and that meaning. Try other words, or leave out --means.";
  return join ? "No matches." : "No matches. Add --join to try two words joined.";
}

function plainLine({ word, madeUp, definition }: Result, { define }: Options): string {
  if (madeUp) return `${word}\t(made up)`;
  return define && definition ? `${word}\t${definition}` : word;
}

function show(results: readonly Result[], count: number, { letters }: Lexicon, { define, limit }: Options): void {
  const items = results.map(({ word, madeUp, blanks, leftover, definition }) =>
    [
      define ? paint("bold", word) : word,
      madeUp && paint("dim", "(made up)"),
      blanks && paint("cyan", `+${letters.upper(blanks)}`),
      leftover && paint("dim", `−${letters.upper(leftover)}`),
      define && definition && clip(definition, word.length + 1),
    ]
      .filter(Boolean)
      .join(" "),
  );
  const shown = printColumns(items, limit !== undefined);
  if (results.some(({ blanks, leftover }) => blanks || leftover)) print(paint("dim", "+ from a blank, − left over"));
  if (shown < count) printRest(shown, count);
}
