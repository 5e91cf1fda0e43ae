import type { Command } from "commander";
import { worksheetIn } from "../../app/puzzles.ts";
import { printable } from "../../base/printable.ts";
import { formatSheets } from "../../make/sheet/sheet.ts";
import { worksheetSheet } from "../../make/sheet/worksheet.ts";
import { WORDINGS, wordingOf } from "../../make/wording.ts";
import type { Question } from "../../make/worksheet.ts";
import { addExamples } from "../command.ts";
import { openPuzzleFile } from "../grid/puzzle-file.ts";
import { print, printJson } from "../output.ts";
import type { FileKind } from "../output-file.ts";
import { addMakeOptions, copiesFor, type MakeOptions, readPuzzleList, tellOutcome } from "./options.ts";

interface Options extends MakeOptions {
  readonly bank?: boolean;
  readonly jumbles: boolean;
}

const TEXT: FileKind = {
  name: "worksheet",
  recognises: (text) => WORDINGS.some(({ worksheetTask }) => text.includes(worksheetTask)),
};

export function define(command: Command): void {
  command
    .option("--bank", "list the words on the sheet")
    .option("--no-jumbles", "give jumbled letters only for a word with no hint");
  addMakeOptions(command, ".txt").action(run);
  addExamples(command, {
    "make worksheet week3.txt": "See the questions and the key.",
    "make worksheet week3.txt --no-jumbles --bank --output week3.html": "Clues and a word bank, and the key.",
    "make worksheet week3.txt --copies 4 --output week3.html": "Four different orders, for neighbours.",
  });
}

async function run(path: string, options: Options): Promise<void> {
  const { output, title, bank, jumbles } = options;
  const file = output === undefined ? undefined : openPuzzleFile(output, ["html", "txt"], [path], { txt: TEXT });
  const copies = copiesFor(options, file?.format);
  const list = await readPuzzleList(path, options);
  const { lang } = list.language.letters;
  const sheets = await Promise.all(copies.map(({ random }) => worksheetIn(list.language, list.words, random)));
  const [questions] = sheets;

  if (file?.format === "html") {
    file.write(
      formatSheets(copies.map(({ label }, at) => worksheetSheet(sheets[at], { lang, title, label, bank, jumbles }))),
    );
  } else file?.write(`${formatText(questions, lang, options)}\n`);
  if (options.json) printJson({ questions, key: questions.map(({ answer }) => answer), leftOut: list.leftOut });
  else if (!file) print(formatText(questions, lang, options));
  tellOutcome([list], options);
}

function formatText(questions: readonly Question[], lang: string, { title, bank, jumbles }: Options): string {
  const wording = wordingOf(lang);
  const answers = questions.map(({ answer }) => answer);
  const asked = questions.map(({ clue, slots, jumble }, at) => {
    const boxes = slots.map(({ text, shown }) => (shown ? text : "_")).join(" ");
    const help = jumbles || !clue ? `(${jumble.join(" ")})` : "";
    return `${at + 1}. ${[clue, boxes, help].filter(Boolean).join("  ")}`;
  });
  const paragraphs = [
    title ? [title] : [],
    [wording.worksheetTask],
    bank ? [answers.toSorted(new Intl.Collator(lang).compare).join(", ")] : [],
    asked,
    [wording.key, ...answers.map((answer, at) => `${at + 1}. ${answer}`)],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join("\n"))
    .join("\n\n");
}
