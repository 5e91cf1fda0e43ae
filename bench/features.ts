// The time of each remaining feature through the command line, to show which one keeps a user waiting longest.
import { readFileSync } from "node:fs";
import { printTable, scratchFile, timeProcesses, wordwright } from "./measure.ts";
import { pick } from "./random.ts";

const everyday = (pattern: RegExp): string =>
  pick(readFileSync("data/english/hangman.txt", "utf8").match(pattern) ?? []);
const inCyrillic = (text: string): string =>
  text.replace(/[a-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0x3cf));

export function benchFeatures(): void {
  const [five, nine] = [everyday(/^[a-z]{5}$/gm), everyday(/^[a-z]{9}$/gm)];
  const long = Array.from({ length: 5 }, () => everyday(/^[a-z]{8}$/gm)).join(" ");
  const russian = scratchFile("russian.txt", inCyrillic(readFileSync("data/english/guesses-7.txt", "utf8")));
  const commands: Record<string, string[]> = {
    "Every entry, piped": ["find", "*"],
    Codeword: ["find", "1231456"],
    "Codeword digits between stars": ["find", "*11*22*"],
    "Every phrase": ["find", "?* ?*", "--count"],
    "Anagram with an enumeration": ["find", `/${nine} (4,5)`],
    "Misprint, and not": ["find", `%${five} & !*s*`],
    "Hidden words": ["find", "--hidden-in", long],
    "Letters by square": ["find", `${five[0]}????`, "--letters"],
    "Meaning, three words": ["find", "???????", "--means", "large sea bird"],
    "Meaning, any length": ["find", "--means", five],
    "Joined words, any length": ["find", `*${five.slice(1, 4)}*`, "--join", "--count"],
    Definition: ["define", nine],
    "Anagrams of 14 letters, all": ["anagram", five + nine],
    "Anagrams of 40 letters, first 100": ["anagram", long, "--max-words", "7", "--limit", "100"],
    "47,000 Cyrillic words": ["find", inCyrillic(`${five[0]}*${five[4]}`), "--dict", russian, "--lang", "ru"],
    "The same, merged with English": ["find", `${five[0]}*${five[4]}`, "--dict", russian, "--dict", "english"],
    "Hangman advice, two letters known": [
      "solve",
      "hangman",
      five.replace(new RegExp(`[^${five[1]}${five[4]}]`, "g"), "_"),
    ],
    "Hangman advice, nine blanks": ["solve", "hangman", "_________"],
  };
  const rows = Object.entries(commands).map(([Feature, args]) => ({
    Feature,
    ms: timeProcesses([wordwright(...args)], 5)[0],
  }));
  printTable("Other features, whole process", rows);
}
