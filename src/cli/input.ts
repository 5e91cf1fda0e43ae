import { createInterface } from "node:readline";

/** Standard input as a series of answers to prompts. */
export interface Prompter {
  /** Shows the prompt and gives the next line, or `undefined` at the end of input. */
  ask(prompt: string): Promise<string | undefined>;
  /** Stops reading, and gives the lines that were typed ahead. */
  close(): Promise<string[]>;
}

/** Starts reading lines, with editing and history on a terminal. */
export function openPrompter(): Prompter {
  const terminal = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  const reader = createInterface({ input: process.stdin, output: process.stdout, terminal, crlfDelay: Infinity });
  const lines = reader[Symbol.asyncIterator]();
  let open = true;
  reader.on("close", () => {
    open = false;
  });
  return {
    async ask(prompt) {
      if (terminal && open) {
        reader.setPrompt(prompt);
        reader.prompt();
      } else process.stdout.write(prompt);
      const { value, done } = await lines.next();
      if (done && terminal) process.stdout.write("\n");
      return done ? undefined : value;
    },
    async close() {
      reader.close();
      const ahead: string[] = [];
      for await (const line of lines) ahead.push(line);
      return ahead;
    },
  };
}
