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
  const nextLine = async (): Promise<string | undefined> => {
    try {
      return (await lines.next()).value;
    } catch (error) {
      // A terminal that has been closed fails as it leaves raw mode. That is the end of input.
      if (terminal) return undefined;
      throw error;
    }
  };
  let open = true;
  reader.on("error", () => {});
  reader.on("close", () => {
    open = false;
  });
  return {
    async ask(prompt) {
      if (terminal && open) {
        reader.setPrompt(prompt);
        reader.prompt();
      } else process.stdout.write(prompt);
      const line = await nextLine();
      if (line === undefined && terminal) process.stdout.write("\n");
      return line;
    },
    async close() {
      reader.close();
      const ahead: string[] = [];
      for (let line = await nextLine(); line !== undefined; line = await nextLine()) ahead.push(line);
      return ahead;
    },
  };
}
