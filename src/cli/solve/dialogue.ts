import { printable } from "../../base/printable.ts";
import { openPrompter } from "../input.ts";
import { paint, print, tell, tellError } from "../output.ts";

/** A solver's side of a dialogue. A step is all that is known after some replies. */
export interface Dialogue<Step> {
  readonly help: string;
  show(step: Step): void;
  isOver(step: Step): boolean;
  prompt(step: Step): string;
  /** The step after a reply. If it throws for bad input, the question is asked again. */
  next(step: Step, reply: string): Promise<Step>;
}

/** Asks for each result in turn, with undo, until the game is over or the player quits. */
export async function runDialogue<Step>(first: Step, dialogue: Dialogue<Step>): Promise<void> {
  const steps = [first];
  const typedAhead: string[] = [];
  print(paint("dim", dialogue.help));
  for (let shown = 0; ; ) {
    const step = steps[steps.length - 1];
    if (shown !== steps.length) {
      print();
      dialogue.show(step);
      shown = steps.length;
    }
    if (dialogue.isOver(step)) return;
    const reply = await ask(dialogue.prompt(step), typedAhead);
    if (reply === undefined || reply === "quit" || reply === "q") return;
    if (reply === "undo" || reply === "u") {
      if (steps.length > 1) steps.pop();
      else tell("There is nothing to undo.");
    } else if (reply === "" || reply === "help") print(dialogue.help);
    else await dialogue.next(step, reply).then((next) => steps.push(next), tellError);
  }
}

/** The prompt is closed after each line, so that Ctrl-C during a search reaches the search. */
async function ask(prompt: string, typedAhead: string[]): Promise<string | undefined> {
  if (typedAhead.length > 0) {
    print(prompt + printable(typedAhead[0]));
    return typedAhead.shift()?.trim();
  }
  const prompter = openPrompter();
  const line = await prompter.ask(prompt);
  typedAhead.push(...(await prompter.close()));
  return line?.trim();
}
