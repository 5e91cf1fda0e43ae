import envPaths from "env-paths";

/** The folder for saved data: `WORDWRIGHT_HOME`, or else the platform's own. */
export function homeFolder(): string {
  return process.env.WORDWRIGHT_HOME || envPaths("wordwright", { suffix: "" }).data;
}
