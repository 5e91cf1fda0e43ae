import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished } from "vitest";
import { binary, tempFolder } from "./cli.ts";

export function describeWithTerminal(name, tests) {
  const missing = spawnSync("tmux", ["-V"]).status !== 0;
  if (missing) console.warn(`Skipped "${name}": tmux is not installed.`);
  describe.skipIf(missing)(name, tests);
}

const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** Runs `wordwright` in a real terminal, under a shell that then prints the exit code and whether it was restored. `errors` is a file for standard error. */
export function openTerminal(args, { columns = 40, rows = 24, home = tempFolder(), env = {}, errors = "" } = {}) {
  const folder = tempFolder();
  const tmux = (...words) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(folder, "socket"), ...words], { encoding: "utf8" });
  // Node turns colour off where it sees CI.
  const variables = Object.entries({ WORDWRIGHT_HOME: home, ...env }).map(([name, value]) => `${name}=${value}`);
  const program = ["env", "-u", "CI", "-u", "NO_COLOR", ...variables, process.execPath, binary(), ...args];
  const script = `before=$(stty -g); sh -c 'echo $$ > pid; exec "$@"' - ${program.map(quote).join(" ")} ${errors && `2> ${quote(errors)}`}
    code=$?; [ "$before" = "$(stty -g)" ] && echo "exit $code, restored"; read line`;
  tmux(
    "start-server",
    ";",
    "set",
    "-g",
    "status",
    "off",
    ";",
    "new-session",
    "-d",
    "-c",
    folder,
    "-x",
    String(columns),
    "-y",
    String(rows),
    "sh",
    "-c",
    script,
  );
  onTestFinished(() => void spawnSync("tmux", ["-S", join(folder, "socket"), "kill-server"]));
  const pid = () => Number(readFileSync(join(folder, "pid"), "utf8"));
  const screen = (...flags) => tmux("capture-pane", "-p", ...flags);
  return {
    screen,
    /** Sends keys by their tmux names. Any other text is typed. */
    press: (...keys) => tmux("send-keys", ...keys),
    sees: (wanted) => expect.poll(screen, { timeout: 60_000 }).toMatch(wanted),
    resize: (width, height) => tmux("resize-window", "-x", String(width), "-y", String(height)),
    get pid() {
      return pid();
    },
    signal: (name) => process.kill(pid(), name),
    /** Whether the ordinary screen is showing, with its cursor and line wrapping. */
    isOrdinary: () => tmux("display", "-p", "#{alternate_on}#{cursor_flag}#{wrap_flag}") === "011\n",
    hangUp: () => tmux("kill-server"),
  };
}
