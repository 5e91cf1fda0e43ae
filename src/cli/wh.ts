import { converse, DIALOGUE_HELP, loadFile } from "./find/helper.ts";
import { addLanguageOptions, type ReadingOptions } from "./lists.ts";
import { runProgram } from "./output.ts";
import { createProgram } from "./program.ts";

runProgram(() =>
  addLanguageOptions(createProgram("wh", "Narrow a dictionary to the words that fit a partly known word."))
    .argument("[file]", "a dictionary to start with, one word a line")
    .addHelpText("after", `${DIALOGUE_HELP}\n\nExample:\n  wh words.txt`)
    .action((file: string | undefined, options: ReadingOptions) =>
      converse(options, (helper) => file !== undefined && loadFile(helper, file, options)),
    )
    .parseAsync(),
);
