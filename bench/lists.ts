// Reading users' lists: the speed of `find --dict`, its growth with a file's size, and Hunspell dictionaries.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import wordListPath from "word-list";
import { readListFile } from "../src/node/list-file.ts";
import {
  median,
  type Process,
  peakMemory,
  printTable,
  runProcess,
  scratch,
  scratchFile,
  wordwright,
} from "./measure.ts";
import { pick, shuffled } from "./random.ts";

const words = readFileSync(wordListPath, "utf8").split("\n");
const save = (name: string, lines: readonly string[]): string => scratchFile(name, `${lines.join("\n")}\n`);
const times = (copies: number): string[] =>
  [..."abcdefghijklmnopqrs"].slice(0, copies).flatMap((end) => words.map((word) => word + end));

const SCRIPT = `const pattern = new RegExp("^" + process.argv[2] + "$");
console.log(require("fs").readFileSync(process.argv[1], "utf8").split("\\n").filter((word) => pattern.test(word)).join("\\n"));`;

/** The median CPU milliseconds of each process, over all its threads. Other work on the machine changes this little. */
function cpuTimes(processes: readonly Process[], runs: number): number[] {
  const once = ({ command, ...rest }: Process): number => {
    const { stderr } = runProcess({
      ...rest,
      command: ["bash", "-c", 'TIMEFORMAT="%3U %3S"; time "$@"', "-", ...command],
    });
    const [, user, system] = /([\d.]+) ([\d.]+)\s*$/.exec(stderr.replaceAll(",", ".")) ?? [];
    return 1000 * (Number(user) + Number(system));
  };
  const rounds = Array.from({ length: runs }, () => processes.map(once));
  return processes.map((_, at) => median(rounds.map((round) => round[at])));
}

const FORMS: Readonly<Record<string, (list: readonly string[]) => string[]>> = {
  Plain: (list) => [...list],
  Scored: (list) => list.map((word) => `${word.toUpperCase()};${pick([25, 40, 50, 60])}`),
  Table: (list) => [
    "word,count,definition",
    ...list.map((word, at) => `${word},${(at * 7919) % 99_991},a kind of ${word}`),
  ],
};

export function benchLists(): void {
  const pattern = pick(words.filter(({ length }) => length === 9)).replace(/(.)./g, "$1.");
  const find = (path: string): Process => wordwright("find", pattern, "--dict", path);
  const rows = Object.entries({ ...FORMS, Shuffled: shuffled }).map(([Form, write]) => {
    const [path, large] = [save("list", write(words)), save("large", write(times(10)))];
    const [time, baseline] = cpuTimes([find(path), { command: [process.execPath, "-e", SCRIPT, path, pattern] }], 9);
    const [memory, [longer]] = [peakMemory(find(path)), cpuTimes([find(large)], 1)];
    return {
      Form,
      "CPU (ms)": time,
      "Script (ms)": baseline,
      "Times as long": time / baseline,
      MB: memory,
      "Tenfold: time": longer / time,
      "Tenfold: memory": peakMemory(find(large)) / memory,
    };
  });
  printTable("find --dict on 274,000 words, beside a script that reads, splits and filters", rows);

  const long = [1e6, 1e7].map((Letters) => {
    const search = wordwright("find", "*b*", "--count", "--dict", save("long", ["ab".repeat(Letters / 2)]));
    return { Letters, "CPU (ms)": cpuTimes([search], 1)[0], MB: peakMemory(search) };
  });
  printTable("find '*b*' on one long entry", long);

  const load = `d ${save("huge", times(19).slice(0, 5_000_000))}\n`;
  const commands = Array.from({ length: 100 }, (_, at) => `l ${5 + (at % 10)}\na ${pick("aeiost")} ${at % 5}\n`);
  const dialogue = (input: string): Process => ({ ...wordwright("helper"), input });
  const [loading, both] = cpuTimes([dialogue(load), dialogue(load + commands.join(""))], 1);
  printTable("The word helper on five million words", [
    {
      "Start and load (ms)": loading,
      "Each command (ms)": (both - loading) / 200,
      MB: peakMemory(dialogue(load + commands.join(""))),
    },
  ]);
}

const HUNSPELL = "/usr/bin/hunspell";
const SAMPLE = 10_000;

/** Checks each UTF-8 dictionary of the folder that WORDWRIGHT_HUNSPELL names against the `hunspell` program. */
export function benchHunspell(): void {
  const folder = process.env.WORDWRIGHT_HUNSPELL;
  if (!folder || !existsSync(HUNSPELL)) {
    console.log(
      "\nSkipped Hunspell: install Debian's hunspell, and set WORDWRIGHT_HUNSPELL to a folder of dictionaries.",
    );
    return;
  }
  const names = readdirSync(folder).filter((name) => name.endsWith(".dic"));
  printTable(
    "Hunspell dictionaries",
    names.map((name) => ({ Dictionary: name, ...measureDictionary(join(folder, name)) })),
  );
}

function measureDictionary(path: string): Record<string, string | number> {
  const accepted = (some: readonly string[]): string[] => {
    const command = [HUNSPELL, "-i", "utf-8", "-d", path.slice(0, -4), "-L"];
    const rejected = new Set(
      runProcess({ command, input: `${some.join("\n")}\n`, env: { LC_ALL: "C.UTF-8" } }).stdout.split("\n"),
    );
    return some.filter((word) => !rejected.has(word));
  };
  const { list } = readListFile(path);
  const forms = Array.from({ length: SAMPLE }, (_, at) => list.entry(Math.floor((at * list.size) / SAMPLE)).word);
  const stems = readFileSync(path, "utf8")
    .split(/\r?\n/)
    .map((line) => line.split(/[/\t]/)[0].trim());
  // A dictionary can write `ĳ` and `'` for what it prints as `ij` and `’`.
  const plain = (word: string): string => word.replaceAll("ĳ", "ij").replaceAll("Ĳ", "IJ").replaceAll("’", "'");
  const missing = new Set(
    accepted(shuffled(stems.filter((stem) => /^[^#]*\p{L}/u.test(stem))).slice(0, 2 * SAMPLE)).map(plain),
  );
  const wanted = missing.size;
  for (const { word } of list) missing.delete(plain(word));
  const game = { ...wordwright("wordle", "--dict", path), input: "", env: { WORDWRIGHT_HOME: scratch } };
  return {
    Forms: list.size,
    "Forms accepted": `${((100 * accepted(forms).length) / SAMPLE).toFixed(2)}%`,
    "Stems found": `${(100 - (100 * missing.size) / wanted).toFixed(2)}%`,
    "Wordle, CPU (ms)": cpuTimes([game], 1)[0],
    "Wordle (MB)": peakMemory(game),
  };
}
