// The finder's commands as whole processes, each beside its baseline.
import { existsSync, readFileSync } from "node:fs";
import wordListPath from "word-list";
import { type Process, peakMemory, printTable, runProcess, timeProcesses, wordwright } from "./measure.ts";
import { pick } from "./random.ts";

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
