// `#data` in a browser bundle. Each path is spelled out, as every bundler follows those, and leads from
// dist/browser/english to dist/data.
import type { DataName } from "./data.ts";

const FILES: Record<DataName, () => Promise<{ default: string }>> = {
  lexicon: () => import("../../data/lexicon.json"),
  slurs: () => import("../../data/slurs.json"),
  blocked: () => import("../../data/blocked.json"),
  definitions: () => import("../../data/definitions.json"),
  hangman: () => import("../../data/hangman.json"),
  openers: () => import("../../data/openers.json"),
  "answers-4": () => import("../../data/answers-4.json"),
  "answers-5": () => import("../../data/answers-5.json"),
  "answers-6": () => import("../../data/answers-6.json"),
  "answers-7": () => import("../../data/answers-7.json"),
  "plausible-4": () => import("../../data/plausible-4.json"),
  "plausible-5": () => import("../../data/plausible-5.json"),
  "plausible-6": () => import("../../data/plausible-6.json"),
  "plausible-7": () => import("../../data/plausible-7.json"),
  "probes-4": () => import("../../data/probes-4.json"),
  "probes-5": () => import("../../data/probes-5.json"),
  "probes-6": () => import("../../data/probes-6.json"),
  "probes-7": () => import("../../data/probes-7.json"),
  "guesses-4": () => import("../../data/guesses-4.json"),
  "guesses-5": () => import("../../data/guesses-5.json"),
  "guesses-6": () => import("../../data/guesses-6.json"),
  "guesses-7": () => import("../../data/guesses-7.json"),
  "daily-4": () => import("../../data/daily-4.json"),
  "daily-5": () => import("../../data/daily-5.json"),
  "daily-6": () => import("../../data/daily-6.json"),
  "daily-7": () => import("../../data/daily-7.json"),
};

export async function readData(name: DataName): Promise<string> {
  return (await FILES[name]()).default;
}
