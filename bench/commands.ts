// The finder's commands as whole processes, each beside its baseline.
import { existsSync, readFileSync } from "node:fs";
import wordListPath from "word-list";
import { type Process, peakMemory, printTable, runProcess, scratchFile, timeProcesses, wordwright } from "./measure.ts";
import { pick, shuffled } from "./random.ts";

const words = readFileSync(wordListPath, "utf8").split("\n");
const node = (...args: string[]): Process => ({ command: [process.execPath, ...args] });
const withLength = (length: number): string => pick(words.filter((word) => word.length === length));
const everyOther = (word: string): string => word.replace(/(.)./g, "$1.");

function compare(name: string, ours: Process, baseline: Process, runs?: number): Record<string, string | number> {
  const [time, baselineTime] = timeProcesses([ours, baseline], runs);
  return {
    Command: name,
    ms: time,
    "Baseline (ms)": baselineTime,
    "Times as long": time / baselineTime,
    MB: peakMemory(ours),
  };
}

export function benchStartUp(): void {
  const word = withLength(9);
  const queries = [
    [everyOther(word)],
    [`${word.slice(0, 2)}*${word.slice(-3)}`],
    [`*${word.slice(2, 6)}*`],
    [`/${word}`],
    [`*/${word.slice(0, 6)}?`],
    [everyOther(word), "--join"],
    ["?????", "--means", "fruit"],
  ];
  const rows = queries.map((args) =>
    compare(`\`find ${args.join(" ")}\``, wordwright("find", ...args), node("-e", "0")),
  );
  printTable("The built-in lexicon, beside node -e 0", rows);
}

const SCRIPT = `const pattern = new RegExp("^" + process.argv[2] + "$");
console.log(require("fs").readFileSync(process.argv[1], "utf8").split("\\n").filter((word) => pattern.test(word)).join("\\n"));`;

export function benchLists(): void {
  const save = (name: string, lines: readonly string[]): string => scratchFile(name, `${lines.join("\n")}\n`);
  const times = (copies: number): string[] =>
    [..."abcdefghijklmnopqrs"].slice(0, copies).flatMap((end) => words.map((word) => word + end));
  const lists = {
    "274,000 words": wordListPath,
    "The same, shuffled": save("shuffled", shuffled(words)),
    "2.7 million words": save("large", times(10)),
    "274,000 with scores": save(
      "scored",
      words.map((word) => `${word.toUpperCase()};${pick([25, 40, 50, 60])}`),
    ),
  };
  const pattern = everyOther(withLength(9));
  const rows = Object.entries(lists).map(([name, path]) =>
    compare(name, wordwright("find", pattern, "--dict", path), node("-e", SCRIPT, path, pattern), 9),
  );
  printTable("find --dict, beside a script that reads, splits and filters", rows);

  const load = `d ${save("huge", times(19).slice(0, 5_000_000))}\n`;
  const commands = Array.from({ length: 100 }, (_, at) => `l ${5 + (at % 10)}\na ${pick("aeiost")} ${at % 5}\n`).join(
    "",
  );
  const dialogue = (input: string): Process => ({ ...wordwright("helper"), input });
  const [loading, both] = timeProcesses([dialogue(load), dialogue(load + commands)], 3);
  printTable("The word helper on five million words", [
    {
      "Start and load (ms)": loading,
      "Each command (ms)": (both - loading) / 200,
      MB: peakMemory(dialogue(load + commands)),
    },
  ]);
}

const [WORDPLAY, AN] = ["/usr/games/wordplay", "/usr/games/an"];

export function benchAnagrams(): void {
  if (![WORDPLAY, AN].every(existsSync)) {
    console.log("\nSkipped anagrams: install Debian's wordplay and an.");
    return;
  }
  const rows = [18, 18, 18, 19, 20].map((length) => {
    const phrase = withLength(6) + withLength(6) + withLength(length - 12);
    const ours = wordwright("anagram", phrase, "--dict", wordListPath);
    const [time] = timeProcesses([ours], 3);
    // -a and -v make wordplay list the same sets: repeated words, and words without a vowel.
    const wordplay = runProcess({ command: [WORDPLAY, phrase, "-sav", "-d3", "-f", wordListPath] }).ms;
    // Only the faster peer counts, so `an` is stopped once it has lost.
    const patience = ["sh", "-c", `timeout ${Math.ceil(wordplay / 1000) + 1} "$@" || true`, "-"];
    const an = runProcess({ command: [...patience, AN, "-d", wordListPath, "-l", "3", phrase] }).ms;
    const sets = String(runProcess(ours).stdout.split("\n").length - 1);
    return {
      Phrase: phrase,
      Sets: sets,
      ms: time,
      "wordplay (ms)": wordplay,
      "an, at least (ms)": an,
      Ratio: Math.min(wordplay, an) / time,
    };
  });
  printTable("Anagrams of up to three words on word-list", rows);
}
