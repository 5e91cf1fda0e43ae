// Word equations on npm's `word-list`, beside umiaq if WORDWRIGHT_UMIAQ names the `pkg` folder of its repository.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import wordListPath from "word-list";
import { Lexicon, solveEquation } from "wordwright";
import { median, printTable } from "./measure.ts";

const EQUATIONS = [
  "A~A",
  "A.~A",
  "AA",
  "A;~A",
  "AB;BA;|A|=3;|B|=4",
  "AB;BA",
  "AB;AupB",
  "AkB;AlB",
  "ABC;CBA;|A|=1;|C|=1;!=AC",
  "ABC;AC;B;|A|=2;|B|=5;|C|=2",
  "A;AB;|AB|=7;A=(3-4:g*)",
  "Aing;Aed;Aer",
  "qA.B;A.Bs",
  "AxB;BC;|B|=4;|C|=3",
];
const RUNS = 3;

type Solve = (equation: string) => readonly (readonly string[])[];

async function loadUmiaq(folder: string, words: readonly string[]): Promise<Solve> {
  const umiaq = await import(pathToFileURL(join(folder, "umiaq.js")).href);
  umiaq.initSync({ module: readFileSync(join(folder, "umiaq_bg.wasm")) });
  return (equation) => umiaq.solve_equation_wasm(equation, words, 10_000_000);
}

/** The median CPU time after one run to warm up, and the number of different solutions. */
function measure(solve: Solve, equation: string): { ms: number; count: number } {
  const count = new Set(solve(equation).map(String)).size;
  const times = Array.from({ length: RUNS }, () => {
    const start = process.cpuUsage();
    solve(equation);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return { ms: median(times), count };
}

export async function benchEquations(): Promise<void> {
  const words = readFileSync(wordListPath, "utf8").split("\n");
  const lexicon = Lexicon.fromWords(words);
  const solve: Solve = (equation) => Array.from(solveEquation(lexicon, equation), (solution) => solution.words);
  const folder = process.env.WORDWRIGHT_UMIAQ;
  if (!folder) console.log("\numiaq is skipped, because WORDWRIGHT_UMIAQ is not set.");
  const umiaq = folder ? await loadUmiaq(folder, words) : undefined;
  for (const equation of EQUATIONS) solve(equation);
  const ratios: number[] = [];
  const rows = EQUATIONS.map((equation): Record<string, string | number> => {
    const ours = measure(solve, equation);
    const row = { Equation: `\`${equation.replaceAll("|", "\\|")}\``, Solutions: String(ours.count), ms: ours.ms };
    if (!umiaq) return row;
    const peer = measure(umiaq, equation);
    ratios.push(peer.ms / ours.ms);
    return { ...row, "umiaq's solutions": String(peer.count), "umiaq, ms": peer.ms, Ratio: peer.ms / ours.ms };
  });
  printTable("Word equations", rows);
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  if (umiaq) console.log(`\nGeometric mean of the ratios: ${mean.toPrecision(3)}`);
}
