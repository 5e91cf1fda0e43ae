import type { Command } from "commander";
import { type EquationOptions, EquationSearch, type Solution } from "../../find/equation/equation.ts";
import { printColumns, printRest, screenRows } from "../columns.ts";
import { addExamples, wholeNumber } from "../command.ts";
import { addDictOption, addReadingOptions } from "../lists.ts";
import { Exit, paint, print, printJson, tell } from "../output.ts";
import { type LexiconOptions, lexiconFor } from "./lexicon.ts";
import { addEntryOptions } from "./options.ts";
import { streamResults } from "./results.ts";

interface Options extends LexiconOptions, EquationOptions {
  readonly count?: boolean;
  readonly json?: boolean;
}

const SYNTAX = `
Equations (put them in quotes):
  AB;BA       patterns with ; between them, each of which must be an entry
  A to Z      a variable: one or more letters, the same wherever it stands
  ~A          its reverse
  a ? * @ #   small letters, wildcards, [ab], (ing|ed) and /abc, as in find
  |A|=3       a length; also |A|=2-4, |A|>2, |AB|=7 and |A|=|B|
  !=AB        the variables all differ
  A=(3-5:a*)  the variable matches a query of find`;

export function define(command: Command): void {
  command
    .argument("<equation>", "patterns and constraints, with ; between them")
    .option("--limit <n>", "stop after this many", wholeNumber(1))
    .option("--count", "print only the number of solutions")
    .option("--json", "print JSON")
    .addHelpText("after", SYNTAX)
    .action(equation);
  addReadingOptions(addDictOption(addEntryOptions(command)));
  addExamples(command, {
    'equation "A?~A" --kind word': "Palindromes with a middle letter.",
    'equation "AB;BA;|A|=4;|B|=4"': "Swap the halves.",
    'equation "AkB;AlB"': "Change a K to an L.",
    'equation "ABC;AC;B;|B|>3"': "One word inside another.",
  });
}

async function equation(text: string, options: Options): Promise<void> {
  const { kind, minScore, offensive, json } = options;
  const onScreen = process.stdout.isTTY && !json && !options.count;
  // One more than fits the screen tells whether there are more.
  const limit = options.limit ?? (onScreen ? screenRows() + 1 : Infinity);
  const search = new EquationSearch(await lexiconFor(options), text, { kind, minScore, offensive, limit });
  let count: number;
  if (options.count) {
    count = search.count();
    if (json) printJson({ count, solutions: [] });
    else print(String(count));
  } else if (json) {
    const toJson = ({ words, variables }: Solution): unknown => ({ words, variables });
    count = await streamResults(search.batches(), { name: "solutions", toJson });
  } else if (onScreen) {
    const lines = [...search.batches()].flatMap((batch) => Array.from(batch, describe));
    const shown = options.limit === undefined ? lines.slice(0, screenRows()) : lines;
    count = lines.length;
    if (count > 0) printColumns(shown, true);
    if (shown.length < count) printRest(shown.length);
  } else count = await streamResults(search.batches(), { toLine: ({ words }) => words.join("\t") });

  if (count > 0) return;
  process.exitCode = Exit.NoResult;
  if (!json && !options.count) tell("No solutions. Capital letters are variables, and small letters are themselves.");
}

/** Each word with dots where it splits. An entry that is not written as its letters, such as a phrase, comes first. */
function describe({ words, parts }: Solution): string {
  const shown = words.map((word, at) => {
    const split = parts[at].join("·");
    if (word === parts[at].join("")) return split;
    return parts[at].length > 1 ? `${word} ${paint("dim", `(${split})`)}` : word;
  });
  return shown.join(paint("dim", " / "));
}
