import { keyOf } from "../src/find/meaning/synsets.ts";
import { loadDictionary, loadEnglish } from "../src/library/find.ts";
import { HELD_OUT, TUNING } from "./meanings-clues.ts";
import { printTable, timeProcesses, wordwright } from "./measure.ts";

/** How often a clue's answer is in the first five, and how long the commands that use the dictionary take. */
export async function benchMeanings(): Promise<void> {
  const [lexicon, dictionary] = await Promise.all([loadEnglish(), loadDictionary()]);
  const inFirstFive = (clues: typeof TUNING, shown: (place: number) => boolean): number =>
    clues.filter(([clue, answer]) => {
      const pattern = keyOf(answer).replace(/./g, (letter, place) => (shown(place) ? letter : "?"));
      const matches = lexicon.find(pattern, { means: dictionary.meaning(clue), limit: 5 });
      return matches.some(({ word }) => keyOf(word) === keyOf(answer));
    }).length;
  printTable(
    "Meanings: answers in the first five",
    Object.entries({ "Held out": HELD_OUT, "Tuned on": TUNING }).map(([half, clues]) => ({
      Clues: half,
      Of: clues.length,
      "Given the length": inFirstFive(clues, () => false),
      "Given every second letter": inFirstFive(clues, (place) => place % 2 === 1),
    })),
  );

  const commands = [
    ["--version"],
    ["define", "tiger"],
    ["find", "?e??n", "--means", "fruit"],
    ["find", "??????", "--means", "tool for driving nails"],
    ["find", "*", "--means", "person", "--limit", "20"],
  ];
  const times = timeProcesses(commands.map((args) => wordwright(...args)));
  printTable(
    "Meanings: whole process",
    commands.map((args, at) => ({ Command: args.join(" "), ms: times[at] })),
  );
}
